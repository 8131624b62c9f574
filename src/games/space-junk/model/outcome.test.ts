import { expect, test } from 'vitest';
import { freeSpace, play, shipped } from '../testing.ts';
import { starFeats } from './outcome.ts';
import { start } from './start.ts';
import { options } from './variants.ts';

const GOAL = { kind: 'unobtainium', x: 400 };

function finish(level, burn = 0) {
  const state = start(level, 1);
  play(level, state, 600, () => ({ burn }));
  return state;
}

test('a run is lost at zero health, at the time limit, or some time after the last burn', () => {
  const ship = { y: 0, vx: 0 };
  expect(finish(freeSpace([GOAL, { kind: 'planet' }], { ship: { ...ship, health: 4 } }))).toMatchObject({
    phase: 'lost',
    lostBy: 'damage',
    health: 0,
  });
  expect(finish(freeSpace([GOAL], { timeLimit: 2 }))).toMatchObject({
    phase: 'lost',
    lostBy: 'time',
    tick: 120,
  });
  expect(finish(freeSpace([GOAL], { ship: { ...ship, fuel: 3, coastSeconds: 1 } }), 61)).toMatchObject({
    phase: 'lost',
    lostBy: 'fuel',
    burns: 3,
    tick: 90,
  });
});

test('each star is its own feat, and a better run scores more', () => {
  const met = { seconds: 5, burns: 20, damage: 5 };
  const outcome = (stars) => {
    const level = freeSpace([GOAL, { kind: 'planet', x: 200 }], { stars });
    const state = finish(level, 1);
    return {
      stars: state.stars,
      score: state.score,
      earned: starFeats(level, state).map((feat) => feat.earned),
    };
  };
  expect(outcome(met)).toMatchObject({ stars: 3, earned: [true, true, true] });
  for (const missed of Object.keys(met)) {
    const { stars, score, earned } = outcome({ ...met, [missed]: 1 });
    expect([stars, earned]).toEqual([2, Object.keys(met).map((feat) => feat !== missed)]);
    expect(score).toBeLessThan(outcome(met).score);
  }
});

test('only time inside the belt counts, toward a goal or an endless score', () => {
  const crossing = (seconds) =>
    freeSpace([{ kind: 'sun', x: -100 }], {
      ship: { y: 0, vx: 60 },
      belt: { inner: 160.5, outer: 280.5, seconds },
    });
  expect(finish(crossing(0))).toMatchObject({ phase: 'playing', score: 20, inBelt: false });
  expect(finish(crossing(1))).toMatchObject({ phase: 'won', tick: 120 });
  expect(finish(crossing(3))).toMatchObject({ phase: 'playing', goalsLeft: 1 });
});

test('Hard starts with 100 health, and realistic propellant weighs a hundredth of a missile tank', () => {
  const [hard, realistic] = options.map((option) => option.apply(shipped('classic-mode')));
  expect(start(hard, 1).health).toBe(100);
  expect(realistic.propellant.mass).toBeCloseTo((0.001 * 2) / 3 / 100, 18);
});
