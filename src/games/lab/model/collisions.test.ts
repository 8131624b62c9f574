import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sceneOf } from '../../../../test/lab-scenes.ts';
import { createRandom, randomBetween } from '../../../core/random.ts';

const box = (restitution) => ({ left: -5, top: -5, right: 5, bottom: 5, restitution });
const ball = { mass: 1, x: 0, y: -0.1, radius: 0.1 };
const falling = { gravity: 0, uniformGravityY: 10 };

function gas(count, radius, seed = 1) {
  const random = createRandom(seed);
  const side = Math.ceil(Math.sqrt(count));
  return Array.from({ length: count }, (_, i) => ({
    mass: 1 + (i % 3),
    radius,
    x: -4.5 + (9 * ((i % side) + 0.5)) / side,
    y: -4.5 + (9 * (Math.floor(i / side) + 0.5)) / side,
    vx: randomBetween(random, -3, 3),
    vy: randomBetween(random, -3, 3),
  }));
}

describe('walls', () => {
  it.each(['auto', 'leapfrog', 'rk4'])(
    'return a ball to its height after 300 bounces under %s',
    (integrator) => {
      const run = sceneOf({ ...falling, integrator, step: 600 / 777, walls: box(1), bodies: [ball] }).runTo(
        600,
      );
      expect(run.events).toHaveLength(300);
      expect(run.motion(0).y).toBeCloseTo(ball.y, 8);
      expect(run.motion(0).vy).toBeCloseTo(0, 6);
    },
  );

  it.each([0.01, 1.5])('scale the height by the square of the restitution, with a step of %d', (step) => {
    const run = sceneOf({ ...falling, step, walls: box(0.5), bodies: [ball] }).runTo(1.5);
    expect(run.motion(0).y).toBeCloseTo(4.9 - 5 / 4, 10);
  });

  it('let a ball come to rest, and slide without friction or further events', () => {
    const run = sceneOf({ ...falling, walls: box(0.5), bodies: [{ ...ball, vx: 0.5 }] }).runTo(4);
    const { length } = run.events;
    expect(run.runTo(6).motion(0)).toMatchObject({ x: expect.closeTo(3, 10), y: expect.closeTo(4.9, 10) });
    expect(run.motion(0).vy).toBeCloseTo(0, 5);
    expect(run.events).toHaveLength(length);
  });

  it('hold a body that crosses the box many times in a step', () => {
    const run = sceneOf({
      gravity: 0,
      step: 1,
      walls: box(1),
      bodies: [{ ...ball, vx: 19.6 * 20 + 1 }],
    }).runTo(1);
    expect(run.motion(0).x).toBeCloseTo(1, 8);
  });
});

describe('bouncing', () => {
  it('follows the law of restitution at the moment of contact, whatever the step and speed', () => {
    const size = fc.integer({ min: 1, max: 9 });
    const some = fc.constantFrom;
    fc.assert(
      fc.property(
        size,
        size,
        some(0, 0.5, 1),
        some(1, 1e5),
        some(0.1, 0.6, 3),
        (m1, m2, restitution, vx, step) => {
          const bodies = [
            { mass: m1, x: -2, y: 0, vx, radius: 0.25 },
            { mass: m2, x: 0, y: 0, radius: 0.5 },
          ];
          const run = sceneOf({ gravity: 0, contact: 'bounce', restitution, step, bodies }).runTo(3);
          const struck = ((1 + restitution) * m1 * vx) / (m1 + m2);
          expect(run.motion(1).x / (struck * (3 - 1.25 / vx))).toBeCloseTo(1, 9);
          expect(run.totals().momentumX / (m1 * vx)).toBeCloseTo(1, 12);
        },
      ),
      { numRuns: 40 },
    );
  });

  it('sends equal masses off at right angles after a glancing blow', () => {
    const bodies = [{ ...ball, x: -1, y: 0.02, vx: 1 }, ball];
    const run = sceneOf({ gravity: 0, contact: 'bounce', bodies }).runTo(2);
    const [a, b] = [run.motion(0), run.motion(1)];
    expect(a.vx * b.vx + a.vy * b.vy).toBeCloseTo(0, 12);
    expect(b.speed).toBeCloseTo(0.8, 9);
  });

  it('keeps the energy of a ball that bounces round a planet', () => {
    const bodies = [
      { mass: 1, x: 0, y: 0, radius: 1, pinned: true },
      { ...ball, x: 2, vy: 0.3 },
    ];
    const run = sceneOf({ contact: 'bounce', step: 0.5, bodies });
    const before = run.totals().energy;
    expect(run.runTo(100).totals().energy).toBeCloseTo(before, 9);
    expect(run.events.length).toBeGreaterThan(15);
  });

  it.each([
    [25, 0.3],
    [400, 0.08],
  ])('keeps the energy of a gas of %i balls in a box', (count, radius) => {
    const run = sceneOf({ gravity: 0, contact: 'bounce', walls: box(1), bodies: gas(count, radius) });
    const before = run.totals().energy;
    expect(run.runTo(3).totals().energy / before).toBeCloseTo(1, 9);
    expect(run.events.filter(({ type }) => type === 'bounce').length).toBeGreaterThan(count);
  });

  it.each([
    [25, 0.3, 1e-6],
    [400, 0.08, 1e-6],
  ])('keeps the energy of %i balls under uniform gravity', (count, radius, tolerance) => {
    const run = sceneOf({ ...falling, contact: 'bounce', walls: box(1), bodies: gas(count, radius) });
    const { energy, kinetic } = run.totals();
    expect(Math.abs(run.runTo(3).totals().energy - energy) / kinetic).toBeLessThan(tolerance);
  });

  it('lets a pile settle inside the box', () => {
    const run = sceneOf({
      ...falling,
      contact: 'bounce',
      restitution: 0.3,
      step: 0.02,
      walls: box(0.3),
      bodies: gas(9, 1.1),
    });
    run.runTo(6);
    for (let a = 0; a < 9; a++) {
      expect(run.motion(a).y).toBeLessThanOrEqual(3.9 + 1e-9);
      for (let b = 0; b < a; b++) expect(run.motion(a, b).distance).toBeGreaterThan(2.19);
    }
    expect(run.totals().kinetic).toBeLessThan(1);
  });
});

describe('merging', () => {
  it('keeps mass, charge, momentum and area, and the heavier body remains', () => {
    const bodies = [
      { mass: 1, charge: 2, x: -50, y: 0, vx: 4000, radius: 0.3 },
      { mass: 3, charge: -0.5, x: 0, y: 0, radius: 0.4 },
    ];
    const run = sceneOf({ gravity: 0, contact: 'merge', step: 1, bodies }).runTo(1);
    const { count, id, mass, charge, radius } = run.bodies;
    expect([count, id[0], mass[0], charge[0], radius[0]]).toEqual([1, 1, 4, 1.5, 0.5]);
    expect(run.motion(0)).toMatchObject({ x: expect.closeTo(987.5, 9), vx: 1000 });
  });

  it('spares a low orbit whose chord would cut through the planet', () => {
    const bodies = [
      { mass: 1, x: 0, y: 0, radius: 0.999 },
      { mass: 0, x: 1, y: 0, vy: 1 },
    ];
    expect(sceneOf({ contact: 'merge', step: 3, bodies }).runTo(30).events).toEqual([]);
  });

  it('gathers a thousand bodies at one place into one', () => {
    const recipes = [{ kind: 'disc', count: 1000, mass: 1, outerRadius: 0, bodyRadius: 1, vx: 2 }];
    const run = sceneOf({ contact: 'merge', bodies: [], recipes }).runTo(0.05);
    expect(run.bodies.count).toBe(1);
    expect(run.totals().momentumX).toBeCloseTo(2, 12);
  });
});
