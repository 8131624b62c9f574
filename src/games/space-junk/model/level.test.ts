import { expect, test } from 'vitest';
import { levelWith } from '../testing.ts';
import { bodyName } from './names.ts';
import { start } from './start.ts';

test.each([
  [{ groups: Array(2).fill({ kind: 'junk', count: 6000 }) }, 'at most 12000 bodies'],
  [{ groups: [{ kind: 'chargedHealth', count: 201 }] }, 'at most 200 charged'],
  [{ belt: { seconds: 5 } }, 'beyond the inner edge'],
  [{ bodies: [{ kind: 'ship' }] }, 'must be one of'],
])('%j is refused', (fields, message) => {
  expect(() => levelWith(fields)).toThrow(message);
});

test('no two bodies share a name, whatever the level calls them', () => {
  const names = ['Io', 'Io', 'ship', 'planet 2', 'sun', ''];
  const level = levelWith({
    bodies: [...names.map((name) => ({ kind: 'planet', name })), { kind: 'sun' }, { kind: 'sun' }],
  });
  const state = start(level, 1);
  expect(Array.from({ length: 9 }, (_, index) => bodyName(level, state, index)).join()).toBe(
    'ship,Io,planet 2,planet 3,planet 4,planet 5,planet 6,sun,sun 8',
  );
});
