import { expect, test } from 'vitest';
import { catalogOf, loadLevel } from '../../../core/catalog.ts';
import { createRandom, randomIndex } from '../../../core/random.ts';
import { Run } from '../../../timeline/run.ts';
import { model } from '../index.ts';
import { countsShots } from '../model/scoring.ts';
import { levelWith } from '../model/test-levels.ts';
import { seemsStuck } from './stuck.ts';

const AWAY = { angle: 1800, power: 100 };
const AHEAD = { angle: 0, power: 100 };
const knockDowns = catalogOf(model).filter(
  (entry) => entry.world.kind === 'campaign' && countsShots(loadLevel(entry)),
);

function shoot(run, aim) {
  run.advance({ launch: 1, ...aim });
  while (run.state.flight && run.status.phase === 'playing') run.advance({});
}

test.each(knockDowns)(
  '$id offers to put back whatever random shots did, and then is as it began',
  (entry) => {
    const level = loadLevel(entry);
    const run = new Run(model.game, { ...level, stages: level.stages.slice(-1) });
    const began = structuredClone(run.state.progress);
    const random = createRandom(1);
    while (!seemsStuck(run.level, run.state) && run.state.shots < 40)
      shoot(run, { angle: randomIndex(random, 900) - 300, power: 100 });
    expect(seemsStuck(run.level, run.state)).toBe(true);
    const { shots, misses } = run.state;
    run.advance({ rebuild: 1 });
    expect(run.state).toMatchObject({ score: 0, snacks: 0, shots, misses });
    expect(run.state.progress).toEqual(began);
    expect(seemsStuck(run.level, run.state)).toBe(false);
  },
);

test('putting back keeps what earlier stages paid, and does nothing in flight or where nothing has moved', () => {
  const start = { x: 100, y: 360 };
  const targets = [{ x: 900, y: 360 }];
  const [first] = levelWith({ start, targets }).stages;
  const level = levelWith({
    start,
    targets: [{ x: 100, y: 100 }],
    loose: [{ kind: 'ice', x: 400, y: 360, snack: true }],
  });
  const run = new Run(model.game, { ...level, stages: [first, ...level.stages] });
  shoot(run, AHEAD);
  const { score } = run.state;
  shoot(run, AWAY);
  shoot(run, AWAY);
  expect(seemsStuck(run.level, run.state)).toBe(false);
  run.advance({ launch: 1, ...AHEAD });
  while (run.state.flight) run.advance({ rebuild: 1 });
  expect(run.state.snacks).toBe(1);
  run.advance({ rebuild: 1 });
  expect(score).toBeGreaterThan(0);
  expect(run.state).toMatchObject({ stage: 1, score, snacks: 0 });
});
