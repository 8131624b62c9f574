import { h } from 'preact';
import { expect, test } from 'vitest';
import { rich } from './rich.tsx';

test('elements take their places, and tags in a user’s text stay text', () => {
  const key = h('kbd', null);
  const b = (text) => `[${text}]`;
  const parts = rich('{name}: press {key} to <b>fire</b> {count} times', {
    name: '<b>x</b>',
    key,
    b,
    count: 2,
  });
  expect(parts.filter(Boolean)).toEqual(['<b>x</b>', ': press ', key, ' to ', '[fire]', ' 2 times']);
});
