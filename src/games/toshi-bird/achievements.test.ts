import { expect, test } from 'vitest';
import { Run } from '../../timeline/run.ts';
import { goals } from './achievements.ts';
import { game } from './model/game.ts';
import { levelWith } from './model/test-levels.ts';

const ANGLES = [0, 300, 600, -300, -600];

test.each([
  ['miss', true, 1800],
  ['smash a crate', false, 0],
])('five shots that %s, and then a win, earn Trial and Error: %s', (_, earned, turn) => {
  const loose = ANGLES.map((angle) => ({
    kind: 'ice',
    x: 600 + 300 * Math.cos((angle * Math.PI) / 1800),
    y: 360 - 300 * Math.sin((angle * Math.PI) / 1800),
  }));
  const run = new Run(game, levelWith({ start: { x: 600, y: 360 }, targets: [{ x: 600, y: 100 }], loose }));
  const watcher = goals.achievements.find(({ id }) => id === 'scientist').watch(run.level, run.state);
  let isEarned = false;
  for (const angle of [...ANGLES.map((each) => turn || each), 900])
    for (let input = { launch: 1, power: 100, angle }; input.launch || run.state.flight; input = {}) {
      if (run.status.phase !== 'playing') break;
      const events = [];
      run.advance(input, events);
      isEarned ||= watcher(run.state, events);
    }
  expect([run.status.phase, run.state.misses, isEarned]).toEqual(['won', 5, earned]);
});
