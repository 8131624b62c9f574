import * as v from 'valibot';
import type { LevelBase } from './level.ts';
import type { GameModel, ShippedLevel, World } from './model.ts';
import { cloneState } from './state.ts';
import { shownText } from './words.ts';

export interface CatalogEntry<Level extends LevelBase = LevelBase> {
  /** `<game>/<slug>` */
  id: string;
  model: GameModel<Level>;
  world: World<Level>;
  shipped: ShippedLevel<Level>;
}

export function catalogOf<Level extends LevelBase>(model: GameModel<Level>): CatalogEntry<Level>[] {
  return model.worlds.flatMap((world) =>
    world.levels.map((shipped) => ({ id: `${model.game.id}/${shipped.slug}`, model, world, shipped })),
  );
}

/** In the user's language. */
export function nameOf({ shipped }: CatalogEntry): string {
  return shownText(shipped.source.name);
}

/** A shipped level with its defaults filled in, before any generator has laid it out. */
export function writtenLevel<Level extends LevelBase>({ model, shipped }: CatalogEntry<Level>): Level {
  return v.parse(model.game.levelSchema, shipped.source);
}

/** A generator may consult a solver for a good part of a second, and one layout is asked for many times. */
const lastLayouts = new WeakMap<object, LevelBase>();

/** A shipped level with its defaults filled in, laid out for `seed` or else for its own. */
export function loadLevel<Level extends LevelBase>(entry: CatalogEntry<Level>, seed?: number): Level {
  const { source, generate } = entry.shipped;
  const written = writtenLevel(entry);
  const level = { ...written, seed: seed ?? written.seed };
  if (!generate) return level;
  if (lastLayouts.get(source)?.seed !== level.seed) lastLayouts.set(source, generate(level, level.seed));
  return cloneState(lastLayouts.get(source) as Level);
}
