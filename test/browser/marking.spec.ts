import { readFileSync } from 'node:fs';
import { expect, expectAccessible, test } from './harness.ts';

const fixture = (name) => `test/fixtures/${name}`;
const links = readFileSync(fixture('mars.hand-ins.txt'), 'utf8').trim().split('\n');
const fragments = links.map((link) => `./${new URL(link).hash}`);
const students = (page) => page.locator('.class-table tbody th');
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

test.use({ viewport: { width: 1366, height: 650 }, permissions: ['clipboard-read', 'clipboard-write'] });

test('links, files and a second tab make one table, which lasts', async ({ page, context }) => {
  await page.goto(fragments[0]);
  await expect(page.getByText('This is the work of Ben in “To Mars”.')).toBeVisible();
  await press(page, 'I am the teacher: mark it');
  await expect(page.getByRole('row', { name: /^Ben/ })).toContainText(
    /Not passed.*66\smillion\skm behind Mars/,
  );

  const tab = await context.newPage();
  await tab.goto(fragments[1]);
  await expect(students(tab)).toHaveText(['Ben', 'Zoë']);
  await tab.close();

  await page.evaluate((text) => navigator.clipboard.writeText(text), `${links[0]}\n${links[1].slice(0, -9)}`);
  await page.keyboard.press('ControlOrMeta+v');
  await expect(page.getByRole('alert')).toContainText('Zoë: This link is incomplete.');
  await expect(page.getByText('Added: 0. Here already: 1.')).toBeVisible();
  // A mission among the hand-ins could be a student's easier copy, so it never replaces the teacher's.
  await page
    .locator('input[type=file]')
    .setInputFiles(['mars.hand-in.json', 'mars.mission.json'].map(fixture));
  await expect(page.getByRole('alert')).toContainText('mars.mission.json: This is a level');
  await expect(students(page)).toHaveText(['Ada', 'Ben', 'Zoë']);
  await expectAccessible(page);

  // The next row slides under the second half of a double press.
  await page.getByRole('button', { name: 'Remove Ben' }).dblclick({ delay: 100 });
  await expect(students(page)).toHaveText(['Ada', 'Zoë']);
  await press(page, 'Undo');
  await press(page, 'Watch Ada');
  await expect(page.getByText('44°, because Mars goes 136° while I go 180°.')).toBeVisible();
  await page.reload();
  await press(page, 'Back to the table');
  await expect(page.getByText('Passed: 2 of 3.')).toBeVisible();

  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save CSV')]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(
    /^\uFEFFstudent,verdict,.*\nAda,passed,.*\nBen,failed,.*\nZoë,passed,.*\n$/,
  );
});

test('a hand-in waits for a mission that is not on the device', async ({ page }) => {
  const handIn = JSON.parse(readFileSync(fixture('mars.hand-in.json'), 'utf8'));
  handIn.mission = { ...handIn.mission, name: '<b>Class 9</b>', fingerprint: '0' };
  const choose = async (button, file) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, button)]);
    await chooser.setFiles(file);
  };
  await page.goto('./#/lab');
  await choose('Open a file', {
    name: 'ada.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(handIn)),
  });
  await press(page, 'I am the teacher: mark it');
  await expect(page.getByRole('alert')).toContainText(
    'made in “<b>Class 9</b>”, which is not on this device',
  );
  // Choosing the wrong mission first must not take the hand-in away.
  await page.getByRole('combobox', { name: 'Mission' }).selectOption('lab/cannon');
  await expect(page.getByRole('row', { name: /^Ada/ })).toContainText('Not passed');
  await choose('Open a mission’s file', fixture('mars.mission.json'));
  await expect(page.getByRole('row', { name: /^Ada/ })).toContainText(/Passed.*Made in another mission/);
});
