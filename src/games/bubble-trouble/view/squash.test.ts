import { expect, test } from 'vitest';
import { catalogOf, loadLevel } from '../../../core/catalog.ts';
import { model } from '../index.ts';
import { Squashes } from './squash.ts';

test('a bubble flattens against the floor and the walls, and never shows more than a tenth outside its disc', () => {
  const level = {
    ...loadLevel(catalogOf(model).find(({ shipped }) => shipped.slug === 'classic')),
    lives: 99,
  };
  const state = model.game.start(level, 1);
  const squashes = new Squashes();
  squashes.reset(state);
  const flattened = new Set();
  while (state.tick < 900) {
    const events = [];
    model.game.step(level, state, { move: 0, fire: 0, move2: 0, fire2: 0 }, events);
    squashes.record(state, events);
    for (const bubble of state.bubbles) {
      const { scaleX, scaleY, shiftX, shiftY } = squashes.of(bubble, state.tick / 60);
      expect(Math.max(scaleX + Math.abs(shiftX), scaleY + Math.abs(shiftY))).toBeLessThanOrEqual(1.1 + 1e-9);
      if (scaleY < 0.82) flattened.add(level.height - bubble.y < 3 * bubble.radius ? 'floor' : 'air');
      if (scaleX < 0.82)
        flattened.add(Math.min(bubble.x, level.width - bubble.x) < 2 * bubble.radius ? 'wall' : 'air');
    }
  }
  expect([...flattened].sort()).toEqual(['floor', 'wall']);
});
