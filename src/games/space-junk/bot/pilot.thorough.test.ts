import { expect, test } from 'vitest';
import { cloneState } from '../../../core/state.ts';
import { solve } from '../../../timeline/solve.ts';
import { game } from '../model/game.ts';
import { CLASSICS, play, shipped } from '../testing.ts';
import { pilot } from './pilot.ts';

test.each(CLASSICS)('the bot wins %s with at most 8 changes of input a second', (slug) => {
  const { result, inputs } = solve(game, shipped(slug), pilot, { seed: 2 }).recording();
  expect(result.outcome).toBe('won');
  for (let n = 1; n < inputs.length; n++)
    expect(inputs[n].tick - inputs[n - 1].tick).toBeGreaterThanOrEqual(60 / 8);
});

test.each(CLASSICS)(
  'in %s the bot reads neither the random generator nor any timer, and changes nothing',
  (slug) => {
    const level = shipped(slug);
    const [seeing, blind] = [pilot(level), pilot(level)];
    play(level, game.start(level, 2), 600, (state) => {
      if (state.tick % 20 !== 0) return seeing(state);
      const censored = cloneState(state);
      censored.random.words = [];
      censored.bodies.timer.fill(0);
      const before = JSON.stringify(censored);
      const input = seeing(state);
      expect(blind(censored)).toEqual(input);
      expect(JSON.stringify(censored)).toBe(before);
      return input;
    });
  },
);
