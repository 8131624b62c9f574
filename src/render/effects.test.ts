import { expect, test } from 'vitest';
import { Effects } from './effects.ts';

test('a hit on every frame tints the screen at most three times a second', () => {
  const effects = new Effects();
  let flashes = 0;
  for (let frame = 0; frame < 600; frame++) {
    effects.tintEdges('#ff0000');
    if (effects.tint.age === 0) flashes++;
    effects.advance(1 / 60, 1 / 60);
  }
  expect(flashes).toBeGreaterThan(10);
  expect(flashes).toBeLessThanOrEqual(30);
});

test.each([true, false])('the screen shakes and stalls only if jolts are on (%s)', (jolts) => {
  const effects = Object.assign(new Effects(), { jolts });
  effects.shake(10);
  effects.stall(0.1);
  effects.advance(0.01, 0.01);
  expect([effects.shakeX !== 0, effects.stallSeconds > 0]).toEqual([jolts, jolts]);
});

test('one place flashes at most three times a second, whatever flashes elsewhere', () => {
  const effects = new Effects();
  const lit = [0, 0];
  for (let frame = 0; frame < 600; frame++) {
    effects.flash({ x: 0, y: 0 }, '#ffffff', 50);
    effects.flash({ x: 500, y: 0 }, '#ffffff', 50);
    for (const { x, age } of effects.particles) if (age === 0) lit[x / 500]++;
    effects.advance(1 / 60, 1 / 60);
  }
  for (const flashes of lit) {
    expect(flashes).toBeGreaterThan(10);
    expect(flashes).toBeLessThanOrEqual(30);
  }
});
