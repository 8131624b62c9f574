import fc from 'fast-check';
import { expect, test } from 'vitest';
import { indexOfBody } from '../../../core/body-index.ts';
import { levelWith, play, shipped } from '../testing.ts';
import { Kind } from './kinds.ts';
import { predictPaths } from './preview.ts';
import { start } from './start.ts';
import { boost } from './variants.ts';

/** How far the ship and its exhaust stray from their previews, at worst. */
function errors(level, state, ticks, burn) {
  const paths = predictPaths(level, state, ticks, { burn });
  const followed = [paths[0], paths.at(-1)];
  const worst = [0, 0];
  for (let tick = 1; tick <= ticks; tick++) {
    const events = play(level, state, 1, () => ({ burn: tick === 1 ? burn : 0 }));
    // A crash changes the ship's course, which the preview does not claim to show.
    if (events.some(({ type, kind }) => type === 'hull' && kind === Kind.junk)) break;
    const { bodies, reference } = state;
    followed.forEach(({ id, points }, n) => {
      const i = indexOfBody(bodies, id);
      if (i < 0) return;
      const error = Math.hypot(
        bodies.x[i] - reference.x - points[2 * tick],
        bodies.y[i] - reference.y - points[2 * tick + 1],
      );
      worst[n] = Math.max(worst[n], error);
    });
  }
  return worst;
}

test('among suns, planets and charges the preview is the flight, in any frame', () => {
  const groups = [
    { kind: 'planet', count: 5, inner: 400 },
    { kind: 'chargedHealth', count: 3, inner: 400 },
  ];
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 51, max: 71 }), fc.nat(2000), (seed, burn, vx) => {
      const level = boost(levelWith({ groups, propellant: { mass: 0.002 } }), vx, 0);
      const state = start(level, seed);
      state.bodies.charge[0] = 0.015;
      expect(Math.max(...errors(level, state, 60, burn))).toBeLessThan(1e-6);
    }),
    { numRuns: 15 },
  );
});

test("the light bodies that it leaves out bend three seconds of Classic Mode by less than the ship's size", () => {
  const level = shipped('classic-mode');
  const sorted = Array.from({ length: 60 }, (_, seed) => errors(level, start(level, seed), 180, 61)[0]).sort(
    (a, b) => a - b,
  );

  expect(sorted[30]).toBeLessThan(0.5);
  expect(sorted[59]).toBeLessThan(level.ship.radius);
});

test('a preview leaves the state as it was', () => {
  const level = shipped('classic-mode');
  const state = start(level, 1);
  predictPaths(level, state, 60, { burn: 5, also: () => true });
  expect(state).toEqual(start(level, 1));
});
