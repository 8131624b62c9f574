import { loadLevel } from '../../core/catalog.ts';
import { MAX_SEED } from '../../core/level.ts';
import { findEntry } from '../../games/models.ts';
import { findView } from '../../games/views.ts';
import { saves } from '../../platform/storage/index.ts';
import { dailySeed } from '../daily.ts';
import { mapAddress, navigate, playAddress, restate } from '../route.ts';
import { NotFound, type ScreenLoader } from '../screen.ts';
import type { Assignment } from './assignment.ts';
import { randomSeed } from './neighbours.ts';
import { PlayScreen } from './play-screen.tsx';
import { findSavedRun } from './saved-run.ts';

function seedIn(query: URLSearchParams): number | undefined {
  const text = query.get('seed')?.trim();
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= MAX_SEED) return Number(text);
  throw new NotFound(`The seed in this address must be a whole number from 0 to ${MAX_SEED}.`);
}

export const loadScreen: ScreenLoader = async ({ path, query, visit }) => {
  const id = path.slice(1).join('/').toLowerCase();
  const entry = findEntry(id);
  const viewEntry = entry && findView(entry.model.game.id);
  if (!entry || !viewEntry) throw new NotFound(`There is no level called “${id}”.`);
  const { model } = entry;
  if (viewEntry.sandbox)
    return (await import('../lab/index.tsx')).sceneScreen(loadLevel(entry, seedIn(query)));
  const { view: gameView } = await viewEntry.load();
  const now = Date.now();
  const asked = seedIn(query) ?? (query.has('daily') ? dailySeed(now) : undefined);
  const isDaily = query.has('daily') && entry.world.kind === 'endless' && asked === dailySeed(now);
  const saveKey = isDaily ? `${id}@daily` : id;
  const saved = await findSavedRun(model, saveKey, ({ seed }) => seed === (asked ?? seed));
  const resumeAtOnce = visit === 0 || query.has('resume');
  const fresh = entry.shipped.shuffled ? randomSeed() : undefined;
  const level = loadLevel(entry, asked ?? saved?.recording.seed ?? fresh);
  const showAddress = (options: string[]): void => {
    const seed = (asked ?? fresh) === undefined ? {} : { seed: String(level.seed) };
    restate(
      playAddress(id, {
        ...(isDaily && { daily: '' }),
        ...seed,
        ...(options.length > 0 && { options: options.join() }),
      } as Record<string, string>),
    );
  };
  const options = (entry.world.withoutOptions ? [] : (model.options ?? []))
    .map((option) => option.id)
    .filter((option) => query.get('options')?.split(',').includes(option));
  showAddress(options);
  void saves.setLastPlayed(id);
  const assignment: Assignment = {
    model,
    gameView,
    level,
    entry,
    // A daily challenge is the same for everyone, so it has no switches.
    ...(isDaily && { dailyTime: now }),
    ...(!isDaily && !entry.world.withoutOptions && { options, onOptions: showAddress }),
    saveKey,
    saved,
    resumeAtOnce,
    leave: { label: 'Levels', run: () => navigate(mapAddress(model.game.id)) },
  };
  return {
    title: level.name,
    accent: viewEntry.card.accent,
    content: <PlayScreen assignment={assignment} />,
  };
};
