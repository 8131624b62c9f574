import { type CatalogEntry, catalogOf, writtenLevel } from '../core/catalog.ts';
import { MAX_SEED } from '../core/level.ts';
import type { GameModel } from '../core/model.ts';
import type { RunResult } from '../core/recording.ts';

/** One run of a league. */
export interface Match {
  /** A shipped level's id. */
  level: string;
  seed: number;
}

export function campaignOf(model: GameModel): CatalogEntry[] {
  return catalogOf(model).filter(({ world }) => world.kind === 'campaign');
}

/** Each level on its own seed and those that follow it. */
export function matchesOf(entries: readonly CatalogEntry[], seeds: number): Match[] {
  return entries.flatMap((entry) => {
    const first = writtenLevel(entry).seed;
    return Array.from({ length: seeds }, (_, i) => ({ level: entry.id, seed: (first + i) % (MAX_SEED + 1) }));
  });
}

export function totalsOf(results: readonly Pick<RunResult, 'outcome' | 'score'>[]): {
  wins: number;
  score: number;
} {
  return {
    wins: results.filter(({ outcome }) => outcome === 'won').length,
    score: results.reduce((sum, { score }) => sum + score, 0),
  };
}
