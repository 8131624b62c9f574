import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { type CatalogEntry, catalogOf, nameOf, writtenLevel } from '../../core/catalog.ts';
import { t } from '../../core/words.ts';
import { findEntry } from '../../games/models.ts';
import type { GameRewards, Scene } from '../../games/rewards-contract.ts';
import { findView } from '../../games/views.ts';
import { playSound } from '../../platform/audio/mixer.ts';
import type { Patch } from '../../platform/audio/synth.ts';
import { saves } from '../../platform/storage/index.ts';
import { Button } from '../../ui/button.tsx';
import { MuteButton } from '../../ui/mute-button.tsx';
import { levelPath, neighbourOf } from '../play/activity.ts';
import { standings } from '../records.ts';
import { mapAddress, navigate, playAddress } from '../route.ts';
import { NotFound, type ScreenLoader } from '../screen.ts';
import { useMenuMusic } from '../screens/page.tsx';
import './finale.css';
import { campaignOf, finaleAfter } from './finale-link.ts';
import { SceneCanvas } from './scene-canvas.tsx';
import { StarTally } from './star-tally.tsx';
import { lookWorn } from './wardrobe.ts';

/** A second press that was meant for the screen before must not skip this one. */
const DEAF_MS = 450;

const FANFARE: Patch = [392, 523.3, 659.3, 784, 1046.5].flatMap(
  (hz, i): Patch => [
    { wave: 'triangle', hz, gain: 0.16, seconds: i < 4 ? 0.5 : 1.6, delaySeconds: 0.12 * i },
    { wave: 'sine', hz: hz / 2, gain: 0.1, seconds: 1.2, delaySeconds: 0.12 * i },
  ],
);

interface PageProps {
  gameId: string;
  scene: Scene;
  heading: ComponentChildren;
  onward: { label: string; address: string };
  cheers?: boolean;
}

function ScenePage({ gameId, scene, heading, onward, cheers }: PageProps): JSX.Element {
  useMenuMusic();
  const root = useRef<HTMLElement>(null);
  const room = useRef<HTMLDivElement>(null);
  const shownMs = useMemo(() => performance.now(), []);
  useEffect(() => {
    root.current?.querySelector<HTMLElement>('.primary')?.focus();
    if (cheers) playSound(FANFARE);
  }, []);
  const goOn = (): void => {
    if (performance.now() - shownMs > DEAF_MS) navigate(onward.address);
  };
  return (
    <main ref={root} class="finale" onKeyDown={(event) => event.repeat && event.preventDefault()}>
      <SceneCanvas scene={scene} look={lookWorn(saves, gameId)} room={room} />
      <header>
        <span data-back>
          <Button icon="map" label={t('Map')} href={mapAddress(gameId)} />
        </span>
        <div>{heading}</div>
        <MuteButton />
      </header>
      <div ref={room} />
      <footer>
        <p class="finale-caption">{scene.caption}</p>
        <Button primary onClick={goOn}>
          {onward.label}
        </Button>
      </footer>
    </main>
  );
}

const pageAddress = ({ id }: CatalogEntry, page: number): string => `#/finale/${id}?page=${page}`;

function momentPage(entry: CatalogEntry, rewards: GameRewards, options: string[]): PageProps {
  const { model, world } = entry;
  const index = campaignOf(model).indexOf(world);
  const levels = catalogOf(model).filter((other) => other.world === world);
  const records = standings();
  const isClear = levels.every(({ id }) => records.get(id)?.won);
  const next = neighbourOf(entry, 1);
  const onward = next
    ? {
        label: t('On to {world}', { world: next.world.name }),
        address: playAddress(levelPath(next, options)),
      }
    : {
        label: t('And then…'),
        address: rewards.ending.length > 0 ? pageAddress(entry, 1) : mapAddress(model.game.id),
      };
  return {
    gameId: model.game.id,
    scene: rewards.world(writtenLevel(entry), index).moment,
    heading: (
      <>
        <h1>
          <small>
            {isClear
              ? t('World {number} cleared', { number: index + 1 })
              : t('World {number} crossed', { number: index + 1 })}
          </small>{' '}
          {world.name}
        </h1>
        <StarTally entries={levels} />
      </>
    ),
    onward,
    cheers: true,
  };
}

function endingPage(entry: CatalogEntry, { ending }: GameRewards, page: number): PageProps {
  const gameId = entry.model.game.id;
  const scene = ending[page - 1];
  if (page < ending.length) {
    const heading = <h1 class="visually-hidden">{t('The ending, page {page}', { page })}</h1>;
    return { gameId, scene, heading, onward: { label: t('Next'), address: pageAddress(entry, page + 1) } };
  }
  return {
    gameId,
    scene,
    heading: (
      <>
        <h1>
          <small>{findView(gameId)?.card.title}</small> {t('The End')}
        </h1>
        <StarTally entries={catalogOf(entry.model)} />
      </>
    ),
    onward: { label: t('See what you have earned'), address: `#/rewards/${gameId}` },
    cheers: true,
  };
}

/** `#/finale/<id of a world's last level>` is that world's moment. After the last world, `?page=` turns the ending. */
export const loadScreen: ScreenLoader = async ({ path, query }) => {
  const entry = findEntry(path.slice(1).join('/').toLowerCase());
  const view = entry && findView(entry.model.game.id);
  if (!entry || !view?.loadRewards || !finaleAfter(entry))
    throw new NotFound(t('No world ends at this address.'));
  if (!standings().get(entry.id)?.won)
    throw new NotFound(t('Win “{level}” to see this.', { level: nameOf(entry) }));
  const rewards = await view.loadRewards();
  const page = Number(query.get('page'));
  const props =
    !neighbourOf(entry, 1) && rewards.ending[page - 1]
      ? endingPage(entry, rewards, page)
      : momentPage(entry, rewards, query.get('options')?.split(',') ?? []);
  return { title: entry.world.name, accent: view.card.accent, content: <ScenePage {...props} /> };
};
