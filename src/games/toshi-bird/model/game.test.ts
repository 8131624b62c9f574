import { expect, test } from 'vitest';
import { Run } from '../../../timeline/run.ts';
import { game } from './game.ts';
import { levelWith } from './test-levels.ts';

const targets = [{ x: 1000, y: 360 }];

function shoot(run, angle, inFlight = {}) {
  run.advance({ launch: 1, angle });
  while (run.state.flight && run.status.phase === 'playing') run.advance(inFlight);
}

test('a launch in flight does not aim again', () => {
  const run = new Run(game, levelWith({ targets }));
  shoot(run, 0, { launch: 1, angle: 900 });
  expect(run.status).toMatchObject({ phase: 'won', score: 1500, stars: 3 });
});

test('tries are unlimited by default, and each one lowers the bonus', () => {
  const run = new Run(game, levelWith({ targets }));
  for (let i = 0; i < 9; i++) shoot(run, 900);
  expect(run.state.recentMisses).toHaveLength(5);
  shoot(run, 0);
  expect(run.status).toMatchObject({ phase: 'won', score: 600, stars: 1 });
});

test('straying, crashing and aborting each cost a life', () => {
  const run = new Run(game, levelWith({ targets, bodies: [{ x: 100, y: 600 }] }, { lives: 3 }));
  shoot(run, 900);
  shoot(run, -900);
  expect(run.state).toMatchObject({ phase: 'playing', lives: 1 });
  shoot(run, 0, { abort: 1 });
  expect(run.state).toMatchObject({ phase: 'lost', lives: 0, score: 0, stars: 0 });
});

test('a snack counts only if its flight lands, and a perch keeps it', () => {
  const stage = {
    targets: [
      { x: 600, y: 360, perch: true },
      { x: 600, y: 100 },
    ],
    snacks: [{ x: 300, y: 360 }],
  };
  const run = new Run(game, levelWith(stage));
  shoot(run, 100);
  expect(run.state).toMatchObject({ snacks: 0, score: 0 });
  shoot(run, 0);
  shoot(run, 1800);
  expect(run.state).toMatchObject({ snacks: 1, score: 250 });
  expect(run.state.bodies.x[0]).toBe(600);
  shoot(run, 900);
  expect(run.status).toMatchObject({ phase: 'won', stars: 3, score: 250 + 500 + 333 });
});

test('bodies keep moving while Toshi waits, and a moving pad lends its velocity', () => {
  const start = { x: 100, y: 100, motion: 'sweep', pathX: 100, pathY: 700, periodSeconds: 4 };
  const run = new Run(game, levelWith({ start }));
  while (run.tick < 60) run.advance({});
  expect(run.state.bodies.y[0]).toBe(400);
  run.advance({ launch: 1 });
  expect(run.state.flight.vy).toBeCloseTo(300, 9);
});

test('an endless level starts over after its last stage, and gives lives and stars for stages', () => {
  const run = new Run(
    game,
    levelWith({ targets }, { endless: true, lives: 1, livesPerStage: 2, stagesPerStar: 2 }),
  );
  for (let i = 0; i < 5; i++) shoot(run, 0);
  expect(run.state).toMatchObject({ phase: 'playing', stage: 5, lives: 11, stars: 2 });
});
