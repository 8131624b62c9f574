import { tIn } from './words.ts';

// A unit's `name` is English, as files have it. Here it is put into the user's language.

/** The units that are words. `count` may be a fraction: Portuguese has "1,5 dia" and Spanish "1,5 días". */
const WORDS: Record<string, (count: number) => string> = {
  'million km': (count) => tIn('unit', '{count, plural, one {million km} other {million km}}', { count }),
  'billion km': (count) => tIn('unit', '{count, plural, one {billion km} other {billion km}}', { count }),
  'light-years': (count) => tIn('unit', '{count, plural, one {light-year} other {light-years}}', { count }),
  hours: (count) => tIn('unit', '{count, plural, one {hour} other {hours}}', { count }),
  days: (count) => tIn('unit', '{count, plural, one {day} other {days}}', { count }),
  years: (count) => tIn('unit', '{count, plural, one {year} other {years}}', { count }),
  yr: (count) => tIn('unit', '{count, plural, one {yr} other {yr}}', { count }),
  'million years': (count) =>
    tIn('unit', '{count, plural, one {million years} other {million years}}', { count }),
  'billion years': (count) =>
    tIn('unit', '{count, plural, one {billion years} other {billion years}}', { count }),
};

/** The symbols that are not international. They also stand within others, as in AU/yr. */
const SYMBOLS: Record<string, () => string> = {
  AU: () => tIn('astronomical unit', 'AU'),
  yr: () => WORDS.yr(1),
  lu: () => tIn('length unit', 'lu'),
  tu: () => tIn('time unit', 'tu'),
  mu: () => tIn('mass unit', 'mu'),
  qu: () => tIn('charge unit', 'qu'),
};
const SYMBOL = new RegExp(`\\b(?:${Object.keys(SYMBOLS).join('|')})\\b`, 'g');

/** A unit as it follows `count`, or else as it stands beside a field or on an axis. */
export function unitLabel(name: string, count = 10): string {
  return Object.hasOwn(WORDS, name)
    ? WORDS[name](count)
    : name.replace(SYMBOL, (symbol) => SYMBOLS[symbol]());
}

/** The English for a unit that was typed just as it is shown, if it is a word or else is `stored`. */
export function nameOfLabel(label: string, stored: string): string | undefined {
  return [stored, ...Object.keys(WORDS)].find((name) =>
    [1, 10].some((count) => unitLabel(name, count).localeCompare(label, 'en', { sensitivity: 'base' }) === 0),
  );
}
