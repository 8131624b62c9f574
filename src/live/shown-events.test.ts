import { expect, test } from 'vitest';
import { ShownEvents } from './shown-events.ts';

const at = (...beats) => beats.map((beat) => ({ beat, key: 'pop', event: beat }));

test('running beats again gives only what was not there before', () => {
  const shown = new ShownEvents();
  expect(shown.takeNew(at(10, 14))).toEqual(at(10, 14));
  shown.doubtFrom(5);
  expect(shown.takeNew(at(7, 10, 14))).toEqual(at(7));
});

test('what a correction moves, even into the future, is not shown again', () => {
  const shown = new ShownEvents();
  shown.takeNew(at(10));
  shown.doubtFrom(5);
  expect(shown.takeNew([])).toEqual([]);
  shown.settle(12);
  expect(shown.takeNew(at(18))).toEqual([]);
  expect(shown.takeNew(at(19))).toEqual(at(19));
});
