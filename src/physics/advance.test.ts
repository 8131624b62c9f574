import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { relativeErrors, sampleExactly } from '../../bench/accuracy.ts';
import { drawScene } from '../../bench/scenes.ts';
import { createRandom, randomBetween } from '../core/random.ts';
import { cloneState } from '../core/state.ts';
import { advanceBodies, SWARM } from './advance.ts';
import { addBody, createBodies } from './bodies.ts';
import { drift } from './drift.ts';
import { accelerations } from './forces.ts';
import { orbitOf } from './orbit.ts';
import { totals } from './totals.ts';

const law = { gravity: 1e6, coulomb: 1e6, heavyMass: 0.01, uniformGravityX: 0, uniformGravityY: 0 };

function system(count, seed) {
  const bodies = drawScene('sun and debris', count, seed);
  bodies.radius.fill(10);
  bodies.charge.fill(0.001, 6, 10);
  return bodies;
}

function run(bodies, ticks) {
  for (let tick = 0; tick < ticks; tick++) advanceBodies(bodies, law, tick);
  return bodies;
}

describe('advanceBodies', () => {
  it('changes orbital energy by under 1% in the median plunge through the sun, and 5% in 1 of 100', () => {
    const random = createRandom(1);
    const changes = Array.from({ length: 500 }, () => {
      const far = 100 + 400 * Math.sqrt(randomBetween(random, 0, 1));
      const near = randomBetween(random, 0, 30);
      const bodies = createBodies();
      addBody(bodies, { mass: 5, radius: 20 });
      addBody(bodies, {
        mass: 0.001,
        radius: 10,
        x: far,
        vy: Math.sqrt((1e7 * near) / (far * (far + near))),
      });
      const { energy, period } = orbitOf(bodies, law, 1, 0);
      run(bodies, 60 * period);
      return Math.abs(orbitOf(bodies, law, 1, 0).energy / energy - 1);
    }).sort((a, b) => a - b);
    expect(changes[250]).toBeLessThan(0.01);
    expect(changes[495]).toBeLessThan(0.05);
  });

  it.each([30, 600])('conserves momentum to rounding with %i bodies', (count) => {
    const { momentumX, momentumY, kinetic, mass } = totals(run(system(count, 1), 30), law);
    expect(Math.hypot(momentumX, momentumY) / Math.sqrt(kinetic * mass)).toBeLessThan(1e-14);
  });

  it('has no preferred frame', () => {
    const speed = fc.integer({ min: -5000, max: 5000 });
    fc.assert(
      fc.property(fc.nat(), fc.constantFrom(30, 400), speed, speed, (seed, count, vx, vy) => {
        const still = system(count, seed);
        const moving = cloneState(still);
        moving.vx.fill(vx);
        moving.vy.fill(vy);
        run(still, 15);
        run(moving, 15);
        for (let i = 0; i < count; i++) {
          const miss = Math.hypot(moving.x[i] - vx / 4 - still.x[i], moving.y[i] - vy / 4 - still.y[i]);
          expect(miss).toBeLessThan(1e-8);
        }
      }),
      { numRuns: 10 },
    );
  });

  it('gives the light bodies their whole pull on each other', () => {
    const bodies = createBodies();
    addBody(bodies, { mass: 0.001 });
    addBody(bodies, { mass: 0.002, x: 100 });
    expect(run(bodies, 1).vx[0]).toBeCloseTo((1e6 * 0.002) / 100 ** 2 / 60, 12);
  });

  // The tree turns coarser where the sun's lead passes 1 and 10.
  it.each([0.9, 1.1, 3, 9, 11, 100])(
    'meets the bounds on force error round a sun %d times as heavy as its debris',
    (lead) => {
      const bodies = drawScene('sun and debris', 10_000, 2);
      bodies.mass.fill(bodies.mass[0] / lead / 10_000, 6);
      // Gravity so weak that nothing moves makes a round of ticks one evaluation of the force.
      const faint = { ...law, gravity: 1e-6 };
      const samples = sampleExactly(bodies, faint, 1000);
      for (let tick = 0; tick < SWARM.ticks; tick++) advanceBodies(bodies, faint, tick);
      const seconds = SWARM.ticks / 60;
      const { rms, p99 } = relativeErrors(samples, (i) => ({
        x: bodies.vx[i] / seconds,
        y: bodies.vy[i] / seconds,
      }));
      expect(rms).toBeLessThan(1e-3);
      expect(p99).toBeLessThan(1e-2);
    },
  );

  it("follows a belt's own pull to 1% when it is summed only once a round", () => {
    const belt = (mass) => {
      const random = createRandom(3);
      const bodies = createBodies();
      addBody(bodies, { mass: 5, radius: 70 });
      while (bodies.count <= SWARM.bodies) {
        const [height, angle] = [randomBetween(random, 900, 1300), randomBetween(random, 0, 2 * Math.PI)];
        const [x, y] = [height * Math.cos(angle), height * Math.sin(angle)];
        const turn = Math.sqrt(5e6 / height ** 3);
        const [vx, vy] = [-turn * y, turn * x].map((speed) => speed + randomBetween(random, -10, 10));
        addBody(bodies, { mass, radius: 3, x, y, vx, vy });
      }
      return bodies;
    };
    const ticks = 60;
    const exact = belt(2e-5);
    // Four steps a tick, each with every force, and no thought for which bodies are light.
    const leapfrog = (bodies) => {
      const [ax, ay] = [new Float64Array(bodies.count), new Float64Array(bodies.count)];
      for (let step = 0; step < 4 * ticks; step++) {
        drift(bodies, 1 / 480);
        accelerations(bodies, law, ax, ay);
        for (let i = 0; i < bodies.count; i++) {
          bodies.vx[i] += ax[i] / 240;
          bodies.vy[i] += ay[i] / 240;
        }
        drift(bodies, 1 / 480);
      }
    };
    leapfrog(exact);
    const apart = ({ x, y }) =>
      Math.hypot(
        ...x.subarray(0, exact.count).map((_, i) => Math.hypot(x[i] - exact.x[i], y[i] - exact.y[i])),
      );
    expect(apart(run(belt(2e-5), ticks)) / apart(run(belt(0), ticks))).toBeLessThan(0.01);
  });

  it('lets a held body coast', () => {
    const bodies = createBodies();
    addBody(bodies, { mass: 5, held: 1, vx: 60 });
    addBody(bodies, { mass: 5, y: 300 });
    run(bodies, 10);
    expect([bodies.x[0], bodies.y[0]]).toEqual([expect.closeTo(10, 12), 0]);
    expect(bodies.vy[1]).toBeLessThan(-9);
  });
});
