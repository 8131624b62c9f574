import type { CatalogEntry } from './catalog.ts';

export const DAY_MS = 86_400_000;
const DAYS_PER_WEEK = 7;
/** 1 January 1970 was a Thursday. */
const FIRST_WEEKDAY = 3;

/** Days since 1970 in UTC. It is also the seed of that day's challenges, the same for everyone. */
export function dayAt(timeMs: number): number {
  return Math.floor(timeMs / DAY_MS);
}

/** The days of some weeks, each from Monday. The last week holds `day`. */
export function weeksUpTo(day: number, count: number): number[][] {
  const first = day - ((day + FIRST_WEEKDAY) % DAYS_PER_WEEK) - (count - 1) * DAYS_PER_WEEK;
  return Array.from({ length: count }, (_, week) =>
    Array.from({ length: DAYS_PER_WEEK }, (_, weekday) => first + week * DAYS_PER_WEEK + weekday),
  );
}

/** Whether the level is laid out anew for each day. */
export function hasDaily({ world }: CatalogEntry): boolean {
  return world.kind === 'endless' || world.kind === 'puzzle';
}
