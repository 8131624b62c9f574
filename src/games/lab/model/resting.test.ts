import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { energyError, faultOf, pileOf, sceneOf } from '../../../../test/lab-scenes.ts';
import { createRandom, randomBetween } from '../../../core/random.ts';
import { contactForces } from './contact-forces.ts';

const some = fc.constantFrom;
const close = (value, digits = 9) => expect.closeTo(value, digits);
const onFloor = (bodies, walls = {}, rules = {}) =>
  sceneOf({
    gravity: 0,
    uniformGravityY: 10,
    contact: 'bounce',
    walls: { left: -50, top: -50, right: 50, bottom: 0, ...walls },
    bodies,
    ...rules,
  });

describe('many impacts at once, or in one step', () => {
  it.each(['auto', 'leapfrog'])('a fast ball among 64 others meets every wall under %s', (integrator) => {
    expect(faultOf('fast-ball', { integrator }).runTo(1).motion(0).x).toBeCloseTo(1, 8);
  });

  it('a ball that strikes two at once sends them off alike, in any direction', () => {
    fc.assert(
      fc.property(fc.nat(359), (degrees) => {
        const [cos, sin] = [Math.cos, Math.sin].map((part) => part((degrees * Math.PI) / 180));
        const turned = (x, y) => [x * cos - y * sin, x * sin + y * cos];
        const bodies = faultOf('symmetric-hit').scene.bodies.map((body) => {
          const [[x, y], [vx, vy]] = [turned(body.x, body.y), turned(body.vx, body.vy)];
          return { ...body, x, y, vx, vy };
        });
        const run = faultOf('symmetric-hit', { bodies }).runTo(5);
        const expected = [turned(-0.2, 0), turned(0.6, -0.2 * Math.sqrt(3)), turned(0.6, 0.2 * Math.sqrt(3))];
        expect([0, 1, 2].map((body) => [run.motion(body).vx, run.motion(body).vy])).toEqual(
          expected.map((velocity) => velocity.map((part) => close(part))),
        );
      }),
      { numRuns: 20, examples: [[0]] },
    );
  });

  it.each([4, 40])('a row of %i touching balls passes a blow to its last one', (count) => {
    const row = Array.from({ length: count }, (_, x) => ({ mass: 1, x, y: 0, radius: 0.5 }));
    const { bodies } = sceneOf({
      gravity: 0,
      contact: 'bounce',
      bodies: [{ ...row[0], x: -2, vx: 1 }, ...row],
    }).runTo(2);
    expect([...bodies.vx.slice(0, count + 1)]).toEqual([...row.map(() => close(0)), close(1)]);
  });

  it('a light ball between a wall and one 1e10 times as heavy stays there, and counts out π', () => {
    const run = faultOf('heavy-and-light');
    run.runTo(10, () => expect(run.motion(1, 0).x).toBeGreaterThan(1 - 1e-9));
    expect(run.events).toHaveLength(314_159);
  });
});

describe('bodies that touch', () => {
  it('keep their angular momentum and energy as they circle each other 30 times', () => {
    fc.assert(
      fc.property(some(0, 0.5, 1), some(1, 3, 100), some(0.01, 0.7), (restitution, mass, step) => {
        const speed = 0.6 * Math.sqrt(1 + mass);
        const bodies = [
          { mass, x: 0, y: 0, vy: -speed / mass / (1 + 1 / mass), radius: 0.6 },
          { mass: 1, x: 1, y: 0, vy: speed / (1 + 1 / mass), radius: 0.4 },
        ];
        const run = sceneOf({ contact: 'bounce', restitution, step, bodies });
        const before = run.totals().angularMomentum;
        expect(energyError(run, (60 * Math.PI) / speed)).toBeLessThan(1e-6);
        expect(run.totals().angularMomentum / before).toBeCloseTo(1, 11);
        expect(run.motion(1, 0).distance).toBeCloseTo(1, 6);
      }),
      { numRuns: 4 },
    );
  });

  it('collide elastically while they slide on a floor', () => {
    const run = onFloor([
      { mass: 1, x: 0, y: -0.5, vx: 0.02, radius: 0.5 },
      { mass: 1, x: 1.01, y: -0.5, radius: 0.5 },
    ]).runTo(1);
    expect([run.motion(0).vx, run.motion(1).vx]).toEqual([close(0), close(0.02)]);
  });

  it('slide to a stop in v² / 2μg', () => {
    const run = onFloor([{ mass: 2, x: 0, y: -0.5, vx: 4, radius: 0.5 }], { friction: 0.5 }).runTo(2);
    expect(run.motion(0)).toMatchObject({ x: close(1.6, 3), speed: close(0) });
  });

  it.each([1, 1000])('bear the weight of one %i times as heavy, and say so', (mass) => {
    const run = onFloor([
      { mass: 1, x: 0, y: -0.5, radius: 0.5 },
      { mass, x: 0, y: -1.5, radius: 0.5 },
    ]).runTo(1);
    expect(run.motion(1)).toMatchObject({ y: close(-1.5, 6), speed: close(0, 6) });
    expect([...contactForces(run.scene, run.state).y]).toEqual([close(-10, 4), close(-10 * mass, 4)]);
  });

  it('are followed from a real height on a real planet', () => {
    const earth = { mass: 5.972e24, x: 0, y: 0, radius: 6.371e6, pinned: true };
    const ball = { mass: 1, x: 0, y: -6.371e6 - 5.1, radius: 0.1 };
    const run = sceneOf({
      gravity: 6.6743e-11,
      contact: 'bounce',
      restitution: 0.5,
      step: 0.5,
      bodies: [earth, ball],
    });
    expect(-run.runTo(1.5).motion(1).y - 6.371e6 - 0.1).toBeCloseTo(1.25, 2);
    expect(run.runTo(5).motion(1)).toMatchObject({ y: close(-6.371e6 - 0.1, 4), speed: close(0, 6) });
  });
});

describe('a pile', () => {
  it('of 200 falls in, comes to rest and keeps its height', () => {
    const pile = pileOf(faultOf('pile-200').runTo(10));
    expect(pile.height).toBeGreaterThan(6.9);
    expect(pile.overlap).toBeLessThan(0.02);
    expect(pile.speed).toBeLessThan(0.005);
  });

  it('of 1,000 comes to rest, and overlaps by under 2% of a radius', () => {
    const random = createRandom(1);
    const bodies = Array.from({ length: 1000 }, (_, i) => {
      const row = Math.floor(i / 40);
      return {
        mass: randomBetween(random, 0.5, 2),
        x: 0.2 + 0.4 * (i % 40) + 0.2 * (row % 2),
        y: -0.21 - 0.35 * row,
        radius: 0.2,
      };
    });
    const pile = pileOf(
      onFloor(bodies, { left: 0, right: 16.2, restitution: 0.3 }, { restitution: 0.3 }).runTo(1.5),
    );
    expect(pile.overlap).toBeLessThan(0.02);
    expect(pile.speed).toBeLessThan(0.005);
  });

  it('of rubble pulls itself together, and keeps its momentum and angular momentum', () => {
    const bodies = Array.from({ length: 36 }, (_, i) => {
      const [x, y] = [(i % 6) - 2.5 + 0.01 * (i % 5), Math.floor(i / 6) - 2.5];
      return { mass: 1, x, y, vx: -0.2 * y, vy: 0.2 * x, radius: 0.45 };
    });
    const run = sceneOf({ contact: 'bounce', restitution: 0.3, bodies });
    const before = run.totals();
    const after = run.runTo(3).totals();
    expect(after.momentumX).toBeCloseTo(before.momentumX, 9);
    expect(after.angularMomentum / before.angularMomentum).toBeCloseTo(1, 3);
    expect(after.energy).toBeLessThan(before.energy);
    for (let a = 0; a < 36; a++)
      for (let b = 0; b < a; b++) expect(run.motion(a, b).distance).toBeGreaterThan(0.9 - 0.009);
  });
});
