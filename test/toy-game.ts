import * as v from 'valibot';
import { flag, inputField, list, quantity, text, wholeNumber } from '../src/core/fields.ts';
import { SECONDS_PER_TICK } from '../src/core/game.ts';
import { levelFields } from '../src/core/level.ts';
import { createRandom, nextRandom, randomIndex } from '../src/core/random.ts';
import { addBody, createBodies } from '../src/physics/bodies.ts';
import { Run } from '../src/timeline/run.ts';

const place = { min: -1000, max: 1000, unit: 'px' };
const thing = { name: v.optional(text('Name', 40), ''), x: quantity('x', place) };

const levelSchema = v.strictObject({
  ...levelFields('toy'),
  finish: v.optional(quantity('Finish', { min: 1, max: 1e9 }), 1e9),
  ballastBytes: v.optional(wholeNumber('Ballast', { min: 0, max: 1e8 }), 0),
  things: v.optional(
    list(
      'Things',
      v.variant('kind', [
        v.strictObject({ kind: v.literal('rock'), ...thing, mass: quantity('Mass', { min: 0, max: 9 }) }),
        v.strictObject({ kind: v.literal('gem'), ...thing, shiny: v.optional(flag('Shiny'), false) }),
      ]),
      { max: 5 },
    ),
    () => [],
  ),
});

/** How many ticks have run in this process, for tests of how much work something takes. */
export const work = { ticks: 0 };

/** A game for testing what knows no game: push a puck past a finish line, against random gusts. */
export const toy = {
  game: {
    id: 'toy',
    rulesVersion: 3,
    levelSchema,
    inputSchema: v.strictObject({ push: inputField('Push', -1, 1), aim: inputField('Aim', 0, 3599) }),
    secondsPerTick: () => SECONDS_PER_TICK,
    start(level, seed) {
      const bodies = createBodies();
      addBody(bodies, { mass: 1 });
      for (const { x } of level.things) addBody(bodies, { x, y: Math.atan2(x, -1) });
      return {
        bodies,
        random: createRandom(seed),
        score: 0,
        won: false,
        ballast: new Uint8Array(level.ballastBytes),
      };
    },
    step(level, state, input) {
      work.ticks++;
      const { x, y, vx } = state.bodies;
      vx[0] += input.push + (nextRandom(state.random) - 0.5) / 10;
      x[0] += vx[0] * SECONDS_PER_TICK;
      y[0] += input.aim;
      state.score += Math.abs(input.push);
      state.won = x[0] >= level.finish;
    },
    status: ({ won, score }) => ({ phase: won ? 'won' : 'playing', stage: 0, score, stars: won ? 1 : 0 }),
    bodies: (state) => state.bodies,
  },
  worlds: [],
  laws: () => ({ gravity: 0, coulomb: 0, uniformGravityX: 0, uniformGravityY: 0 }),
  bodyName: (level, _state, index) => (index === 0 ? 'puck' : level.things[index - 1].name),
};

export const toyLevel = (fields = {}) => v.parse(levelSchema, { format: 1, game: 'toy', ...fields });

/** Plays on with inputs that change at random, about six times a second. */
export function playRandomly(run, ticks, seed = 1) {
  const random = createRandom(seed);
  let input = {};
  for (let i = 0; i < ticks && run.status.phase === 'playing'; i++) {
    if (nextRandom(random) < 0.1)
      input = { push: randomIndex(random, 3) - 1, aim: randomIndex(random, 2) * randomIndex(random, 3600) };
    run.advance(input);
  }
  return run;
}

export const toyRun = (ticks, fields = {}, seed = 1) =>
  playRandomly(new Run(toy.game, toyLevel(fields), seed), ticks, seed);
