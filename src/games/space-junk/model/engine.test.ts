import fc from 'fast-check';
import { expect, test } from 'vitest';
import { freeSpace, play } from '../testing.ts';
import { engineReady } from './engine.ts';
import { BURN_VECTORS, burnToward, DIRECTIONS } from './input.ts';
import { start } from './start.ts';

const level = freeSpace([]);

function burnTicks(inputs) {
  const state = start(level, 1);
  return [...inputs.keys()].filter((tick) =>
    play(level, state, 1, () => ({ burn: inputs[tick] })).some((event) => event.type === 'burn'),
  );
}

test('a press burns at once, and a hold six times a second', () => {
  expect(burnTicks([0, 0, 1, ...Array(30).fill(0)])).toEqual([2]);
  expect(burnTicks(Array(25).fill(1))).toEqual([0, 10, 20]);
});

test('a press made too soon is not lost, and a change of aim is no new press', () => {
  expect(burnTicks([1, 0, 31, ...Array(30).fill(0)])).toEqual([0, 10]);
  expect(burnTicks([1, 2, 3, ...Array(30).fill(0)])).toEqual([0]);
});

test('mashing never beats holding, and engineReady tells which ticks burn', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(2), { minLength: 60, maxLength: 60 }), (inputs) => {
      const state = start(level, 1);
      for (const burn of inputs) {
        const [ready, before] = [engineReady(level, state), state.burns];
        play(level, state, 1, () => ({ burn }));
        if (burn !== 0) expect(state.burns - before).toBe(Number(ready));
      }
      expect(state.burns).toBeLessThanOrEqual(6);
    }),
    { numRuns: 30 },
  );
});

test('every direction is its own nearest, and a click on the ship is no burn', () => {
  for (let burn = 0; burn <= DIRECTIONS; burn++)
    expect(burnToward(BURN_VECTORS[burn].x, BURN_VECTORS[burn].y)).toBe(burn);
  expect([burnToward(-1, 0), burnToward(-1, -0), burnToward(1, -1e-9)]).toEqual([61, 61, 1]);
});
