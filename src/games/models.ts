import { type CatalogEntry, catalogOf } from '../core/catalog.ts';
import type { GameModel, LevelKind } from '../core/model.ts';
import { arcade, arcadeCatalog } from './arcade.ts';
import { model as lab } from './lab/index.ts';

/** Each game with its own types, for the library. */
export const games = { ...arcade, lab };

export const models: readonly GameModel[] = Object.values(games) as GameModel[];

/** Every shipped level, in the order of play. */
export const catalog: readonly CatalogEntry[] = [...arcadeCatalog, ...catalogOf(lab as GameModel)];

export function findModel(gameId: string): GameModel | undefined {
  return models.find((model) => model.game.id === gameId);
}

export function findEntry(levelId: string): CatalogEntry | undefined {
  return catalog.find((entry) => entry.id === levelId);
}

/** Every shipped level, as `orbicade levels --json` prints them. */
export function listLevels(): { id: string; game: string; name: string; kind: LevelKind }[] {
  return catalog.map(({ id, model, world, shipped }) => ({
    id,
    game: model.game.id,
    name: shipped.source.name,
    kind: world.kind,
  }));
}
