import { expect, test } from 'vitest';
import { game } from '../model/game.ts';
import { burnToward } from '../model/input.ts';
import { Steering } from './steering.ts';
import { levelWith, tick } from './test-levels.ts';

function cockpit() {
  const level = levelWith();
  const state = game.start(level, 1);
  const keys = new Set();
  const pointer = { x: 0, y: 0, start: { x: 0, y: 0 } };
  const stick = { x: 0, y: 0 };
  const held = (id) => keys.has(id);
  const steering = new Steering(level, {
    pointer,
    held,
    stick: () => stick,
    axis: (a, b) => held(b) - held(a),
  });
  steering.shipOnScreen = { x: 200, y: 200 };
  const step = (changes = {}) => {
    Object.assign(pointer, { pressed: false, released: false, moved: false }, changes);
    const { burn } = steering.input(state);
    tick(level, state, burn);
    return burn;
  };
  return { state, keys, stick, steering, step };
}

const TOUCH = { isTouch: true, down: true, pressed: true, x: 100, y: 500, start: { x: 100, y: 500 } };

test('a sweeping pointer changes the input only on the ticks that burn', () => {
  const { state, step } = cockpit();
  let [last, changes] = [0, 0];
  for (let i = 0; i < 100; i++) {
    const burnsBefore = state.burns;
    const [x, y] = [Math.cos(i / 9), Math.sin(i / 9)];
    const burn = step({ down: true, moved: true, x: 200 + 90 * x, y: 200 + 90 * y });
    if (state.burns > burnsBefore) expect(burn).toBe(burnToward(x, y));
    changes += Number(burn !== last);
    last = burn;
  }
  expect([changes, state.burns]).toEqual([10, 10]);
});

test('a click exactly on the ship does nothing', () => {
  const { state, step } = cockpit();
  step({ down: true, pressed: true, moved: true, x: 200, y: 200 });
  expect(state.burns).toBe(0);
});

test('hovering, a light lean and the aim key line a burn up without firing it', () => {
  const ways = [
    ({ step }) => step({ moved: true, x: 300, y: 200 }),
    ({ step }) => step({ ...TOUCH, x: 120 }),
    ({ step, stick }) => Object.assign(stick, { x: 0.5 }) && step(),
    ({ step, keys }) => keys.add('aim').add('right') && step(),
  ];
  for (const way of ways) {
    const seat = cockpit();
    expect([way(seat), seat.steering.aim]).toEqual([0, burnToward(1, 0)]);
  }
});

test('a gamepad burns at the exact angle of its stick', () => {
  const { stick, keys, step } = cockpit();
  Object.assign(stick, { x: 0.9, y: -0.3 });
  keys.add('right');
  expect(step()).toBe(burnToward(3, -1));
});

test.each([
  ['faster', -1],
  ['slower', 1],
])('%s burns along the path', (key, x) => {
  const { keys, step } = cockpit();
  keys.add(key);
  expect(step()).toBe(burnToward(x, 0));
});

test('a tap or a flick burns once, and a resting thumb or a pinch does not', () => {
  const lift = { down: false, released: true };
  const gestures = [
    [[TOUCH, lift], burnToward(-100, 300)],
    [[{ ...TOUCH, ...lift, y: 440 }], burnToward(0, -1)],
    [[TOUCH, ...Array(30).fill({}), lift], 0],
    [[TOUCH, { down: false }], 0],
  ];
  for (const [changes, last] of gestures) {
    const { state, step } = cockpit();
    expect(changes.map((change) => step(change)).at(-1)).toBe(last);
    for (let i = 0; i < 30; i++) step();
    expect(state.burns).toBe(last ? 1 : 0);
  }
});

test('the stick follows a long drag, so turning back takes a short one', () => {
  const { step, steering } = cockpit();
  step(TOUCH);
  step({ x: 350 });
  step({ x: 250 });
  expect(steering.aim).toBe(burnToward(-1, 0));
});

test('a thumb that was down before the run began steers too', () => {
  expect(cockpit().step({ ...TOUCH, pressed: false, x: 150 })).toBe(burnToward(1, 0));
});
