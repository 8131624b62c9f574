import { DAY_MS, dayAt } from '../core/daily.ts';

const MINUTE_MS = 60_000;

export function dayNow(): number {
  return dayAt(Date.now());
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
