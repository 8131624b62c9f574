import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CLASSICS, play, shipped } from '../testing.ts';
import { isGoal } from './kinds.ts';
import { start } from './start.ts';

const distanceFromSun = ({ bodies, reference }, i) =>
  Math.hypot(bodies.x[i] - reference.x, bodies.y[i] - reference.y);

test.each(CLASSICS)('no goal leaves %s in five idle minutes', (slug) => {
  const written = shipped(slug);
  // The ship cannot be hurt, so that the run lasts, and few spawners with fast exhaust keep it quick.
  const level = {
    ...written,
    planet: { ...written.planet, damage: 0 },
    propellant: { ...written.propellant, damage: 0, mass: 1e-5 },
    spawner: { ...written.spawner, limit: 10, debris: 0, crash: 0 },
  };
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const state = start(level, seed);
      let farthest = 0;
      for (let second = 0; second < 300; second++) {
        play(level, state, 60);
        for (let i = 0; i < state.bodies.count; i++)
          if (isGoal(level, state.bodies.kind[i])) farthest = Math.max(farthest, distanceFromSun(state, i));
      }
      expect(farthest).toBeLessThan(level.dropRadius);
    }),
    { numRuns: 1 },
  );
});
