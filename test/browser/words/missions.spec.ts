import { readFileSync } from 'node:fs';
import { expect, test } from '../harness.ts';
import { expectWholeWords, PSEUDO_PHONE, pseudoOf, usePseudoLanguage } from '../pseudo-language.ts';

test.use({ ...PSEUDO_PHONE, reducedMotion: 'reduce' });
test.beforeEach(({ context }) => usePseudoLanguage(context));

const fixture = (name) => `test/fixtures/${name}`;
const [BEN] = readFileSync(fixture('mars.hand-ins.txt'), 'utf8').trim().split('\n');
const ADA = JSON.parse(readFileSync(fixture('mars.hand-in.json'), 'utf8'));

const button = (page, english) => page.getByRole('button', { name: pseudoOf(english), exact: true });
const press = (page, english) => button(page, english).last().click();
const task = (page) => page.locator('.task-card');
const fileOf = (name, json) => ({
  name,
  mimeType: 'application/json',
  buffer: Buffer.from(JSON.stringify(json)),
});

async function sitDown(page) {
  await page.getByLabel(pseudoOf('Your name')).fill('Jo');
  await page.keyboard.press('Enter');
  await task(page).waitFor();
}

async function predict(page) {
  await page.getByRole('radio').first().check();
  await press(page, 'Lock in my prediction');
}

async function flyToTheEnd(page, outcome) {
  await page.locator('.time-track input').press('End');
  await expect(task(page)).toHaveAttribute('data-outcome', outcome);
}

test('a student predicts, misses and hands in', async ({ page }) => {
  await page.goto('./#/lab/mars');
  await press(page, 'Start');
  await expectWholeWords(page, 'briefing with no name');
  await sitDown(page);
  await expectWholeWords(page, 'prediction');
  await predict(page);
  await expectWholeWords(page, 'task');
  await flyToTheEnd(page, 'failed');
  await expectWholeWords(page, 'miss');
  await expect(task(page).locator('.task-goals')).toBeInViewport({ ratio: 1 });
  await press(page, 'Hand in');
  await Promise.all([page.waitForEvent('download'), press(page, 'Save file')]);
  await expectWholeWords(page, 'hand-in');
});

test('a student measures, passes and reads why', async ({ page }) => {
  await page.goto('./#/lab/time-a-comet');
  await sitDown(page);
  await predict(page);
  const [period, axis] = await page.locator('.lesson-question input').all();
  await period.fill('0,001');
  await press(page, 'Check my answer');
  await expect(task(page)).toHaveAttribute('data-outcome', 'failed');
  await expectWholeWords(page, 'wrong measurement');
  await period.fill('2,96');
  await axis.fill('308');
  await press(page, 'Check my answer');
  await expect(task(page)).toHaveAttribute('data-outcome', 'passed');
  await page.locator('textarea').fill('T² = a³');
  await page.locator('.mission-theory summary').click();
  await expectWholeWords(page, 'pass');
  await press(page, 'Finish up');
  await button(page, 'Save file').waitFor();
  await expectWholeWords(page, 'hand-in of a pass');
});

test('a teacher gives a mission out, marks it and watches an attempt', async ({ page }) => {
  const pick = (...files) => page.locator('.inbox input').setInputFiles(files);
  const answers = ['Ahead of you', '', '44°'];
  const ada = { ...ADA, attempt: { ...ADA.attempt, answers } };
  const typed = /Ada|Ben/g;
  await page.goto(`./${new URL(BEN).hash}`);
  await button(page, 'I am the teacher: mark it').waitFor();
  await expectWholeWords(page, 'a student’s own link', typed);

  await page.goto('./#/mark');
  await page.locator('.marking-steps').waitFor();
  await expectWholeWords(page, 'no hand-ins');
  await pick(
    fileOf('1', { ...ada, mission: { name: '9B', fingerprint: '0' } }),
    fileOf('2', { bodies: [], format: 1, game: 'lab' }),
  );
  await button(page, 'Remove them').waitFor();
  await expectWholeWords(page, 'an unknown mission, and a file that is no hand-in', typed);
  await press(page, 'Dismiss');

  await page.getByRole('combobox').selectOption('lab/mars');
  for (const english of ['Teacher’s note', 'Give to a class']) {
    await press(page, english);
    await page.locator('dialog :is(.problem, .share-ways)').waitFor();
    await expectWholeWords(page, english, typed);
    await page.keyboard.press('Escape');
  }
  await pick(fileOf('1', ada), fileOf('2', { ...ada, student: 'Ben' }));
  await expect(page.locator('tbody tr')).toHaveCount(3);
  await page.locator('.class-buttons button:last-child').first().click();
  await expect(page.locator('tbody tr')).toHaveCount(2);
  await expectWholeWords(page, 'table', typed);

  await page.locator('.class-buttons button').first().click();
  await flyToTheEnd(page, 'passed');
  await expectWholeWords(page, 'watching', typed);
});

test('a teacher makes a mission with every kind of goal, and tries it', async ({ page }) => {
  const unfold = () =>
    page.locator('main details').evaluateAll((all) => {
      for (const each of all) each.open = true;
    });
  await page.goto('./#/lab/new/satellite');
  await press(page, 'Details');
  await press(page, 'Mission');
  await expectWholeWords(page, 'first goal');
  await press(page, 'Escape');
  for (const kind of [
    'Come near a body',
    'Hit a body',
    'Reach an orbit',
    'Survive',
    'Measure a number',
    'Escape',
  ]) {
    await page.getByRole('combobox', { name: pseudoOf('Kind') }).selectOption({ label: pseudoOf(kind) });
    await expectWholeWords(page, kind);
  }
  await unfold();
  for (const add of await button(page, 'Add').all()) await add.click();
  await expectWholeWords(page, 'every list');
  await page.locator('.mission-proof button').nth(1).click();
  await page.locator('.share-ways').waitFor();
  await expectWholeWords(page, 'sharing before a pass');
  await page.keyboard.press('Escape');
  await press(page, 'Try it');
  await task(page).waitFor();
  await expectWholeWords(page, 'trial');
});
