import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Board } from '../../api/index.ts';
import { type CatalogEntry, catalogOf } from '../../core/catalog.ts';
import { optionsOf } from '../../core/origin.ts';
import { t } from '../../core/words.ts';
import { arcadeCatalog } from '../../games/arcade.ts';
import { findView, views } from '../../games/views.ts';
import { saves } from '../../platform/storage/index.ts';
import { Button } from '../../ui/button.tsx';
import { OptionList } from '../../ui/option-list.tsx';
import { dayNow } from '../daily.ts';
import { dailies } from '../map/daily-records.ts';
import { Thumbnail } from '../map/thumbnails.tsx';
import { dailyPath, levelPath } from '../play/activity.ts';
import { playAddress, type Route, restate } from '../route.ts';
import { NotFound, type ScreenLoader } from '../screen.ts';
import { boardAddress } from './addresses.ts';
import { BoardPanel } from './board-table.tsx';
import { EarlierBests } from './earlier-bests.tsx';
import { OnlinePage, Pills } from './frame.tsx';
import { LevelSelect } from './level-select.tsx';
import { dayWords, entryOf } from './words.ts';

const DAILY = 'daily';
const LEAGUES = [
  { id: 'people', label: t('People') },
  { id: 'teams', label: t('Teams') },
  { id: 'bots', label: t('Bots') },
] as const;

/** Leaves out what the level does not have, as an address that was typed by hand may ask for it. */
function boardOn(entry: CatalogEntry, { options, day, league }: Omit<Board, 'level'>): Board {
  const isDaily = day !== undefined && dailies.includes(entry);
  const known = isDaily ? [] : optionsOf(entry).flatMap(({ id }) => (options.includes(id) ? id : []));
  return { level: entry.id, options: known, day: isDaily ? Math.min(day, dayNow()) : undefined, league };
}

function boardAt({ path, query }: Route): Board {
  const asked = path.slice(1).join('/').toLowerCase();
  const entry = asked
    ? entryOf(asked)
    : entryOf(saves.lastPlayed.value?.split('?')[0] ?? views[0].card.firstLevel);
  if (asked && !entry) throw new NotFound(t('There is no board for “{level}”.', { level: asked }));
  const day = query.get('day') ?? '';
  return boardOn(entry ?? arcadeCatalog[0], {
    options: query.get('options')?.split(',') ?? [],
    day: /^\d+$/.test(day) ? Number(day) : undefined,
    league: LEAGUES.find(({ id }) => id === query.get('league'))?.id ?? 'people',
  });
}

function DayStepper({ day, onDay }: { day: number; onDay(day: number): void }): JSX.Element {
  return (
    <div class="row spread">
      <Button icon="left" label={t('The day before')} disabled={day === 0} onClick={() => onDay(day - 1)} />
      <strong>{day === dayNow() ? t('Today') : dayWords(day)}</strong>
      <Button
        icon="right"
        label={t('The day after')}
        disabled={day >= dayNow()}
        onClick={() => onDay(day + 1)}
      />
    </div>
  );
}

function BoardsPage({ first, among }: { first: Board; among?: string }): JSX.Element {
  const [{ board, audience }, setShown] = useState({ board: first, audience: among });
  const entry = entryOf(board.level) as CatalogEntry;
  const gameId = entry.model.game.id;
  const { day } = board;
  const options = useMemo(() => optionsOf(entry), [entry]);
  const show = (next: Board, nextAudience = audience): void => {
    setShown({ board: next, audience: nextAudience });
    restate(boardAddress(next, nextAudience));
  };
  const showShelf = (shelf: string): void => {
    const level = shelf === DAILY ? dailies[0] : (entryOf(findView(shelf)?.card.firstLevel ?? '') ?? entry);
    show(boardOn(level, { ...board, day: shelf === DAILY ? dayNow() : undefined }));
  };
  const games = views
    .filter(({ sandbox }) => !sandbox)
    .map(({ card }) => ({ id: card.id, label: card.title }));
  return (
    <OnlinePage title={t('Boards')} section="#/boards">
      <div class="boards" style={{ '--accent': findView(gameId)?.card.accent }}>
        <Pills
          label={t('Game')}
          choices={[{ id: DAILY, label: t('Daily') }, ...games]}
          chosen={day === undefined ? gameId : DAILY}
          onChoose={showShelf}
        />
        <section class="card stack board-level" aria-label={t('Level')}>
          <span class="board-picture">
            <Thumbnail entry={entry} seed={day} />
          </span>
          <LevelSelect
            entries={day === undefined ? catalogOf(entry.model) : dailies}
            byGame={day !== undefined}
            chosen={entry}
            onChoose={(level) => show(boardOn(level, board))}
          />
          {day === undefined ? (
            <OptionList
              options={options}
              chosen={board.options}
              onChange={(chosen) => show(boardOn(entry, { ...board, options: chosen }))}
            />
          ) : (
            <DayStepper day={day} onDay={(other) => show({ ...board, day: other })} />
          )}
          <Button
            primary
            icon="play"
            href={playAddress(day === undefined ? levelPath(entry, board.options) : dailyPath(entry))}
          >
            {day === undefined || day === dayNow() ? t('Play') : t('Play today’s')}
          </Button>
        </section>
        <div class="stack">
          <EarlierBests />
          <BoardPanel board={board} audience={audience} onAudience={(chosen) => show(board, chosen)} />
          <Pills
            label={t('Played by')}
            choices={LEAGUES}
            chosen={board.league}
            onChoose={(league) => show({ ...board, league })}
          />
        </div>
      </div>
    </OnlinePage>
  );
}

export const loadScreen: ScreenLoader = (route) => ({
  title: t('Boards'),
  content: <BoardsPage first={boardAt(route)} among={route.query.get('among') ?? undefined} />,
});
