import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hueOfRound } from './rounds.ts';

test('each round takes its colour from the seed, and never looks like the round before', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 2, max: 40 }), (seed, round) => {
      const turn = (hueOfRound({ seed }, round) - hueOfRound({ seed }, round - 1) + 360) % 360;
      return turn >= 89 && turn <= 271;
    }),
  );
  for (const round of [1, 2, 7]) {
    const sextants = Array.from({ length: 60 }, (_, seed) => Math.floor(hueOfRound({ seed }, round) / 60));
    expect(new Set(sextants).size).toBe(6);
  }
});
