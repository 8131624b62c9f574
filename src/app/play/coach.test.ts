import { expect, test } from 'vitest';
import { Coach } from './coach.ts';

const lesson = (id, text = { any: id }) => ({
  id,
  text,
  isDue: (_level, state) => state.includes(id),
  isUsed: ({ input }) => id in input,
});
const LESSONS = [
  lesson('aim', { gamepad: 'aim' }),
  lesson('move'),
  lesson('fire', { any: 'fire', touch: 'tap' }),
];

function coachOf(known = new Set()) {
  const coach = new Coach(LESSONS, known);
  return ({ due = ['aim', 'move', 'fire'], input = {}, device = 'keyboard', seconds = 0 } = {}) => {
    coach.watch({ state: due, input }, device, seconds);
    const { text, isDone } = coach.teaching.value ?? {};
    return isDone ? `${text} ✓` : text;
  };
}

test('one lesson is shown at a time, for as long as it is due and has not been used', () => {
  const shown = coachOf();
  expect(shown({ due: [] })).toBeUndefined();
  expect(shown({ seconds: 600 })).toBe('move');
  expect(shown({ due: ['fire'] })).toBe('fire');
  expect(shown()).toBe('move');
  expect(shown({ input: { move: 1 } })).toBe('move ✓');
  expect(shown({ seconds: 0.5 })).toBe('move ✓');
  expect(shown({ seconds: 0.5 })).toBe('fire');
});

test('a control that was used before its turn is never taught, in this visit or the next', () => {
  const known = new Set();
  const shown = coachOf(known);
  shown();
  expect(shown({ due: ['move'], input: { fire: 1 } })).toBe('move');
  shown({ input: { move: 1 } });
  expect(shown({ seconds: 1 })).toBeUndefined();
  expect(coachOf(known)()).toBeUndefined();
});

test('each device has its own words and its own lessons to do', () => {
  const shown = coachOf(new Set(['keyboard/move', 'touch/move']));
  expect(['keyboard', 'touch', 'gamepad'].map((device) => shown({ device }))).toEqual(['fire', 'tap', 'aim']);
});
