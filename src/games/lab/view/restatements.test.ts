import fc from 'fast-check';
import { expect, test } from 'vitest';
import { presetOf } from '../../../../test/lab-scenes.ts';
import { withEdits } from '../../../core/paths.ts';
import { notationAt } from './field-units.ts';
import { restatements } from './restatements.ts';

const { scene } = presetOf('kepler-areas');
const planet = ['bodies', 1];
const valuesOf = ({ fields }) => Object.fromEntries(fields.map(({ name, value }) => [name, value]));

test('the editor shows km and y up, and stores what the file means', () => {
  const vy = notationAt(scene, [...planet, 'vy']);
  expect([vy.unit, vy.write(scene.bodies[1].vy)]).toEqual(['km/s', '59.56938']);
  expect(notationAt(scene, [...planet, 'y']).read('2 AU').value).toBeCloseTo(-2, 14);
  const asInFile = notationAt({ ...scene, view: { ...scene.view, numbers: 'file' } }, [...planet, 'vy']);
  expect([asInFile.unit, asInFile.write(-2)]).toEqual(['AU/yr', '-2']);
});

test('a body that moves up the screen has a direction of 90°', () => {
  const [bySpeed] = restatements(scene, planet);
  expect(valuesOf(bySpeed)).toEqual({ speed: 12.5663706144, direction: 90 });
  expect(withEdits(scene, bySpeed.edits({ speed: 2, direction: 180 })).bodies[1]).toMatchObject({
    vx: -2,
    vy: 0,
  });
});

test('an orbit that is entered reads back the same', () => {
  const whole = (min, max) => fc.integer({ min, max });
  const orbit = fc.record({
    around: fc.constant('0'),
    turn: fc.constantFrom('clockwise', 'anticlockwise'),
    a: whole(1, 30),
    e: whole(1, 95).map((percent) => percent / 100),
    periapsisAngle: whole(0, 359),
    trueAnomaly: whole(0, 359),
  });
  fc.assert(
    fc.property(orbit, (values) => {
      const edited = withEdits(scene, restatements(scene, planet)[1].edits(values));
      expect(valuesOf(restatements(edited, planet)[1])).toEqual(values);
    }),
  );
});
