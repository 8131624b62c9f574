import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readNumber, writeNumber } from './number-text.ts';

test.each([
  ['1.5', 1.5],
  ['1,5', 1.5],
  [' −0,25 ', -0.25],
  [',5', 0.5],
  ['7.', 7],
  ['0,125', 0.125],
  ['1234,567', 1234.567],
  ['1.000', 1],
  ['5.97e24', 5.97e24],
  ['5,972E+24', 5.972e24],
  ['6.67 × 10^-11', 6.67e-11],
  ['−6.67\u00a0×\u00a010⁻¹¹', -6.67e-11],
  ['12 000', 12000],
  ['12\u202f000,5', 12000.5],
  ['1,000,000', 1e6],
  ['1.000.000', 1e6],
  ['1,234.5', 1234.5],
  ['1.234,5', 1234.5],
  ['-0', 0],
])('%j is %d', (text, value) => {
  expect(readNumber(text)).toEqual({ value });
});

test('a comma that could mark thousands or decimals is refused with both meanings', () => {
  expect(readNumber('1,500')).toEqual({ problem: 'could mean 1500 or 1.5: type one of those' });
  expect(readNumber('-12,345')).toEqual({ problem: 'could mean -12345 or -12.345: type one of those' });
});

test.each(['abc', '1,2,3', '1.2.3', '0x1F', '12 px', 'Infinity', '1 2', '1e5e5', '--1', '5²'])(
  '%j is no number',
  (text) => {
    expect(readNumber(text)).toMatchObject({
      problem: expect.stringContaining('must be a number'),
      unfinished: false,
    });
  },
);

test('a number past the largest is refused', () => {
  expect(readNumber('1e999')).toEqual({ problem: 'is too large' });
});

test('no error shows while a number is still being typed', () => {
  for (const text of ['-5.97e-24', '-,5', '6 x 10^-3']) {
    for (let length = 0; length <= text.length; length++) {
      const reading = readNumber(text.slice(0, length));
      expect('value' in reading || reading.unfinished, text.slice(0, length)).toBe(true);
    }
  }
});

test('every number is written so that it reads back exactly', () => {
  fc.assert(
    fc.property(fc.double({ noNaN: true, noDefaultInfinity: true }), (value) => {
      expect(readNumber(writeNumber(value))).toEqual({ value: value + 0 });
    }),
    { numRuns: 2000 },
  );
  expect([5.97e24, 1500, 1e-9, 0.001, 4294967295, 3e8].map(writeNumber).join(' ')).toBe(
    '5.97e24 1500 1e-9 0.001 4294967295 3e8',
  );
});
