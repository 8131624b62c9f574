import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UNITS } from '../../games/lab/model/units.ts';
import { axisOf, cellOf, fitLine, shownTrials, slopeUnit, trialsCsv, trialsIn, unitsKey } from './trials.ts';

const units = { ...UNITS.astronomical, numbers: 'scene' };
const trial = (fields) => ({
  scene: 'Kepler',
  body: 'A',
  units: unitsKey(units),
  taken: 1,
  values: {},
  ...fields,
});

test('the fit recovers a line at the scale of nuclei or of galaxies', () => {
  fc.assert(
    fc.property(fc.integer({ min: -30, max: 40 }), fc.integer({ min: -30, max: 40 }), (xPower, yPower) => {
      const [xUnit, yUnit] = [10 ** xPower, 10 ** yPower];
      const { slope, intercept, rSquared } = fitLine(
        [1, 2, 5].map((x) => ({ x: x * xUnit, y: (3 * x - 2) * yUnit })),
      );
      expect([(slope * xUnit) / yUnit, intercept / yUnit, rSquared]).toEqual(
        [3, -2, 1].map((value) => expect.closeTo(value, 10)),
      );
    }),
  );
});

test('a scatter lowers R², and points at one x have no line', () => {
  expect(fitLine([0, 2, 1, 3].map((y, x) => ({ x, y }))).rSquared).toBeCloseTo(0.64, 12);
  expect(fitLine([1, 1 + 1e-15].map((x, y) => ({ x, y })))).toBeUndefined();
  expect(fitLine([])).toBeUndefined();
});

test('powers carry into the units of the axes and the slope', () => {
  const axis = (name, power) => axisOf({ name, power }, shownTrials([], units).unitOf);
  expect(slopeUnit(axis('semiMajorAxis', 3), axis('lap', 2))).toBe('yr²/AU³');
  expect(slopeUnit(axis('distance', -1), axis('speed', 2))).toBe('(AU/yr)²/AU⁻¹');
  expect(slopeUnit(axis('speed', 1), axis('distance', 1))).toBe('AU/(AU/yr)');
  expect(slopeUnit(axis('time', 1), axis('speed', 1))).toBe('(AU/yr)/yr');
  expect(axis('lap', 'log')).toEqual({ label: 'log₁₀(T in yr)', unit: '' });
});

test('a cell without a value is empty, never NaN or infinite', () => {
  const row = trial({ values: { x: -4, y: 0 } });
  const cells = [
    ['x', 2],
    ['x', 0.5],
    ['x', 'log'],
    ['y', -1],
    ['lap', 1],
  ].map(([name, power]) => cellOf(row, { name, power }));
  expect(cells).toEqual([16, undefined, undefined, undefined, undefined]);
  expect(cellOf(trial({ values: { lap: 1 - 1e-11 } }), { name: 'lap', power: 'log' })).toBe(0);
});

test('a table holds only sound rows in its own units, oldest first', () => {
  const stored = [trial({ taken: 2 }), trial({ units: 'm s kg C' }), 'damaged', trial({ taken: 1 })];
  expect(
    trialsIn(
      stored.map((json, id) => ({ id, json })),
      units,
    ).map(({ id }) => id),
  ).toEqual([3, 0]);
});

test('its CSV names the units and keeps names as text', () => {
  const rows = [
    trial({ body: '=1+1', values: { mass: 1e-12, lap: 0.1 + 0.2 } }),
    trial({ body: 'a, b', values: { mass: -1 } }),
  ];
  expect(trialsCsv(rows, units).split('\n')).toEqual([
    '\uFEFFScene,Body,Mass in M☉,"Period, timed in yr"',
    `Kepler,"'=1+1",1e-12,0.30000000000000004`,
    'Kepler,"a, b",-1,',
    '',
  ]);
});

test('rows that are stored in AU with y down are shown and saved in school units with y up', () => {
  const rows = [trial({ values: { y: -1, lap: 0.5 } }), trial({ values: { y: 0.001 } })];
  const [titles, first, second] = trialsCsv(rows, UNITS.astronomical)
    .split('\n')
    .map((line) => line.split(','));
  expect(titles.slice(2).join()).toBe('Position y in million km,"Period, timed in days"');
  expect([first[2], first[3], second[2]].map(Number)).toEqual(
    [149.598, 182.628, -0.1496].map((value) => expect.closeTo(value, 3)),
  );
  expect(trialsCsv(rows, { ...units, numbers: 'file' })).toContain(
    'Position y (down) in AU,"Period, timed in yr"\nKepler,A,-1,0.5',
  );
});
