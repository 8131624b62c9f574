// The samples are of one player on 1.0.0, on 4 January 2027: all that their browser stored, and the links that they made.
import { readFileSync } from 'node:fs';
import { expect, expectPhase, takeOverFrames, test } from './harness.ts';
import { savedReplay } from './runs.ts';

const sample = (name) => JSON.parse(readFileSync(`test/fixtures/release-1/${name}.json`, 'utf8'));
const { links, unfinished } = sample('shared');
const button = (page, name) => page.getByRole('button', { name });
const link = (page, name) => page.getByRole('link', { name });

test.use({ viewport: { width: 1024, height: 600 }, deviceScaleFactor: 0.5, reducedMotion: 'reduce' });

test.beforeEach(async ({ page }) => {
  await page.addInitScript(() => {
    const now = Date.now;
    const offset = Date.UTC(2027, 0, 5, 12) - now();
    Date.now = () => now() + offset;
  });
  await page.goto('./icon-192.png');
  await page.evaluate(async (entries) => {
    const opening = indexedDB.open('orbicade', 1);
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore('saves', { keyPath: ['table', 'key'] });
      for (const entry of entries) store.put(entry);
    };
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    opening.result.close();
  }, sample('indexed-db'));
});

test('every star, best run, setting, level and link of release 1 is there', async ({ page }) => {
  await page.goto('./');
  for (const card of [/^Toshi Bird.* 2 stars/, /^Space Junk.* 2 stars/, /^Bubble Trouble.* 6 stars/])
    await expect(link(page, card)).toBeVisible();
  await page.goto('./#/daily');
  await expect(page.getByText('1-day streak')).toBeVisible();
  await expect(link(page, /Marathon.*(4 January|January 4)/)).toBeVisible();

  for (const [id, best] of [
    ['bubble-trouble/first-pop', 'Best: 120'],
    ['bubble-trouble/panic', 'Assisted best: 670'],
    ['space-junk/comet', 'Best on an earlier version: 4,146'],
  ]) {
    await page.goto(`./#/play/${id}`);
    await button(page, best).click();
    await expect(page.getByRole('region', { name: 'Replay' })).toBeVisible();
  }

  await page.goto('./#/settings');
  for (const [name, value] of Object.entries({ Sounds: '35', Music: '15', 'Game speed': '70' }))
    await expect(page.getByRole('slider', { name })).toHaveValue(value);
  for (const name of ['Reduce motion', 'Screen shake', 'Backdrop'])
    await expect(page.getByRole('checkbox', { name })).not.toBeChecked();
  await page.locator('summary', { hasText: 'Bubble Trouble' }).click();
  await expect(button(page, /^Right L$/)).toBeVisible();

  await page.goto('./#/edit');
  for (const name of [/^Kepler's third law Lab/, /^My Toshi Bird/, /^My Space Junk/, /^One bubble/])
    await expect(link(page, name)).toBeVisible();
  await page.goto(links.editor);
  await button(page, 'Share').click();
  await expect(page.getByLabel('Include the winning run')).toBeChecked();

  await page.goto(links.provenLevel);
  await expect(button(page, 'Watch the author win')).toBeVisible();
  await page.goto(links.replay);
  await expect(page.getByText('Score checked: 120, won')).toBeVisible();
  await page.goto(links.hard);
  await expect(page.getByLabel('Hard')).toBeChecked();
  await page.goto(links.scene);
  await page.getByRole('button', { name: 'Table', exact: true }).click();
  await expect(page.getByText('5 in the table')).toBeVisible();
});

test('every unfinished run of release 1 goes on from the same state', async ({ page }) => {
  await takeOverFrames(page);
  for (const [address, result] of Object.entries(unfinished)) {
    await page.goto(address);
    await button(page, /^Resume at/).click();
    await expectPhase(page, 'playing');
    expect((await savedReplay(page)).result).toEqual(result);
  }
});
