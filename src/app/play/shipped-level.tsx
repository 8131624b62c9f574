import { loadLevel } from '../../core/catalog.ts';
import { MAX_SEED } from '../../core/level.ts';
import { findEntry } from '../../games/models.ts';
import { findView } from '../../games/views.ts';
import { mapAddress, navigate, playAddress, restate } from '../route.ts';
import { NotFound, type ScreenLoader } from '../screen.ts';
import { PlayScreen } from './play-screen.tsx';

const SHUFFLED_SEEDS = 1_000_000;

function seedIn(query: URLSearchParams): number | undefined {
  const text = query.get('seed')?.trim();
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= MAX_SEED) return Number(text);
  throw new NotFound(`The seed in this address must be a whole number from 0 to ${MAX_SEED}.`);
}

export const loadScreen: ScreenLoader = async ({ path, query }) => {
  const id = path.slice(1).join('/').toLowerCase();
  const entry = findEntry(id);
  const viewEntry = entry && findView(entry.model.game.id);
  if (!entry || !viewEntry) throw new NotFound(`There is no level called “${id}”.`);
  const { view: gameView } = await viewEntry.load();
  const seed =
    seedIn(query) ?? (entry.shipped.shuffled ? Math.floor(Math.random() * SHUFFLED_SEEDS) : undefined);
  if (seed !== undefined) restate(playAddress(id, { ...Object.fromEntries(query), seed: String(seed) }));
  const level = loadLevel(entry, seed);
  const leave = { label: 'Levels', run: () => navigate(mapAddress(entry.model.game.id)) };
  const options = query.get('options')?.split(',') ?? [];
  return {
    title: level.name,
    accent: viewEntry.card.accent,
    content: <PlayScreen assignment={{ model: entry.model, gameView, level, entry, options, leave }} />,
  };
};
