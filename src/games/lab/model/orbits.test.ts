import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sceneOf } from '../../../../test/lab-scenes.ts';
import { directionOf } from '../../../core/measures.ts';
import { readDocument, writeDocument } from '../../../documents/files.ts';
import { model } from '../index.ts';

const sun = { name: 'Sun', mass: 1, x: 3, y: -2, vx: 0.5, vy: 0.25 };
const open = (bodies) =>
  readDocument(JSON.stringify({ format: 1, game: 'lab', gravity: 1, step: 0.01, bodies }), [model]);
const planet = (orbit, fields = {}) => ({
  name: 'Mars',
  mass: 0,
  orbit: { around: 'Sun', a: 2, ...orbit },
  ...fields,
});
const number = (min, max) => fc.double({ min, max, noNaN: true });

test('a body starts at its periapsis on the right, and goes anticlockwise on screen', () => {
  const opened = open([{ ...sun, x: 0, y: 0, vx: 0, vy: 0 }, planet({ e: 0.5 })]);
  expect(opened.level.bodies[1]).toMatchObject({
    x: 1,
    y: 0,
    vx: 0,
    vy: expect.closeTo(-Math.sqrt(1.5), 14),
  });
  expect(readDocument(writeDocument(opened), [model]).level).toEqual(opened.level);
});

test('the orbit that is measured is the one that was given', () => {
  const shape = fc.oneof(
    fc.record({ a: number(0.5, 9), e: number(0.01, 0.95) }),
    fc.record({ a: number(-9, -0.5), e: number(1.1, 4) }),
  );
  const start = fc.oneof(
    fc.record({ trueAnomaly: number(-90, 90) }),
    fc.record({ meanAnomaly: number(-400, 400) }),
  );
  fc.assert(
    fc.property(
      shape,
      start,
      number(1, 359),
      fc.boolean(),
      fc.boolean(),
      (shape, start, periapsisAngle, clockwise, pinned) => {
        const body = planet({ ...shape, ...start, periapsisAngle, clockwise }, { mass: 0.2 });
        const run = sceneOf({ bodies: [{ ...sun, pinned }, body] });
        const orbit = run.orbit(1, 0);
        expect(orbit.semiMajorAxis).toBeCloseTo(shape.a, 8);
        expect(orbit.eccentricity).toBeCloseTo(shape.e, 9);
        expect(directionOf(Math.cos(orbit.periapsisAngle), Math.sin(orbit.periapsisAngle))).toBeCloseTo(
          periapsisAngle,
          6,
        );
        expect(orbit.angularMomentum > 0).toBe(clockwise);
      },
    ),
  );
});

test('a mean anomaly is a share of the period, before or after the periapsis', () => {
  const quarter = (Math.PI / 2) * Math.sqrt(8);
  const from = (meanAnomaly) =>
    sceneOf({ step: quarter / 10, bodies: [{ ...sun, pinned: true }, planet({ e: 0.6, meanAnomaly })] });
  const [flown, placed] = [from(-30).runTo(quarter).motion(1), from(60).motion(1)];
  for (const part of ['x', 'y', 'vx', 'vy']) expect(flown[part]).toBeCloseTo(placed[part], 8);
});

test('a moon may be listed before the planet that it orbits', () => {
  const moon = { mass: 0, orbit: { around: 'Mars', a: 0.01 } };
  const orbit = sceneOf({ bodies: [moon, planet({ e: 0.1 }, { mass: 0.001 }), sun] }).orbit(0, 1);
  expect(orbit.semiMajorAxis).toBeCloseTo(0.01, 12);
});

test.each([
  [[sun, planet({ around: 'Sol' })], 'bodies[1].orbit.around names no body: "Sol".'],
  [[planet({ around: 'Mars' })], 'bodies[0].orbit.around leads back to this body.'],
  [[{ ...sun, mass: 0 }, planet({})], 'bodies[1].orbit.around names a body that does not attract'],
  [[sun, planet({ e: 1 })], 'bodies[1].orbit.e cannot be exactly 1'],
  [[sun, planet({ e: 2 })], 'bodies[1].orbit.a must be above 0'],
  [[sun, planet({ a: 1e-200 })], 'bodies[1].orbit.a puts the body'],
  [[sun, planet({ a: -1, e: 2, trueAnomaly: 170 })], 'trueAnomaly is an angle that this open orbit never'],
  [[sun, planet({}, { x: 0 })], 'bodies[1].orbit takes the place of x'],
  [[{ mass: 1, x: 0 }], 'bodies[0].y is missing.'],
])('fault %# is named', (bodies, message) => {
  expect(() => open(bodies)).toThrow(message);
});
