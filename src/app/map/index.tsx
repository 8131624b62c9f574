import type { JSX } from 'preact';
import { type CatalogEntry, catalogOf } from '../../core/catalog.ts';
import type { GameModel } from '../../core/model.ts';
import { findModel } from '../../games/models.ts';
import type { GameCard } from '../../games/view-contract.ts';
import { findView } from '../../games/views.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { BackupOffer } from '../backup-offer.tsx';
import { standings, starsOf } from '../records.ts';
import { playAddress } from '../route.ts';
import { NotFound, type ScreenLoader } from '../screen.ts';
import { Page } from '../screens/page.tsx';
import { DailyStop } from './daily.tsx';
import { LevelStop } from './level-stop.tsx';

function WorldMap({ model, card }: { model: GameModel; card: GameCard }): JSX.Element {
  const records = standings();
  const entries = catalogOf(model);
  const campaign = entries.filter(({ world }) => world.kind === 'campaign');
  const isWon = ({ id }: CatalogEntry): boolean => records.get(id)?.won ?? false;
  // After the latest win, so that a level that was skipped does not hold the player back.
  const next = campaign[campaign.findLastIndex(isWon) + 1] ?? campaign.find((entry) => !isWon(entry));
  const starred = entries.filter(({ world }) => world.kind !== 'endless');
  const total = (
    <span class="star-count">
      <Icon name="star" filled /> {starsOf(card.id)} / {3 * starred.length}
      <span class="visually-hidden"> stars</span>
    </span>
  );
  const jumpTo = (index: number): void =>
    document.querySelectorAll('.world')[index].querySelector('a')?.focus();
  return (
    <Page title={card.title} aside={total}>
      <nav class="row shortcuts" aria-label="Shortcuts">
        {next && (
          <Button primary icon="play" href={playAddress(next.id)}>
            {campaign.indexOf(next) + 1}. {next.shipped.source.name}
          </Button>
        )}
        {model.worlds.map(
          ({ kind, name }, index) =>
            kind !== 'campaign' && (
              <Button key={name} onClick={() => jumpTo(index)}>
                {name}
              </Button>
            ),
        )}
      </nav>
      <BackupOffer />
      {model.worlds.map((world, index) => {
        const levels = entries.filter((entry) => entry.world === world);
        return (
          <section key={world.name} class={`world ${world.kind}`}>
            <header>
              <h2>
                {world.kind === 'campaign' && <small>World {index + 1}</small>} {world.name}
              </h2>
              <p class="muted">{world.idea}</p>
            </header>
            <ol class="stops">
              {levels.map((entry) => (
                <LevelStop
                  key={entry.id}
                  entry={entry}
                  standing={records.get(entry.id)}
                  number={campaign.indexOf(entry) + 1 || undefined}
                  isNext={entry === next}
                />
              ))}
              {world.kind === 'endless' &&
                levels.map((entry) => (
                  <DailyStop
                    key={`daily ${entry.id}`}
                    entry={entry}
                    name={`Daily ${entry.shipped.source.name}`}
                  />
                ))}
            </ol>
          </section>
        );
      })}
    </Page>
  );
}

export const loadScreen: ScreenLoader = async ({ path }) => {
  const gameId = path[1]?.toLowerCase();
  const model = findModel(gameId);
  const viewEntry = findView(gameId);
  if (!model || !viewEntry || viewEntry.sandbox) throw new NotFound('There is no game at this address.');
  const { card } = viewEntry;
  return { title: card.title, accent: card.accent, content: <WorldMap model={model} card={card} /> };
};
