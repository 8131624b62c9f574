import { DAY_MS, dayAt } from '../core/daily.ts';
import { formatDate } from '../core/locale.ts';
import { t } from '../core/words.ts';

const MINUTE_MS = 60_000;

export function dayNow(): number {
  return dayAt(Date.now());
}

/** Parts of a day's date in words, such as "4 January". They are the same in every time zone. */
export function wordsFor(day: number, parts: Intl.DateTimeFormatOptions): string {
  return formatDate(day * DAY_MS, { ...parts, timeZone: 'UTC' });
}

/** Such as "3 h 20 min". */
export function durationText(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  if (hours === 0) return t('{minutes} min', { minutes });
  return rest === 0 ? t('{hours} h', { hours }) : t('{hours} h {minutes} min', { hours, minutes: rest });
}

/** What is left of the day at `nowMs`. */
export function timeLeft(nowMs: number): string {
  return durationText(Math.ceil((DAY_MS - (nowMs % DAY_MS)) / MINUTE_MS));
}
