import { expect, test } from 'vitest';
import { Run } from '../../../timeline/run.ts';
import { game } from '../model/game.ts';
import { levelWith } from '../model/test-levels.ts';
import { Chase } from './chase.ts';

function boxesOfAShot(size) {
  const run = new Run(game, levelWith({}, size));
  const chase = new Chase(run.level);
  return Array.from({ length: 480 }, (_, tick) => {
    run.advance({ launch: Number(tick === 1), power: 100, angle: -150 });
    return {
      ...chase.follow(run.state, 1 / 60),
      toshi: { x: run.state.bodies.x[0], y: run.state.bodies.y[0] },
    };
  });
}

test('a large field is shown whole, followed closely with Toshi in view, and shown whole again', () => {
  const boxes = boxesOfAShot({ width: 2560, height: 1440 });
  expect(boxes[0].width).toBe(2560);
  expect(Math.min(...boxes.map(({ width }) => width))).toBeCloseTo(1280, -1);
  expect(boxes.at(-1).width).toBeCloseTo(2560, -1);
  for (const { x, y, width, height, toshi } of boxes.filter(({ toshi }) => toshi.x < 2500)) {
    expect(Math.abs(toshi.x - x - width / 2)).toBeLessThan(width / 2);
    expect(Math.abs(toshi.y - y - height / 2)).toBeLessThan(height / 2);
  }
});

test('the usual field never moves', () => {
  expect(new Set(boxesOfAShot({}).map(({ x, width }) => `${x} ${width}`))).toEqual(new Set(['0 1280']));
});
