import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { clamp, length } from '../../../core/geometry.ts';
import { scene } from './test-scene.ts';

describe('flight', () => {
  const apex = ({ y, vy }, gravity) => y - (vy * vy) / (2 * gravity);

  test('follows s = ut + ½at²', () => {
    const { state, run } = scene({
      gravityX: 50,
      bubbles: [{ x: 100, y: 150, vx: 70, vy: -90, radius: 10 }],
    });
    run(60);
    expect(state.bubbles[0].x).toBeCloseTo(100 + 70 + 25, 9);
    expect(state.bubbles[0].y).toBeCloseTo(150 - 90 + 210, 9);
  });

  test('keeps its apex over 1,000 bounces', () => {
    const { level, state, run, seen } = scene({
      lives: 99,
      bubbles: [{ x: 60, y: 301.7, vx: 0, radius: 20 }],
    });
    while (seen('bounce').length < 1000) run(6000);
    expect(apex(state.bubbles[0], level.gravity)).toBeCloseTo(301.7, 6);
  });

  test('keeps its energy among blocks, and never sinks into one or sticks', () => {
    const block = fc.record({
      x: fc.integer({ min: 0, max: 600 }),
      y: fc.integer({ min: 160, max: 470 }),
      width: fc.integer({ min: 8, max: 120 }),
      height: fc.integer({ min: 8, max: 40 }),
    });
    fc.assert(
      fc.property(
        fc.array(block, { maxLength: 8 }),
        fc.integer({ min: 5, max: 40 }),
        fc.integer({ min: 30, max: 900 }),
        (blocks, radius, vx) => {
          const { level, state, run } = scene({
            lives: 99,
            blocks,
            bubbles: [{ x: 300, y: 60, vx, radius }],
          });
          const [bubble] = state.bubbles;
          let nearest = Infinity;
          let stalls = 0;
          for (let tick = 0; tick < 900; tick++) {
            run(1);
            if (bubble.x === bubble.fromX && bubble.y === bubble.fromY) stalls++;
            for (const { x, y, width, height } of blocks) {
              const gap = length(
                bubble.x - clamp(bubble.x, x, x + width),
                bubble.y - clamp(bubble.y, y, y + height),
              );
              nearest = Math.min(nearest, gap);
            }
          }
          expect(stalls).toBe(0);
          expect(nearest).toBeGreaterThan(radius - 0.1);
          expect(Math.abs(bubble.vx)).toBe(vx);
          expect(apex(bubble, level.gravity)).toBeCloseTo(60, 6);
        },
      ),
      { numRuns: 300 },
    );
  });

  test('a bubble too large for a gap is turned back by it', () => {
    const blocks = [{ x: 250, y: 0, width: 18, height: 370 }];
    const { state, run } = scene({ lives: 99, blocks, bubbles: [{ x: 480, y: 110, vx: -85, radius: 72 }] });
    Object.assign(state.bubbles[0], { x: 325, y: 427, vy: -500 });
    run(30);
    expect(state.bubbles[0].vx).toBe(85);
  });

  test('a bubble that would hug the floor bounces high enough to be shot', () => {
    const { level, state, run } = scene({ bubbles: [{ x: 50, y: 485, vx: 0, radius: 10 }] });
    run(30);
    expect(apex(state.bubbles[0], level.gravity)).toBeCloseTo(390, 6);
  });
});
