import { expect, it } from 'vitest';
import { ranked } from './ranked.ts';

it('gives equals one place, and skips the places that they fill', () => {
  const rows = [5, 9, 1, 5, 9, 9].map((points) => ({ points }));
  expect(ranked(rows, (a, b) => b.points - a.points).map(({ place }) => place)).toEqual([1, 1, 1, 4, 4, 6]);
});
