import * as v from 'valibot';
import type { LevelBase } from './level.ts';
import type { GameModel, ShippedLevel, World } from './model.ts';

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

/** A shipped level with its defaults filled in, laid out for `seed` or else for its own. */
export function loadLevel<Level extends LevelBase>(
  { model, shipped }: CatalogEntry<Level>,
  seed?: number,
): Level {
  const written = v.parse(model.game.levelSchema, shipped.source);
  const level = { ...written, seed: seed ?? written.seed };
  return shipped.generate?.(level, level.seed) ?? level;
}
