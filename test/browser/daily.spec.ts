import { expect, expectAccessible, expectPhase, PHONE, takeOverFrames, test } from './harness.ts';
import { idleUntilLost, savedReplay } from './runs.ts';

const NOW = Date.UTC(2031, 2, 4, 20, 40);

test.use({ ...PHONE, timezoneId: 'Pacific/Auckland' });

test('the Daily page has everybody’s date and puzzle, and marks a day that was played', async ({ page }) => {
  await page.addInitScript((now) => (Date.now = () => now), NOW);
  await takeOverFrames(page);
  await page.goto('./#/daily');
  await expect(page.locator('.daily-today')).toContainText(/Tuesday, March 4\s*3 h 20 min left/);
  await page.getByRole('link', { name: 'Solve it' }).click();
  await page.getByRole('button', { name: 'Start' }).click();
  await expectPhase(page, 'playing');
  const { level } = await savedReplay(page);
  expect(level).toMatchObject({ name: 'Coxinha Puzzle', seed: Math.floor(NOW / 86_400_000) });

  await page.goto('./#/play/bubble-trouble/panic?daily');
  await page.getByRole('heading', { name: 'Panic', level: 2 }).waitFor();
  await page.getByRole('button', { name: 'Start' }).click();
  await idleUntilLost(page);
  await expect(page.locator('.medal-row')).toContainText('Bronze needs 2,000');
  await page.goto('./#/daily');
  await expect(page.getByRole('heading', { name: '1-day streak' })).toBeVisible();
  await expect(page.locator('.played')).toHaveText('4: played');
  await expectAccessible(page);
});
