import { expect, test } from 'vitest';
import { Finger } from './finger.ts';

test('a quick drag aims under the finger, and a creeping one moves the aim less than a third as far', () => {
  const finger = new Finger({ x: 0, y: 0 });
  let aim = finger.dragTo({ x: 100, y: 50 });
  expect(aim).toEqual({ x: 100, y: 50 });
  for (let x = 101; x <= 120; x++) aim = finger.dragTo({ x, y: 50 });
  expect(aim.x).toBeCloseTo(106, 9);
});

test('a roll as the finger lifts is ignored, but a flick is not', () => {
  const lifted = (x) => {
    const finger = new Finger({ x: 100, y: 50 });
    for (let tick = 0; tick < 10; tick++) finger.dragTo({ x: 100, y: 50 });
    finger.dragTo({ x, y: 50 });
    return finger.liftAt({ x, y: 50 }).x;
  };
  expect(lifted(107)).toBe(100);
  expect(lifted(140)).toBe(140);
});
