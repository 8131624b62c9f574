import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatNumber, formatQuantity, roundDown } from './numbers.ts';

const plain = (text) => text.replaceAll('\u00a0', ' ');

test('numbers read as a textbook prints them', () => {
  const shown = [0, -0, -0.25, 6.283185, 999_999.9, 5.972e24, -1.6e-19, 0.00099999999, Number.NaN];
  expect(shown.map((value) => plain(formatNumber(value)))).toEqual([
    '0',
    '0',
    '−0.25',
    '6.2832',
    '1 × 10⁶',
    '5.972 × 10²⁴',
    '−1.6 × 10⁻¹⁹',
    '0.001',
    '–',
  ]);
  expect([formatQuantity(45, '°'), plain(formatQuantity(2, 'AU')), formatQuantity(0.5, '')]).toEqual([
    '45°',
    '2 AU',
    '0.5',
  ]);
});

test('a round number is 1, 2 or 5 times a power of ten, and the largest that fits', () => {
  fc.assert(
    fc.property(fc.double({ min: 1e-40, max: 1e40, noNaN: true }), (value) => {
      const round = roundDown(value);
      expect(round.toExponential()).toMatch(/^[125]e/);
      expect(round).toBeLessThanOrEqual(value);
      expect(round * 2.5).toBeGreaterThanOrEqual(value * (1 - 1e-15));
    }),
  );
});
