import { type CatalogEntry, catalogOf } from '../core/catalog.ts';
import type { GameModel } from '../core/model.ts';
import { model as bubbleTrouble } from './bubble-trouble/index.ts';
import { model as lab } from './lab/index.ts';
import { model as spaceJunk } from './space-junk/index.ts';
import { model as toshiBird } from './toshi-bird/index.ts';

export const models: readonly GameModel[] = (
  [spaceJunk, toshiBird, bubbleTrouble, lab] as GameModel[]
).filter(Boolean);

/** Every shipped level, in the order of play. */
export const catalog: readonly CatalogEntry[] = models.flatMap(catalogOf);

export function findModel(gameId: string): GameModel | undefined {
  return models.find((model) => model.game.id === gameId);
}

export function findEntry(levelId: string): CatalogEntry | undefined {
  return catalog.find((entry) => entry.id === levelId);
}
