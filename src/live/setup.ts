import { type CatalogEntry, loadLevel } from '../core/catalog.ts';
import { fingerprint } from '../core/fingerprint.ts';
import type { LevelBase } from '../core/level.ts';
import type { GameModel } from '../core/model.ts';
import { withPositiveZeros } from '../timeline/positive-zero.ts';
import type { RoomKind } from './protocol.ts';

/** What a round is played on. The server and each page make it alike from the same few facts. */
export interface Setup {
  entry: CatalogEntry;
  model: GameModel;
  level: LevelBase;
  seed: number;
  fingerprint: string;
}

export function setUp(entry: CatalogEntry, seed: number, people: number): Setup {
  const { model } = entry;
  const alone = loadLevel(entry, seed);
  const level = withPositiveZeros(model.seating?.withPeople(alone, people) ?? alone);
  return { entry, model, level, seed, fingerprint: fingerprint(model.game, level) };
}

/** Laying a level out would hold up every room of the process, and a class is too many for one world. */
export function levelsFor(catalog: readonly CatalogEntry[], kind: RoomKind): CatalogEntry[] {
  return catalog.filter(({ shipped, model }) => !shipped.generate && !(kind === 'class' && model.seating));
}
