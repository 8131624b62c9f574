import { expect, test } from 'vitest';
import { scene, still } from '../model/test-scene.ts';
import { focusOf } from './focus.ts';

const focusAmong = (...bubbles) => focusOf(scene({ startX: 200, bubbles }).state);

test('the camera leans toward the bubbles, but never far from the player', () => {
  expect(focusAmong(still(300, 100, 20))).toBe(260);
  expect(focusAmong(still(300, 100, 20), still(100, 100, 20))).toBe(200);
  expect(focusAmong(still(600, 100, 20))).toBe(300);
});
