import type { CatalogEntry } from '../core/catalog.ts';
import { DAY_MS } from '../platform/storage/records.ts';

const MINUTE_MS = 60_000;
const DAYS_PER_WEEK = 7;
/** 1 January 1970 was a Thursday. */
const FIRST_WEEKDAY = 3;

/** Days since 1970 in UTC. It is also the seed of that day's challenges, the same for everyone. */
export function dayNow(): number {
  return Math.floor(Date.now() / DAY_MS);
}

export function dateOf(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** Parts of a day's date in words, such as "4 January". They are the same in every time zone. */
export function wordsFor(day: number, parts: Intl.DateTimeFormatOptions): string {
  return new Date(day * DAY_MS).toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' });
}

/** What is left of the day at `nowMs`, such as "3 h 20 min". */
export function timeLeft(nowMs: number): string {
  const minutes = Math.ceil((DAY_MS - (nowMs % DAY_MS)) / MINUTE_MS);
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours > 0 && `${hours} h`, rest > 0 && `${rest} min`].filter(Boolean).join(' ');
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
