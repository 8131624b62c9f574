import { expect, test } from 'vitest';
import { Motion } from './motion.ts';

const bodies = (id, x) => ({
  count: id.length,
  id,
  x,
  y: x,
  vx: x.map(() => 600),
  vy: x.map(() => 600),
  radius: x.map(() => 1),
});

test('bodies are drawn between their ticks by id, while new and teleported ones are drawn where they are', () => {
  const motion = new Motion();
  motion.remember(bodies([1, 2, 3], [0, 100, 200]));
  motion.blend(bodies([2, 3, 4], [110, 900, 50]), 0.25, 1 / 60);
  expect([1, 2, 3, 4].map((id) => motion.at(id)?.x)).toEqual([undefined, 102.5, 900, 50]);
});
