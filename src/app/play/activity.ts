import { type CatalogEntry, catalogOf, loadLevel, writtenLevel } from '../../core/catalog.ts';
import type { LevelBase } from '../../core/level.ts';
import { withOptions } from '../../core/origin.ts';
import type { Recording } from '../../core/recording.ts';

import type { Difference } from '../../timeline/verify.ts';

/** A run from elsewhere, with the result that it has when it is run again here. */
export interface CheckedRun {
  recording: Recording;
  /** How that differs from what was claimed. */
  mismatch?: Difference[];
}

export type Shipped =
  | { kind: 'level'; entry: CatalogEntry; seed: number; options: string[] }
  | { kind: 'daily'; entry: CatalogEntry; day: number };

/** What is being played. It is saved with the run, so that Continue, Back and reload bring all of it back. */
export type Activity =
  | Shipped
  /** Against the player's own best. */
  | { kind: 'race'; on: Shipped; best: Recording }
  /** A level from a link or file, perhaps with its author's win. */
  | { kind: 'received'; level: LevelBase; proof: CheckedRun | undefined }
  /** Against a run from a link or file. */
  | { kind: 'challenge'; rival: CheckedRun }
  /** In the editor or a live race, where nothing is saved and nothing counts. */
  | { kind: 'trial'; level: LevelBase };

export function shippedOf(activity: Activity): Shipped | undefined {
  if (activity.kind === 'race') return activity.on;
  return activity.kind === 'level' || activity.kind === 'daily' ? activity : undefined;
}

/** The run to beat. */
export function rivalOf(activity: Activity): Recording | undefined {
  if (activity.kind === 'race') return activity.best;
  return activity.kind === 'challenge' ? activity.rival.recording : undefined;
}

/** What each new run starts from. */
export function startOf(activity: Activity): { level: LevelBase; seed: number } {
  switch (activity.kind) {
    case 'level': {
      const { entry, seed, options } = activity;
      return { level: withOptions(entry.model, loadLevel(entry, seed), options), seed };
    }
    case 'daily':
      return { level: loadLevel(activity.entry, activity.day), seed: activity.day };
    case 'race':
      return startOf(activity.on);
    case 'challenge':
      return activity.rival.recording;
    case 'received':
      return { level: activity.level, seed: activity.proof?.recording.seed ?? activity.level.seed };
    case 'trial':
      return { level: activity.level, seed: activity.level.seed };
  }
}

/** A race is on the layout that the best run had. */
export function raceOn(shipped: Shipped, best: Recording): Activity {
  return { kind: 'race', on: shipped.kind === 'level' ? { ...shipped, seed: best.seed } : shipped, best };
}

/** The part of an address after `#/play/`. Without a seed, the level has its own or draws one. */
export function levelPath({ id }: CatalogEntry, options: readonly string[] = [], seed?: number): string {
  const query = [seed !== undefined && `seed=${seed}`, options.length > 0 && `options=${options.join()}`];
  return [id, query.filter(Boolean).join('&')].filter(Boolean).join('?');
}

/** Without a day, it is the challenge of the day on which it is opened. */
export function dailyPath({ id }: CatalogEntry, day?: number): string {
  return `${id}?daily${day === undefined ? '' : `&seed=${day}`}`;
}

export function pathOf(shipped: Shipped): string {
  if (shipped.kind === 'daily') return dailyPath(shipped.entry, shipped.day);
  const { entry, seed, options } = shipped;
  const isUsual = !entry.shipped.shuffled && seed === writtenLevel(entry).seed;
  return levelPath(entry, options, isUsual ? undefined : seed);
}

/** Stands in a path for a level that came in a link or file, which only its saved visit can bring back. */
export const RECEIVED_SLUG = 'received';

/** Short enough to read out to a friend. */
const SHUFFLED_SEEDS = 1_000_000;

export function randomSeed(): number {
  return Math.floor(Math.random() * SHUFFLED_SEEDS);
}

/** The level of the same kind that comes after (1) or before (−1) this one. */
export function neighbourOf(entry: CatalogEntry, step: 1 | -1): CatalogEntry | undefined {
  const alike = catalogOf(entry.model).filter(({ world }) => world.kind === entry.world.kind);
  return alike[alike.findIndex(({ id }) => id === entry.id) + step];
}
