import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UNITS } from '../games/lab/model/units.ts';
import { directionOf, formatMeasure, readMeasure, vectorToward } from './measures.ts';
import { unitFor } from './units.ts';

const { astronomical, si, game } = UNITS;
const plain = (text) => text.replaceAll('\u00a0', ' ');

test.each([
  [astronomical, 'length', 0.1604, '24 million km'],
  [astronomical, 'length', 0.00257, '384000 km'],
  [astronomical, 'speed', 2 * Math.PI, '29.8 km/s'],
  [astronomical, 'speed', 0, '0 m/s'],
  [astronomical, 'time', 0.709, '259 days'],
  [astronomical, 'time', 1e5, '100000 years'],
  [astronomical, 'mass', 1, '1.99 × 10³⁰ kg'],
  [astronomical, 'acceleration', 4 * Math.PI ** 2, '5.93 mm/s²'],
  [{ ...astronomical, numbers: 'scene' }, 'speed', 2, '2 AU/yr'],
  [si, 'length', 999.99, '1 km'],
  [si, 'length', -3e-14, '−30 fm'],
  [si, 'length', 0, '0 m'],
  [si, 'time', 5520, '92 min'],
  [si, 'time', 86_164, '23.9 hours'],
  [si, 'time', 2e-21, '2 × 10⁻²¹ s'],
  [si, 'angle', 45, '45°'],
  [game, 'speed', 1500, '1500 px/s'],
])('case %# reads as it would at school', (units, measure, value, text) => {
  expect(plain(formatMeasure(units, measure, value))).toBe(text);
});

const km = { name: 'km', size: 1000 };

test.each([
  ['length', '3', 3000],
  ['length', '24 million', 24e9],
  ['length', '24 Million KM', 24e9],
  ['length', '1,5AU', 1.5 * 149_597_870_700],
  ['length', '2e3m', 2000],
  ['length', '2 x 10^3 metres', 2000],
  ['length', '2 Mm', 2e6],
  ['length', '2 µm', 2e-6],
  ['speed', '2.9 km/s', 2900],
  ['speed', '36 km per hour', 10],
  ['speed', '3 km s⁻¹', 3000],
  ['acceleration', '9.8 m/s^2', 9.8],
  ['time', '2 Days', 172_800],
  ['time', '5 ms', 0.005],
  ['mass', '5.97 × 10²⁴ kg', 5.97e24],
  ['mass', '2 Earth masses', 2 * 5.972168e24],
  ['angle', '90°', 90],
])('a %s typed as %j is %d in SI', (measure, typed, value) => {
  expect(readMeasure(si, measure, typed, km).value / value).toBeCloseTo(1, 6);
});

test.each([
  [si, 'length', '3 kg'],
  [si, 'length', '3 MM'],
  [si, 'length', '3 ms'],
  [si, 'speed', '3 km'],
  [si, 'speed', '3 m/s²'],
  [game, 'length', '3 km'],
])('case %#: a unit that does not fit is refused', (units, measure, typed) => {
  expect(readMeasure(units, measure, typed, km).problem).toContain('needs a unit that fits');
});

test('whatever is shown can be typed back', () => {
  const measures = ['length', 'time', 'mass', 'speed', 'acceleration', 'area', 'force', 'energy', 'momentum'];
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.values(UNITS)),
      fc.constantFrom(...measures),
      fc.integer({ min: -2500, max: 2500 }),
      (units, measure, power) => {
        const value = 10 ** (power / 100);
        const shown = formatMeasure(units, measure, value, 9);
        expect(
          readMeasure(units, measure, shown, unitFor(units, measure, 1)).value / value,
          shown,
        ).toBeCloseTo(1, 7);
      },
    ),
    { numRuns: 1500 },
  );
});

test('directions turn anticlockwise on screen, where a stored y points down', () => {
  expect(vectorToward(2, 90)).toEqual({ x: 0, y: -2 });
  for (const degrees of [0, 30, 180, 271]) {
    const { x, y } = vectorToward(3, degrees);
    expect(directionOf(x, y)).toBeCloseTo(degrees, 10);
  }
});
