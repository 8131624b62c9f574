import { expect, it } from 'vitest';
import { inputsDown, tapFinder } from './pad-inputs.ts';

const pad = (id, axes, down = -1) => ({ id, axes, buttons: [0, 1].map((i) => ({ pressed: i === down })) });

it('reads a D-pad that is sent as one axis, with its diagonals', () => {
  expect([9 / 7, -1, -5 / 7, 1 / 7, 1, 23 / 7].map((value) => inputsDown(pad('hat', [value])))).toEqual([
    [],
    ['hat 0 up'],
    ['hat 0 up', 'hat 0 right'],
    ['hat 0 down'],
    ['hat 0 up', 'hat 0 left'],
    [],
  ]);
});

it.each([
  ['a trigger that rests at −1', [-1, 0, 1, 0, -1]],
  ['a trigger that reads 0 until it is first pulled', [0, 1, -1, -1]],
])('finds one tap of %s', (_name, values) => {
  const find = tapFinder();
  expect(values.flatMap((value) => find(inputsDown(pad('trigger', [value]))) ?? [])).toEqual(['axis 0 +']);
});

it('takes no button that was down already for a tap', () => {
  const find = tapFinder();
  expect([0, -1, 1, -1].flatMap((down) => find(inputsDown(pad('plain', [], down))) ?? [])).toEqual([
    'button 1',
  ]);
});
