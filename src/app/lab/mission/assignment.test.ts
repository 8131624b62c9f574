import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { attemptAt, missionOf } from '../../../../test/mission-solutions.ts';
import { newAttempt, sceneFor } from '../../../games/missions.ts';
import { findModel, models } from '../../../games/models.ts';
import { exportBackup, importBackup } from '../../../platform/storage/backup.ts';
import { saves } from '../../../platform/storage/index.ts';
import { Saves } from '../../../platform/storage/saves.ts';
import { Assignment } from './assignment.ts';
import { scrapWorksheet, storedWorksheet } from './worksheet.ts';

const { game } = findModel('lab');
const cannon = missionOf('cannon');

function fly(assignment, changes) {
  assignment.changes.set(changes);
  const running = sceneFor(assignment.scene, assignment.attempt);
  const state = game.start(running, running.seed);
  while (!assignment.verdict.value) {
    game.step(running, state, {}, []);
    assignment.judge(state);
  }
  return assignment.verdict.value.outcome;
}

test('a try counts once however often it is flown, watching counts as none, and a pass outlasts a later miss', () => {
  const assignment = new Assignment(cannon, scrapWorksheet(newAttempt(5)));
  const [hit, miss] = [1, 0.8].map((slip) => attemptAt('cannon', 5, slip).changes);
  const log = [[], miss, [], miss, hit, miss].map(
    (changes) => `${fly(assignment, changes)} ${assignment.attempt.tries}`,
  );
  expect(log).toEqual(['failed 0', 'failed 1', 'failed 1', 'failed 1', 'passed 2', 'failed 3']);
  expect(assignment.lastPass).toMatchObject({ changes: hit, tries: 3 });
});

test('a prediction cannot be changed, and a stored change that a lock forbids is dropped', () => {
  const [shot] = attemptAt('cannon', 5).changes;
  const changes = [shot, { ...shot, body: 'Target', vx: 0, vy: 0, x: 1 }];
  const assignment = new Assignment(cannon, scrapWorksheet({ ...newAttempt(5), changes }));
  for (const text of ['First', 'Second']) for (const step of [0, 2]) assignment.answer(step, text);
  expect(assignment.attempt).toMatchObject({ answers: ['First', '', 'Second'], changes: [shot] });
});

test('a backup carries the work to another computer, and loses no answer or pass that either has', async () => {
  const assignment = new Assignment(cannon, storedWorksheet(cannon, 5, 'Ana'));
  fly(assignment, attemptAt('cannon', 5).changes);
  assignment.answer(0, 'At school');
  const backup = new Blob([await exportBackup(saves)]);
  const [[key, work]] = saves.missionWork.values.value;
  const { pass, ...unpassed } = work;
  const home = new Saves('home');
  await home.missionWork.update(key, () => ({
    ...unpassed,
    answers: ['', '', 'At home'],
    updated: work.updated + 1,
  }));
  await importBackup(home, backup, models);
  expect(await home.missionWork.get(key)).toMatchObject({
    pass,
    tries: 1,
    answers: ['At school', '', 'At home'],
  });
  expect(pass.changes).toHaveLength(1);
});
