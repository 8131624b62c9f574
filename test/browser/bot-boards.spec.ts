import { expect } from './harness.ts';
import { apiRequests, press, test } from './people.ts';

test('a bot’s win goes to the bots’ board at a press, without its code', { tag: '@thorough' }, async ({
  person,
}) => {
  const page = await person();
  const requests = apiRequests(page);
  await page.goto('./#/bots/new/toshi-bird');
  await press(page, 'League');
  await press(page, 'Run');
  await expect(page.getByRole('button', { name: 'Put this run on the board' })).toBeVisible();
  expect(requests).toEqual([]);
  await press(page, 'Put this run on the board');
  const [sent] = await Promise.all([page.waitForRequest('**/api/runs'), press(page, 'Join')]);
  expect(sent.postData()).not.toContain('atan2');
  await page.getByRole('link', { name: 'Number 1 of 1 on the board' }).click();
  await expect(page).toHaveURL(/league=bots/);
  await expect(page.getByText('1 checked score')).toBeVisible();
  await page.goto('./#/boards/toshi-bird/first-flight');
  await expect(page.getByText('Nobody is on this board yet')).toBeVisible();
});
