import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type CatalogEntry, nameOf } from '../../core/catalog.ts';
import { t } from '../../core/words.ts';
import { arcadeCatalog } from '../../games/arcade.ts';
import { findView, type ViewEntry, views } from '../../games/views.ts';
import { type Lobby, MATCH_LENGTHS } from '../../live/protocol.ts';
import { levelsFor } from '../../live/setup.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Thumbnail } from '../map/thumbnails.tsx';
import type { RoomConnection } from './connection.ts';

export function viewOf({ model }: CatalogEntry): ViewEntry {
  return findView(model.game.id) as ViewEntry;
}

export function modeOf({ model, world }: CatalogEntry): { name: string; rule: string } {
  if (world.kind === 'versus')
    return { name: t('Versus'), rule: t('Pop bubbles to send them to your rivals.') };
  if (model.seating) return { name: t('Team up'), rule: t('You share one field, and win or lose together.') };
  return world.kind === 'campaign'
    ? { name: t('Race'), rule: t('The first to win the level comes first. Retry as often as you like.') }
    : {
        name: t('Race'),
        rule: t('The best score in three minutes comes first. Retry as often as you like.'),
      };
}

export interface LevelProps {
  room: RoomConnection;
  lobby: Lobby;
  /** What is played next. */
  entry: CatalogEntry;
}

interface PickerProps {
  lobby: Lobby;
  chosen: CatalogEntry;
  onPick(entry: CatalogEntry): void;
  onClose(): void;
}

function LevelPicker({ lobby, chosen, onPick, onClose }: PickerProps): JSX.Element {
  const levels = levelsFor(arcadeCatalog, lobby.kind);
  const [shown, setShown] = useState(viewOf(chosen));
  const ofGame = levels.filter((entry) => viewOf(entry) === shown);
  useLayoutEffect(
    () => document.querySelector<HTMLElement>('.level-picker [aria-current=true]')?.focus(),
    [],
  );
  return (
    <Dialog title={t('Choose a level')} onClose={onClose}>
      <div class="row">
        {views
          .filter((view) => levels.some((entry) => viewOf(entry) === view))
          .map((view) => (
            <Button key={view.card.id} pressed={view === shown} onClick={() => setShown(view)}>
              {view.card.title}
            </Button>
          ))}
      </div>
      <div key={shown.card.id} class="level-picker">
        {[...new Set(ofGame.map(({ world }) => world))].map((world) => (
          <section key={world.name}>
            <h3>{world.name}</h3>
            <div>
              {ofGame
                .filter((entry) => entry.world === world)
                .map((entry) => (
                  <button
                    key={entry.id}
                    type="button"
                    aria-current={entry === chosen}
                    onClick={() => onPick(entry)}
                  >
                    <Thumbnail entry={entry} />
                    {nameOf(entry)}
                  </button>
                ))}
            </div>
          </section>
        ))}
      </div>
    </Dialog>
  );
}

/** What is played next. The host can change it. */
export function NextLevel({ room, lobby, entry }: LevelProps): JSX.Element {
  const [isPicking, setPicking] = useState(false);
  const isHost = lobby.host === room.client.you;
  const isRace = !entry.model.seating;
  const { matchLength, raced, last } = lobby;
  const mode = modeOf(entry);
  const choose = (level: string, length = matchLength): void => {
    room.send({ type: 'choose', level, matchLength: length });
    setPicking(false);
  };
  return (
    <section class="card next-level" aria-label={t('Next level')}>
      <div class="next-picture">
        <Thumbnail key={entry.id} entry={entry} isLarge />
        <span class="mode">
          {isRace && matchLength > 1
            ? t('Race {number} of {total}', { number: raced + 1, total: matchLength })
            : mode.name}
        </span>
      </div>
      <div class="next-words">
        <p class="eyebrow">
          {viewOf(entry).card.title} · {entry.world.name}
        </p>
        <h2>{nameOf(entry)}</h2>
        <p class="muted">{mode.rule}</p>
        {isHost && (
          <div class="row">
            <Button icon="map" onClick={() => setPicking(true)}>
              {t('Change level')}
            </Button>
            {last && last.level !== entry.id && raced === 0 && (
              <Button icon="retry" onClick={() => choose(last.level)}>
                {t('Rematch')}
              </Button>
            )}
            {isRace && raced === 0 && (
              <fieldset class="row match-length">
                <legend>{t('Races')}</legend>
                {MATCH_LENGTHS.map((length) => (
                  <Button
                    key={length}
                    pressed={length === matchLength}
                    onClick={() => choose(entry.id, length)}
                  >
                    {length}
                  </Button>
                ))}
              </fieldset>
            )}
          </div>
        )}
      </div>
      {isPicking && (
        <LevelPicker
          lobby={lobby}
          chosen={entry}
          onPick={({ id }) => choose(id)}
          onClose={() => setPicking(false)}
        />
      )}
    </section>
  );
}
