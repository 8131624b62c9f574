import { expect, test } from 'vitest';
import { Fingers } from './fingers.ts';

const at = (x) => ({ x, y: 0 });

test('one finger drags, two pinch about their middle, and a third does nothing', () => {
  const fingers = new Fingers([[7, at(0)]]);
  expect(fingers.move(7, at(10))).toEqual({ from: at(0), to: at(10), zoom: 1 });
  fingers.set(3, at(30));
  expect(fingers.move(3, at(50))).toEqual({ from: at(20), to: at(30), zoom: 2 });
  fingers.set(9, at(100));
  expect(fingers.move(9, at(200))).toEqual({ from: at(30), to: at(30), zoom: 1 });
});

test('fingers that meet and part again leave the zoom as it was', () => {
  const fingers = new Fingers([[0, at(0)]]).set(1, at(32));
  expect(fingers.move(1, at(0)).zoom * fingers.move(1, at(32)).zoom).toBe(1);
});
