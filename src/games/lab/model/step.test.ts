import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { energyError, sceneOf } from '../../../../test/lab-scenes.ts';
import orbits from '../../../../test/reference/orbits.json' with { type: 'json' };
import { cloneState } from '../../../core/state.ts';
import { INTEGRATOR_NAMES } from '../../../physics/integrators/index.ts';
import { game } from './game.ts';

/** Two bodies of total mass 1, with a semi-major axis of 1 and a period of 2π, starting farthest apart. */
function binary(eccentricity, offset = 0) {
  const vy = Math.sqrt((1 - eccentricity) / (1 + eccentricity));
  return [
    { mass: 0.75, x: offset, y: 0, vy: -0.25 * vy },
    { mass: 0.25, x: offset + 1 + eccentricity, y: 0, vy: 0.75 * vy },
  ];
}

describe('reference orbits', () => {
  const cases = orbits.flatMap((orbit) =>
    (orbit.scene.integrator ? [orbit.scene.step] : [orbit.scene.step, orbit.until]).map((step) => [
      orbit.scene.name,
      step,
      orbit,
    ]),
  );
  it.each(cases)('%s, with a step of %d', (_name, step, { scene, until, expected, tolerance }) => {
    const { bodies } = sceneOf({ ...scene, step }).runTo(until);
    for (const [i, [x, y]] of expected.entries()) {
      expect(Math.hypot(bodies.x[i] - x, bodies.y[i] - y)).toBeLessThan(tolerance);
    }
  });
});

describe('integrators', () => {
  it.each([
    ['euler', 1],
    ['semi-implicit-euler', 1],
    ['leapfrog', 2],
    ['rk4', 4],
  ])('%s is of order %i', (integrator, order) => {
    const exact = sceneOf({ bodies: binary(0.3) })
      .runTo(2)
      .motion(1);
    const [coarse, fine] = [0.02, 0.01].map((step) => {
      const { x, y } = sceneOf({ integrator, step, bodies: binary(0.3) })
        .runTo(2)
        .motion(1);
      return Math.hypot(x - exact.x, y - exact.y);
    });
    expect(Math.log2(coarse / fine)).toBeCloseTo(order, 1);
  });

  it.each([0.2, 0.95])(
    'auto keeps energy within 1e-8 over 1,000 periods at eccentricity %d',
    (eccentricity) => {
      expect(energyError(sceneOf({ step: 1, bodies: binary(eccentricity) }), 2000 * Math.PI)).toBeLessThan(
        1e-8,
      );
    },
  );

  it('auto is as accurate far from the origin', () => {
    const [near, far] = [0, 1e9].map((offset) =>
      sceneOf({ bodies: binary(0.96875, offset) })
        .runTo(12)
        .motion(1),
    );
    expect(far.vx).toBeCloseTo(near.vx, 9);
  });

  it('auto keeps energy through the corner in the force where bodies overlap', () => {
    const bodies = binary(0.99).map((body) => ({ ...body, radius: 0.1 }));
    expect(energyError(sceneOf({ step: 0.3, bodies }), 60)).toBeLessThan(1e-10);
  });

  it('auto misses no quick encounter inside a long step', () => {
    const bodies = [
      { mass: 1, x: 0, y: 0, pinned: true },
      { mass: 0, x: -1e6, y: 1e-4, vx: 100 },
    ];
    const { vx, vy } = sceneOf({ step: 2e4, bodies }).runTo(2e4).motion(1);
    expect(Math.atan2(-vy, vx)).toBeCloseTo(Math.PI / 2, 6);
  });

  it.each(INTEGRATOR_NAMES)(
    '%s leaves a pinned body in place, and a massless one without pull',
    (integrator) => {
      const bodies = [
        { mass: -1, x: 0, y: 0, vx: 5, pinned: true },
        { mass: 0, x: 1, y: 0 },
        { mass: 0, x: 1, y: 0 },
      ];
      const run = sceneOf({ integrator, uniformGravityY: 1, bodies }).runTo(1);
      expect(run.motion(0)).toMatchObject({ distance: 0, speed: 0 });
      expect(run.motion(1).x).toBeGreaterThan(1.3);
      expect(run.motion(2)).toEqual(run.motion(1));
    },
  );
});

describe('points that meet', () => {
  it.each(INTEGRATOR_NAMES)('merge under %s, keeping momentum and the centre of mass', (integrator) => {
    fc.assert(
      fc.property(
        fc.nat(359),
        fc.constantFrom(0, 1, 2.5),
        fc.constantFrom(0.001, 0.37, 10),
        (degrees, gap, step) => {
          const [x, y] = [Math.cos, Math.sin].map((part) => gap * part((degrees * Math.PI) / 180));
          const bodies = [
            { mass: 1, x: 7 + x, y, vx: 0.5 },
            { mass: 3, x: 7, y: 0, vx: 0.5 },
          ];
          const run = sceneOf({ integrator, step, bodies }).runTo(Math.max(4, step));
          expect(run.events).toEqual([{ type: 'merge', a: 1, b: 0 }]);
          expect(run.bodies.mass[0]).toBe(4);
          expect(run.motion(0).vx).toBeCloseTo(0.5, 7);
          expect(run.motion(0).x).toBeCloseTo(7 + x / 4 + 0.5 * run.time(), 6);
        },
      ),
      { numRuns: 12 },
    );
  });

  it('turn back if they repel', () => {
    const bodies = [-1, 1].map((side) => ({ mass: 1, charge: 1, x: side, y: 0, vx: -10 * side }));
    const run = sceneOf({ gravity: 0, coulomb: 1, bodies });
    expect(energyError(run, 1)).toBeLessThan(1e-12);
    expect(run.motion(1).vx).toBeGreaterThan(10);
  });
});

describe('a scene that cannot go on', () => {
  it('says so, and keeps its last finite numbers, when a body runs away', () => {
    const run = sceneOf({
      uniformGravityX: 1e30,
      step: 1e9,
      bodies: [{ name: 'Dart', mass: 1, x: 3, y: 0 }],
    });
    expect(game.status(run.runTo(1e10).state)).toMatchObject({
      phase: 'lost',
      reason: expect.stringMatching(/Dart/),
    });
    expect(run.motion(0).x).toBe(3);
  });

  it('says so, and stays where it was, when one step holds millions of orbits', () => {
    const bodies = [0, 1, 2].map((k) => ({
      mass: 1,
      x: 0,
      y: 0,
      vx: Math.cos(k),
      vy: Math.sin(2 * k),
      radius: 1,
    }));
    const run = sceneOf({ step: 1e8, bodies: bodies.map((body) => ({ ...body, mass: 10 })) });
    const before = cloneState(run.bodies);
    expect(run.runTo(1e9).state).toMatchObject({
      tick: 0,
      bodies: before,
      stopped: expect.stringMatching(/Shorten the step/),
    });
  });
});

describe('impulses', () => {
  it.each([0.01, 0.4, 2])('act at their own time, in order, with a step of %d', (step) => {
    const impulses = [
      { time: 1.2345, body: 'A', forward: 5 },
      { time: 0, body: 'A', vx: 3, vy: 4 },
    ];
    const run = sceneOf({ step, impulses, bodies: [{ name: 'A', mass: 1, x: 0, y: 0 }] }).runTo(2);
    expect(run.motion('A').distance).toBeCloseTo(5 * 2 + 5 * (2 - 1.2345), 12);
    expect(run.events).toHaveLength(2);
  });

  it.each([0.01, 0.5, 2])('burn along and across the path round another body, with a step of %d', (step) => {
    const bodies = [
      { name: 'Ship', mass: 0, x: 0, y: 3, vx: 1, vy: 7 },
      { name: 'Post', mass: 0, x: 0, y: 0, vy: 7 },
    ];
    const impulses = [{ time: 0.5, body: 'Ship', around: 'Post', forward: 2, outward: 4 }];
    const { x, y } = sceneOf({ step, impulses, bodies }).runTo(2).state.bodies;
    expect(x[0] - x[1]).toBeCloseTo(2 + 2 * 1.5, 12);
    expect(y[0] - y[1]).toBeCloseTo(3 + 4 * 1.5, 12);
  });

  it.each([0.01, 0.4, 2])(
    'set a place, velocity and mass as a new start would, with a step of %d',
    (step) => {
      const sun = { name: 'Sun', mass: 1, x: 0, y: 0 };
      const now = { x: 2, y: 0, vx: 0, vy: 0.8, mass: 0.5 };
      const impulses = [
        { time: 0.5, body: 'Speck', vx: 9 },
        { time: 0.75, body: 'Speck', fromRest: true, ...now },
      ];
      const changed = sceneOf({
        step,
        impulses,
        bodies: [{ name: 'Speck', mass: 0, x: 5, y: 5 }, sun],
      }).runTo(2);
      const fresh = sceneOf({ step: 0.25, bodies: [now, sun] }).runTo(1.25);
      for (const column of ['x', 'y', 'vx', 'vy'])
        for (const body of [0, 1])
          expect(changed.state.bodies[column][body]).toBeCloseTo(fresh.state.bodies[column][body], 11);
    },
  );
});

it('runs any small scene with finite numbers, and a copy of its state runs to the same bits', () => {
  const few = (...values) => fc.constantFrom(...values);
  const coordinate = few(0, 1, -1, 0.3, 2, 1e-20, 1e12);
  const body = fc.record({
    mass: few(0, 1e-30, 1, 3),
    x: coordinate,
    y: coordinate,
    vx: few(0, 1, -2, 1e9),
    radius: few(0, 0, 0.1, 5),
    pinned: few(false, false, true),
  });
  const scene = fc.record({
    gravity: few(0, 1),
    uniformGravityY: few(0, 9.8),
    integrator: few(...INTEGRATOR_NAMES),
    contact: few('pass', 'merge', 'bounce'),
    restitution: few(0, 0.5, 1),
    walls: few(undefined, { left: -3, top: -3, right: 3, bottom: 3, restitution: 0.5 }),
    bodies: fc.array(body, { maxLength: 5 }),
  });
  fc.assert(
    fc.property(scene, (fields) => {
      const run = sceneOf(fields).runTo(0.02);
      const copy = cloneState(run.state);
      run.runTo(0.04);
      while (copy.tick < 4 && !copy.stopped) game.step(run.scene, copy, {}, []);
      expect(copy).toEqual(run.state);
      const { x, y, vx, vy } = run.bodies;
      expect([...x, ...y, ...vx, ...vy, run.totals().energy].every(Number.isFinite)).toBe(true);
    }),
    { numRuns: 60 },
  );
});
