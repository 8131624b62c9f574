import type { JSX } from 'preact';
import { type CatalogEntry, catalogOf, nameOf } from '../../core/catalog.ts';
import { hasDaily } from '../../core/daily.ts';
import type { GameModel } from '../../core/model.ts';
import { t } from '../../core/words.ts';
import { arcadeModels } from '../../games/arcade.ts';
import type { GameRewards } from '../../games/rewards-contract.ts';
import type { GameCard } from '../../games/view-contract.ts';
import { findView } from '../../games/views.ts';
import { hasServer } from '../../platform/online/server.ts';
import { saves } from '../../platform/storage/index.ts';
import { Button } from '../../ui/button.tsx';
import { SpriteIcon } from '../../ui/sprite-icon.tsx';
import { BackupOffer } from '../backup-offer.tsx';
import { standings } from '../records.ts';
import { StarTally } from '../rewards/star-tally.tsx';
import { heroOf } from '../rewards/wardrobe.ts';
import { playAddress, roomAddress } from '../route.ts';
import { NotFound, type ScreenLoader } from '../screen.ts';
import { Page } from '../screens/page.tsx';
import { DailyStop } from './daily.tsx';
import { Journey } from './journey.tsx';
import { LevelStop } from './level-stop.tsx';

type World = GameModel['worlds'][number];

/** Levels that lie beside the campaign's trail. */
function SideWorld({ model, world }: { model: GameModel; world: World }): JSX.Element {
  const records = standings();
  const levels = catalogOf(model).filter((entry) => entry.world === world);
  return (
    <section class={`world ${world.kind}`} data-world={model.worlds.indexOf(world)}>
      <header>
        <h2>
          {world.kind === 'classic'
            ? t('The original {game}', { game: findView(model.game.id)?.card.title ?? '' })
            : world.name}
        </h2>
        <p class="muted">{world.idea}</p>
      </header>
      <ol class="stops" style={{ '--count': levels.length }}>
        {levels.map((entry) => (
          <LevelStop key={entry.id} entry={entry} standing={records.get(entry.id)} />
        ))}
        {levels.filter(hasDaily).map((entry) => (
          <DailyStop
            key={`daily ${entry.id}`}
            entry={entry}
            name={t('Daily {level}', { level: nameOf(entry) })}
          />
        ))}
      </ol>
    </section>
  );
}

function jumpTo(selector: string): void {
  document.querySelector<HTMLElement>(selector)?.focus();
}

interface MapProps {
  model: GameModel;
  card: GameCard;
  rewards?: GameRewards;
}

function WorldMap({ model, card, rewards }: MapProps): JSX.Element {
  const records = standings();
  const entries = catalogOf(model);
  const campaign = entries.filter(({ world }) => world.kind === 'campaign');
  const isWon = ({ id }: CatalogEntry): boolean => records.get(id)?.won ?? false;
  // After the latest win, so that a level that was skipped does not hold the player back.
  const next = campaign[campaign.findLastIndex(isWon) + 1] ?? campaign.find((entry) => !isWon(entry));
  const hero = rewards && heroOf(saves, card.id, rewards.looks).portrait;
  const originals = model.worlds.filter(({ kind }) => kind === 'classic');
  const others = model.worlds.filter(({ kind }) => kind !== 'classic' && kind !== 'campaign');
  const show = (world: World): JSX.Element => <SideWorld key={world.name} model={model} world={world} />;
  return (
    <Page title={card.title} aside={<StarTally entries={entries} />}>
      <nav class="row shortcuts" aria-label={t('Shortcuts')}>
        {next && (
          <Button primary icon="play" href={playAddress(next.id)}>
            {campaign.indexOf(next) + 1}. {nameOf(next)}
          </Button>
        )}
        {next && next.world !== campaign[0].world && (
          <Button icon="target" label={t('Show where I am')} onClick={() => jumpTo('[aria-current=step]')} />
        )}
        {others.map((world) => (
          <Button key={world.name} onClick={() => jumpTo(`[data-world="${model.worlds.indexOf(world)}"] a`)}>
            {world.name}
          </Button>
        ))}
        {hasServer.value && (
          <Button icon="people" href={roomAddress(`new/${next?.id ?? card.firstLevel}`)}>
            {t('Play with friends')}
          </Button>
        )}
        {hasServer.value && (
          <Button icon="trophy" href={`#/boards/${(next ?? entries[0]).id}`}>
            {t('Boards')}
          </Button>
        )}
        <Button href={`#/rewards/${card.id}`}>
          {hero && <SpriteIcon sprite={hero} size={32} />} {t('Rewards')}
        </Button>
      </nav>
      <BackupOffer />
      {originals.map(show)}
      <Journey campaign={campaign} next={next} rewards={rewards} hero={hero} />
      {others.map(show)}
    </Page>
  );
}

export const loadScreen: ScreenLoader = async ({ path }) => {
  const gameId = path[1]?.toLowerCase();
  const model = arcadeModels.find(({ game }) => game.id === gameId);
  const viewEntry = findView(gameId);
  if (!model || !viewEntry) throw new NotFound(t('There is no game at this address.'));
  const { card } = viewEntry;
  const rewards = await viewEntry.loadRewards?.();
  return {
    title: card.title,
    accent: card.accent,
    content: <WorldMap model={model} card={card} rewards={rewards} />,
  };
};
