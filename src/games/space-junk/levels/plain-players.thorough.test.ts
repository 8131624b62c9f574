import { expect, test } from 'vitest';
import { createRandom, nextRandom, randomIndex } from '../../../core/random.ts';
import { burnToward, turned } from '../model/input.ts';
import { isGoal, TRAITS } from '../model/kinds.ts';
import { start } from '../model/start.ts';
import { SHIP } from '../model/state.ts';
import { CLASSICS, play, shipped } from '../testing.ts';
import { worlds } from './index.ts';

const [tutorials, ...later] = worlds
  .filter((world) => world.kind === 'campaign')
  .map((world) => world.levels.map((level) => level.slug));

/** Past the tutorials every level has a time limit, which ends these runs. */
function outcome(slug, player, seconds = 600) {
  const level = shipped(slug);
  const state = start(level, level.seed);
  play(level, state, seconds * 60, (now) => ({ burn: player(level, now) }));
  return state.phase;
}

/** Flies at the nearest goal or, with `shooting`, points the exhaust at it unless it is a pickup. */
const aiming =
  (shooting) =>
  (level, { bodies, reference }) => {
    const { count, kind, x, y } = bodies;
    let nearest = Infinity;
    let burn = burnToward(x[SHIP] - reference.x, y[SHIP] - reference.y);
    for (let i = 0; i < count; i++) {
      const distance = isGoal(level, kind[i]) ? Math.hypot(x[i] - x[SHIP], y[i] - y[SHIP]) : Infinity;
      if (distance >= nearest) continue;
      const sign = shooting && TRAITS[kind[i]].section !== 'pickup' ? -1 : 1;
      nearest = distance;
      burn = burnToward(sign * (x[i] - x[SHIP]), sign * (y[i] - y[SHIP]));
    }
    return burn;
  };

test.each([...tutorials, ...CLASSICS])('%s is not won by doing nothing', (slug) => {
  expect(outcome(slug, () => 0)).not.toBe('won');
});

test.each(later.flat())(
  '%s is lost by doing nothing, by holding one key, and by aiming straight at the goal',
  (slug) => {
    const held = [0, 1, 31, 61, 91].map((burn) => () => burn);
    const players = [...held, aiming(false), aiming(true)];
    expect(players.map((player) => outcome(slug, player))).toEqual(players.map(() => 'lost'));
  },
);

test('most newcomers who only point at the crystal, late and badly, win the first level in half a minute', () => {
  const wins = Array.from({ length: 40 }, (_, seed) => {
    const random = createRandom(seed);
    const pending = Array(15).fill(0);
    let error = 0;
    let resting = true;
    const newcomer = (level, state) => {
      if (state.tick % 30 === 0 && state.tick > 4 * seed)
        [error, resting] = [randomIndex(random, 11) - 5, nextRandom(random) < 0.3];
      pending.push(resting ? 0 : turned(aiming(false)(level, state), error));
      return pending.shift();
    };
    return outcome(tutorials[0], newcomer, 30);
  }).filter((phase) => phase === 'won');
  expect(wins.length).toBeGreaterThanOrEqual(32);
});
