import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { netForce, relativeErrors, sampleExactly } from '../../bench/accuracy.ts';
import { drawScene, SCENE_NAMES } from '../../bench/scenes.ts';
import { addBody, createBodies } from './bodies.ts';
import { accelerations, mutualEnergy } from './forces.ts';

const law = { gravity: 1e6, coulomb: 1e6 };

function solve(bodies, constants = law) {
  const ax = new Float64Array(bodies.count).fill(Number.NaN);
  const ay = new Float64Array(bodies.count).fill(Number.NaN);
  accelerations(bodies, constants, ax, ay);
  return { ax, ay };
}

function errorsOf(bodies, { ax, ay }, constants = law) {
  return relativeErrors(sampleExactly(bodies, constants, 1000), (i) => ({ x: ax[i], y: ay[i] }));
}

function expectAccurate(bodies, constants = law) {
  const found = solve(bodies, constants);
  expect([...found.ax, ...found.ay].every(Number.isFinite)).toBe(true);
  const { rms, p99 } = errorsOf(bodies, found, constants);
  expect(rms).toBeLessThan(1e-3);
  expect(p99).toBeLessThan(1e-2);
  if (!bodies.held.includes(1)) expect(netForce(bodies, found.ax, found.ay)).toBeLessThan(1e-12);
}

function changed(change, count = 1200) {
  const bodies = drawScene('disc', count, 7);
  for (let i = 0; i < count; i++) change(bodies, i);
  return bodies;
}

const whole = (min, max) => fc.integer({ min, max });
const smallScene = fc
  .array(
    fc.record({
      x: whole(-60, 60),
      y: whole(-60, 60),
      mass: fc.constantFrom(0, 0.001, 0.05, 5, -2),
      radius: whole(1, 20),
      charge: fc.constantFrom(0, 0.015, -0.03),
      held: whole(0, 1),
    }),
    { maxLength: 50, size: 'max' },
  )
  .map((list) => {
    const bodies = createBodies();
    for (const body of list) {
      addBody(bodies, { ...body, held: body.mass < 0 ? 1 : body.held, charge: body.mass ? body.charge : 0 });
    }
    return bodies;
  });

describe('accelerations', () => {
  it('follows the force law to rounding in a small scene', () => {
    fc.assert(
      fc.property(smallScene, (bodies) => {
        const { ax, ay } = solve(bodies);
        for (const { index, exact } of sampleExactly(bodies, law, bodies.count)) {
          expect(Math.hypot(ax[index] - exact.x, ay[index] - exact.y)).toBeLessThan(1e-8);
        }
      }),
    );
  });

  it.each(SCENE_NAMES.flatMap((name) => [300, 1000, 5000].map((count) => [name, count])))(
    'meets the error bounds on %s with %i bodies',
    (name, count) => expectAccurate(drawScene(name, count, count)),
  );

  it('stays well inside the bound where the pulls of several clumps nearly cancel', () => {
    const bodies = drawScene('clumps', 10_000, 2);
    const { ax, ay } = solve(bodies);
    const { rms } = relativeErrors(sampleExactly(bodies, law, 2000), (i) => ({ x: ax[i], y: ay[i] }));
    expect(rms).toBeLessThan(2e-4);
  });

  it('softens every overlapping pair, however many cells lie between them', () => {
    expectAccurate(changed(({ radius }, i) => (radius[i] = i % 200 ? 15 : 400)));
  });

  it.each([600, 5000])('sums a heap of bodies of radius %i, most or all of which overlap', (size) => {
    expectAccurate(changed(({ radius }, i) => (radius[i] = i === 3 ? 0.9 * size : size)));
  });

  it.each([0, 10])('handles 1,000 particles of radius %i at one point', (size) => {
    const bodies = drawScene('disc', 500, 1);
    for (let i = 0; i < 1000; i++) addBody(bodies, { x: 123.4, y: -56.7, mass: 0.0002, radius: size });
    expectAccurate(bodies);
  });

  it('keeps its accuracy in a tight swarm, where a distant sun hides no error', () => {
    const bodies = drawScene('disc', 1200, 7);
    addBody(bodies, { x: 1e5, mass: 1 });
    addBody(bodies, { x: -1e8, mass: 0.0002 });
    expectAccurate(bodies);
  });

  it('handles one body very far away', () => {
    expectAccurate(changed(({ x }, i) => (x[i] = i === 0 ? 1e20 : x[i])));
  });

  it('handles bodies on one line, at distances that halve again and again', () => {
    const bodies = createBodies();
    for (let i = 0; i < 400; i++) addBody(bodies, { x: 0.9 ** i, mass: 1 });
    expectAccurate(bodies);
  });

  it('lets massless bodies feel gravity and exert none', () => {
    expectAccurate(changed(({ mass, x }, i) => (mass[i] = x[i] > 0 || i % 3 ? 0 : mass[i])));
  });

  it('lets held bodies, negative ones too, pull without being pulled', () => {
    const bodies = changed(({ mass, held }, i) => {
      held[i] = +(i % 10 === 0);
      if (i % 20 === 0) mass[i] *= -1;
    });
    expectAccurate(bodies);
    expect(solve(bodies).ax[10]).toBe(0);
  });

  it.each([
    ['a few charges', (i) => (i % 100 ? 0 : 0.015)],
    ['many charges of one sign', () => -0.015],
    ['many charges of both signs', (i) => (i % 2 ? 0.015 : -0.015)],
  ])('handles %s', (_, chargeOf) => {
    expectAccurate(changed(({ charge }, i) => (charge[i] = chargeOf(i))));
  });

  it.each([1e-18, 1e19])('keeps its accuracy with lengths scaled by %d', (scale) => {
    const bodies = changed(({ x, y, mass }, i) => {
      x[i] *= scale;
      y[i] *= scale;
      mass[i] *= scale * scale;
    });
    expectAccurate(bodies, { gravity: 6.67e-11, coulomb: 0 });
  });

  it('gives the same bits whatever it worked on before', () => {
    const bodies = drawScene('clumps', 700, 3);
    const first = solve(bodies);
    solve(changed(({ charge }, i) => (charge[i] = (i % 3) - 1), 3000));
    mutualEnergy(drawScene('sun and debris', 900, 4), law);
    expect(solve(bodies)).toEqual(first);
  });
});

describe('mutualEnergy', () => {
  it('has the force as its slope, inside contact and out', () => {
    fc.assert(
      fc.property(smallScene, (bodies) => {
        fc.pre(bodies.count > 0 && !bodies.held[0]);
        const force = bodies.mass[0] * solve(bodies).ax[0];
        const nudge = 1e-4;
        bodies.x[0] += nudge;
        const ahead = mutualEnergy(bodies, law);
        bodies.x[0] -= 2 * nudge;
        const slope = (ahead - mutualEnergy(bodies, law)) / (2 * nudge);
        expect(Math.abs(slope + force)).toBeLessThan(1e-4 * Math.abs(force) + 0.1);
      }),
    );
  });

  it.each([10, 600, 5000])('agrees with the sum over pairs, with a sun, charges and radius %i', (size) => {
    const bodies = changed(({ mass, radius, charge }, i) => {
      radius[i] = size;
      charge[i] = i % 3 ? 0.0001 : -0.0001;
      if (i === 5) mass[i] = 0.1;
    });
    const { count, x, y, mass, charge } = bodies;
    let exact = 0;
    for (let i = 0; i < count; i++) {
      for (let j = 0; j < i; j++) {
        const d = Math.hypot(x[i] - x[j], y[i] - y[j]);
        const shape = d > 2 * size ? 1 / d : (12 * size ** 2 - d * d) / (16 * size ** 3);
        exact += 1e6 * (charge[i] * charge[j] - mass[i] * mass[j]) * shape;
      }
    }
    expect(Math.abs(mutualEnergy(bodies, law) / exact - 1)).toBeLessThan(1e-5);
  });
});
