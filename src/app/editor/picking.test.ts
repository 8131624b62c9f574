import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distance } from '../../core/geometry.ts';
import { fineStep, gridStep, handleSpot, isInBox, objectAt, roundTo, tidy } from './picking.ts';

const object = (label, x, shape) => ({ label, x, y: 0, shape, path: [label], handles: [] });
const moon = object('moon', 20, { radius: 3 });
const sun = object('sun', 0, { radius: 50 });
const belt = object('belt', 0, { radius: 200, innerRadius: 150 });
const slab = object('slab', 175, { width: 20, height: 10 });

test.each([
  [20, 'moon'],
  [25, 'moon'],
  [-20, 'sun'],
  [54, 'sun'],
  [100, undefined],
  [-175, 'belt'],
  [183, 'slab'],
])('a press at x = %d picks %s, in any order of drawing', (x, label) => {
  const objects = [moon, sun, belt, slab];
  for (const order of [objects, objects.toReversed()])
    expect(objectAt(order, { x, y: 0 }, 6)?.label).toBe(label);
});

test('a box round the middle of a ring leaves the ring out', () => {
  const box = { x: -60, y: -60, width: 120, height: 120 };
  expect([moon, sun, belt, slab].filter((each) => isInBox(each, box))).toEqual([moon, sun]);
});

test('handles never cover their object’s centre or each other', () => {
  const still = { ...sun, handles: [0, 1].map(() => ({ x: 0, y: 0 })) };
  const [first, second] = still.handles.map((handle) => handleSpot(still, handle, 1));
  expect(Math.min(distance(first, still), distance(second, still), distance(first, second))).toBeGreaterThan(
    20,
  );
});

test('steps suit the zoom, from nuclei to galaxies', () => {
  fc.assert(
    fc.property(fc.double({ min: -25, max: 25, noNaN: true }), (power) => {
      const scale = 10 ** power;
      expect(gridStep(scale) * scale).toSatisfy((px) => px > 13.9 && px < 35.1);
      expect(fineStep(scale) * scale).toSatisfy((px) => px > 0.3 && px < 3.2);
    }),
  );
  expect([roundTo(0.31, 0.1), roundTo(-0.01, 0.1), roundTo(1.496e11, 5e9)]).toEqual([0.3, 0, 1.5e11]);
});

test('tidying keeps a small move of a large number, and an unmoved one exactly', () => {
  expect(tidy(149_597_870_700 + 1200, 149_597_870_700)).toBe(149_597_871_900);
  expect(tidy(Math.PI + 100 - 100, Math.PI)).toBe(Math.PI);
});

test('a slanting bar is picked along its length, not in the corners of its box', () => {
  const bar = object('bar', 0, { radius: 10, toEnd: { x: 100, y: -100 } });
  const picks = (x, y) => objectAt([bar], { x, y }, 2) === bar;
  expect([picks(0, 0), picks(-90, 100), picks(107, -107)]).toEqual([true, true, true]);
  expect([picks(80, 80), picks(10, 10), picks(110, -110)]).toEqual([false, false, false]);
});

test('a dragged number is round in the unit that it is shown in', () => {
  const millionKmInAu = 1 / 149.5978707;
  expect(tidy(0.1, 1, millionKmInAu) / millionKmInAu).toBeCloseTo(14.9598, 10);
  expect(tidy(15 * millionKmInAu, 1, millionKmInAu) / millionKmInAu).toBeCloseTo(15, 10);
});
