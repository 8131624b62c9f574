import fc from 'fast-check';
import { expect, it } from 'vitest';
import { weeksUpTo } from '../core/daily.ts';
import { catalog, findEntry } from '../games/models.ts';
import { timeLeft, wordsFor } from './daily.ts';
import { MEDAL_SCORES, medalsFor } from './medals.ts';

it.each([
  ['00:00:00', '24 h'],
  ['20:40:00', '3 h 20 min'],
  ['22:59:30', '1 h 1 min'],
  ['23:59:59', '1 min'],
])('at %s UTC, %s of the day is left', (time, left) => {
  expect(timeLeft(Date.parse(`2028-02-29T${time}Z`))).toBe(left);
});

it('lays out unbroken weeks from Monday, with today in the last', () => {
  fc.assert(
    fc.property(fc.integer({ min: 100, max: 60_000 }), (today) => {
      const weeks = weeksUpTo(today, 4);
      expect(weeks.at(-1)).toContain(today);
      expect(weeks.flat().map((day) => day - weeks[0][0])).toEqual([...Array(28).keys()]);
      expect(wordsFor(weeks[0][0], { weekday: 'long' })).toBe('Monday');
    }),
  );
});

it('gives every endless level three rising targets, each met exactly', () => {
  const endless = catalog.filter(({ world }) => world.kind === 'endless');
  expect(Object.keys(MEDAL_SCORES).sort()).toEqual(endless.map(({ id }) => id).sort());
  for (const entry of endless) {
    const around = MEDAL_SCORES[entry.id].flatMap((target) => [target - 1, target]);
    expect(around.map((score) => medalsFor(entry, { score, stars: 3 }))).toEqual([0, 1, 1, 2, 2, 3]);
  }
});

it('gives the puzzle a medal for each star', () => {
  expect(medalsFor(findEntry('toshi-bird/puzzle'), { score: 1e6, stars: 2 })).toBe(2);
});
