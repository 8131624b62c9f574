import { type CatalogEntry, catalogOf } from '../core/catalog.ts';
import type { GameModel, LevelKind } from '../core/model.ts';
import { model as bubbleTrouble } from './bubble-trouble/index.ts';
import { model as lab } from './lab/index.ts';
import { model as spaceJunk } from './space-junk/index.ts';
import { model as toshiBird } from './toshi-bird/index.ts';

/** Each game with its own types, for the library. */
export const games = { spaceJunk, toshiBird, bubbleTrouble, lab };

export const models: readonly GameModel[] = Object.values(games) as GameModel[];

/** Every shipped level, in the order of play. */
export const catalog: readonly CatalogEntry[] = models.flatMap(catalogOf);

export function findModel(gameId: string): GameModel | undefined {
  return models.find((model) => model.game.id === gameId);
}

export function findEntry(levelId: string): CatalogEntry | undefined {
  return catalog.find((entry) => entry.id === levelId);
}

export function listLevels(): { id: string; game: string; name: string; kind: LevelKind }[] {
  return catalog.map(({ id, model, world, shipped }) => ({
    id,
    game: model.game.id,
    name: shipped.source.name,
    kind: world.kind,
  }));
}
