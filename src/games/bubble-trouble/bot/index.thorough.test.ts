import * as v from 'valibot';
import { expect, test } from 'vitest';
import { createRandom } from '../../../core/random.ts';
import { solve } from '../../../timeline/solve.ts';
import classic from '../levels/classic.json' with { type: 'json' };
import marathon from '../levels/marathon.json' with { type: 'json' };
import panic from '../levels/panic.json' with { type: 'json' };
import { game } from '../model/game.ts';
import { createBot, STEADY } from './index.ts';

const bot = createBot(STEADY);
const parse = (source) => v.parse(game.levelSchema, source);

test.each([1, 2])('wins the classic game with %i playing, at a person’s rate', (players) => {
  const run = solve(game, parse({ ...classic, players }), bot, { seed: 7000 + players });
  expect(run.status).toMatchObject({ phase: 'won', stage: 9 });
  const { inputs } = run.recording();
  expect(Math.min(...inputs.slice(1).map(({ tick }, i) => tick - inputs[i].tick))).toBeGreaterThanOrEqual(
    60 / 8,
  );
});

test('clears the first 20 levels of Marathon on one set of lives', () => {
  expect(solve(game, parse({ ...marathon, rounds: { last: 20 } }), bot).status).toMatchObject({
    phase: 'won',
    stage: 19,
  });
});

test('plays the same whatever random numbers are to come', () => {
  const level = parse(panic);
  const honest = solve(game, level, bot, { maxTicks: 1800 });
  const blinded = (played) => {
    const play = bot(played);
    return (state) => play({ ...state, random: createRandom(99) });
  };
  expect(solve(game, level, blinded, { maxTicks: 1800 }).result()).toEqual(honest.result());
});
