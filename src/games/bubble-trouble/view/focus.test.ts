import { expect, test } from 'vitest';
import { scene, still } from '../model/test-scene.ts';
import { focusOf } from './focus.ts';

const focusIn = ({ level, state }, seat = 0) => focusOf(level, state, seat);
const focusAmong = (...bubbles) => focusIn(scene({ startX: 200, bubbles }));

test('the camera leans toward the bubbles, but never far from the player', () => {
  expect(focusAmong(still(300, 100, 20))).toBe(260);
  expect(focusAmong(still(300, 100, 20), still(100, 100, 20))).toBe(200);
  expect(focusAmong(still(600, 100, 20))).toBe(300);
});

test('in versus it rests on the player’s own lane', () => {
  expect(focusIn(scene({ players: 2, width: 616, versus: {} }), 1)).toBe(466);
});
