import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { addBody, createBodies } from './bodies.ts';
import { electricFieldAt, gravityAt } from './field.ts';
import { lagrangePoints } from './lagrange.ts';
import { orbitOf, primaryOf } from './orbit.ts';
import { centreOfMass, totals } from './totals.ts';

const laws = { gravity: 2, coulomb: 3, uniformGravityX: 0, uniformGravityY: 0 };
const near = (values) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, expect.closeTo(value, 10)]));

function bodiesOf(...list) {
  const bodies = createBodies();
  for (const values of list) addBody(bodies, values);
  return bodies;
}

it('totals and the centre of mass of a worked example', () => {
  const bodies = bodiesOf(
    { mass: 1, charge: 2, y: 4, vx: 2 },
    { mass: 3, charge: 2, x: 3, vy: -1 },
    { x: 9, vx: 9 },
  );
  expect(totals(bodies, { ...laws, uniformGravityY: 10 })).toEqual(
    near({
      mass: 4,
      kinetic: 3.5,
      potential: -38.8,
      energy: -35.3,
      momentumX: 2,
      momentumY: -3,
      angularMomentum: -17,
    }),
  );
  expect(centreOfMass(bodies)).toEqual({ mass: 4, x: 2.25, y: 1, vx: 0.5, vy: -0.75 });
  expect(centreOfMass(createBodies())).toEqual({ mass: 0, x: 0, y: 0, vx: 0, vy: 0 });
});

describe('fields', () => {
  const star = bodiesOf({ mass: 8, charge: 8, radius: 2 });

  it('are inverse-square outside a body, and fall to zero inside it', () => {
    expect(gravityAt(star, laws, { x: 4, y: 0 })).toEqual(near({ x: -1, y: 0, potential: -4 }));
    expect(gravityAt(star, laws, { x: 0, y: 1 })).toEqual(near({ x: 0, y: -2, potential: -11 }));
    expect(electricFieldAt(star, laws, { x: 4, y: 0 })).toEqual(near({ x: 1.5, y: 0, potential: 6 }));
  });

  it('include uniform gravity', () => {
    const field = gravityAt(star, { ...laws, uniformGravityX: 5 }, { x: 4, y: 0 });
    expect(field).toEqual(near({ x: 4, y: 0, potential: -24 }));
  });
});

describe('orbits', () => {
  it('gives the elements of an ellipse about a moving primary', () => {
    const bodies = bodiesOf({ mass: 0.4, vy: 7 }, { mass: 0.1, y: 0.5, vx: -Math.sqrt(3), vy: 7 });
    expect(orbitOf(bodies, laws, 1, 0)).toMatchObject(
      near({
        semiMajorAxis: 1,
        eccentricity: 0.5,
        periapsis: 0.5,
        apoapsis: 1.5,
        period: 2 * Math.PI,
        periapsisAngle: Math.PI / 2,
      }),
    );
  });

  it('has no period when unbound, and no orbit when the two repel', () => {
    expect(orbitOf(bodiesOf({ mass: 1 }, { x: 1, vy: 3 }), laws, 1, 0)).toMatchObject({
      period: Infinity,
      periapsis: 1,
    });
    expect(
      orbitOf(bodiesOf({ mass: 1, charge: 1 }, { mass: 1, charge: 1, x: 1 }), laws, 1, 0),
    ).toBeUndefined();
  });

  it('has the Moon orbit the Earth, and the Earth the Sun', () => {
    const bodies = bodiesOf({ mass: 1 }, { mass: 3e-6, x: 1 }, { mass: 3.7e-8, x: 1.00257 });
    expect([primaryOf(bodies, 2), primaryOf(bodies, 1), primaryOf(bodiesOf({ mass: 1 }), 0)]).toEqual([
      1, 0, -1,
    ]);
  });
});

it('gravity and the centrifugal force balance at five distinct Lagrange points', () => {
  fc.assert(
    fc.property(fc.double({ min: 1e-7, max: 100, noNaN: true }), (mass) => {
      const bodies = bodiesOf({ mass: 1, x: 1 }, { mass, x: 4, y: 4 });
      const centre = centreOfMass(bodies);
      const turnRateSquared = (laws.gravity * (1 + mass)) / 125;
      const points = lagrangePoints(bodies, 0, 1);
      expect(new Set(points.map(({ x }) => x.toFixed(3))).size).toBe(5);
      for (const point of points) {
        const { x, y } = gravityAt(bodies, laws, point);
        expect(x + turnRateSquared * (point.x - centre.x)).toBeCloseTo(0, 9);
        expect(y + turnRateSquared * (point.y - centre.y)).toBeCloseTo(0, 9);
      }
    }),
  );
});
