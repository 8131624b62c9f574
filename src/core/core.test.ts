import fc from 'fast-check';
import { expect, test } from 'vitest';
import { indexOfBody } from './body-index.ts';
import { hashState } from './hash.ts';
import { createRandom, nextRandom } from './random.ts';
import { cloneState } from './state.ts';

test('neighbouring small seeds start with unrelated numbers', () => {
  const tenths = new Array(10).fill(0);
  for (let seed = 0; seed < 1000; seed++) tenths[Math.floor(10 * nextRandom(createRandom(seed)))]++;
  for (const count of tenths) expect(Math.abs(count - 100)).toBeLessThan(40);
});

test('a cloned state shares nothing with its original, its generator included', () => {
  const state = { random: createRandom(5), list: [{ x: 1 }], column: Float64Array.of(1, 2), none: null };
  const copy = cloneState(state);
  expect(copy).toEqual(state);
  const first = nextRandom(state.random);
  state.list[0].x = state.column[0] = 9;
  expect([nextRandom(copy.random), copy.list[0].x, copy.column[0]]).toEqual([first, 1, 1]);
});

test('the hash notices the last bit of any motion, and ignores the sign of zero and spare room', () => {
  const status = { phase: 'playing', stage: 0, score: 0, stars: 0 };
  const bodies = { count: 1, x: [1], y: [1], vx: [1], vy: [0] };
  const hash = hashState(status, bodies);
  for (const column of ['x', 'y', 'vx', 'vy']) {
    expect(hashState(status, { ...bodies, [column]: [bodies[column][0] + Number.EPSILON] })).not.toBe(hash);
  }
  expect(hashState({ ...status, score: 1 }, bodies)).not.toBe(hash);
  expect(hashState(status, { ...bodies, vy: [-0], x: [1, 7] })).toBe(hash);
});

test('a body is found by its id', () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.nat(30)), fc.nat(30), (ids, wanted) => {
      const id = ids.toSorted((a, b) => a - b);
      expect(indexOfBody({ count: id.length, id }, wanted)).toBe(id.indexOf(wanted));
    }),
  );
});
