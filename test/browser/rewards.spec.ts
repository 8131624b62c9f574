import { readFileSync } from 'node:fs';
import { catalogOf } from '../../src/core/catalog.ts';
import { model as bubbleTrouble } from '../../src/games/bubble-trouble/index.ts';
import { model as toshiBird } from '../../src/games/toshi-bird/index.ts';
import {
  expect,
  expectAccessible,
  expectPhase,
  PHONE,
  runFrames,
  startLevel,
  takeOverFrames,
  test,
} from './harness.ts';
import { flyRecordedWin } from './pilot.ts';
import { savedReplay } from './runs.ts';

const campaignOf = (model) => catalogOf(model).filter(({ world }) => world.kind === 'campaign');
const wonRecord = ({ id }) => ({
  table: 'records',
  key: id,
  format: 1,
  value: { unassisted: { won: true, score: 1, stars: 3, feats: [] } },
});
const heading = (page) => page.getByRole('heading', { level: 1 });

async function importSaves(page, entries) {
  await page.goto('./');
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Open a file' }).click();
  const buffer = Buffer.from(JSON.stringify({ format: 1, game: 'all', entries }));
  await (await chooser).setFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
  await page.getByRole('dialog', { name: 'Backup loaded' }).getByRole('button', { name: 'Close' }).click();
}

/** A finale ignores a press that comes at once, so this presses until the page turns. */
async function turnPage(page) {
  const before = page.url();
  await expect(page.locator('.finale .primary')).toBeFocused();
  await expect(async () => {
    if (page.url() === before) await page.keyboard.press('Space');
    expect(page.url()).not.toBe(before);
  }).toPass();
}

test('an old save has its looks and achievements, and a chosen look goes into a link', async ({ page }) => {
  const { format, game, ...run } = JSON.parse(
    readFileSync('test/fixtures/bubble-trouble.classic.replay.json', 'utf8'),
  );
  await importSaves(page, [
    ...campaignOf(bubbleTrouble).slice(0, 2).map(wonRecord),
    { table: 'best-runs', key: `${game}/classic`, format, value: run },
  ]);
  await page.goto(`./#/rewards/${game}`);
  await expect(page.getByRole('listitem').filter({ hasText: 'On a Roll' })).toContainText('Earned');
  await expect(page.getByRole('button', { name: 'Miner' })).toBeDisabled();
  await page.getByRole('button', { name: 'Diver' }).click();
  await expectAccessible(page);
  await page.reload();
  await expect(page.getByRole('button', { name: 'Diver' })).toHaveAttribute('aria-pressed', 'true');
  await startLevel(page, `${game}/classic`);
  await expect(page.locator('[data-phase]')).not.toHaveAttribute('data-tick', '0');
  expect((await savedReplay(page)).look).toBe('diver');
});

test('a win earns its achievement, and the last of a world leads through the finale to the next', async ({
  page,
}) => {
  await takeOverFrames(page);
  await startLevel(page, 'space-junk/backfire');
  await page.keyboard.press('KeyE');
  while (await page.locator('[data-phase=playing]').count()) await runFrames(page, 40, 100);
  await expectPhase(page, 'won');
  await expect(page.getByText(/^Achievements?: .*One Good Kick/)).toBeVisible();
  await startLevel(page, 'space-junk/catch-up');
  await flyRecordedWin(page, 'catch-up');
  await page.getByRole('button', { name: 'Finish this world' }).click();
  await expect(heading(page)).toHaveText('World 1 crossed Flight School');
  await turnPage(page);
  await expectPhase(page, 'briefing');
  expect(page.url()).toContain('space-junk/two-suns');
});

test.describe('on a phone, with reduced motion', () => {
  test.use({ ...PHONE, contextOptions: { reducedMotion: 'reduce' } });

  test('a map starts with the original, locks nothing, and shows the ending again', async ({ page }) => {
    const campaign = campaignOf(toshiBird);
    await page.goto(`./#/finale/${campaign.at(-1).id}`);
    await expect(page.getByText(/Win .* to see this/)).toBeVisible();
    await importSaves(page, [wonRecord(campaign.at(-1))]);
    await page.goto('./#/games/toshi-bird');
    await expect(page.getByRole('heading', { level: 2 }).first()).toHaveText('The original Toshi Bird');
    await expect(page.locator('a[href$="toshi-bird/story"]')).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.journey a[href^="#/play/"]')).toHaveCount(campaign.length);
    await page.getByRole('link', { name: 'Finale' }).tap();
    for (const title of [/crossed/, /page 1/, /page 2/]) {
      await expect(heading(page)).toHaveText(title);
      await turnPage(page);
    }
    await page.reload();
    await expect(heading(page)).toHaveText('Toshi Bird The End');
    await expectAccessible(page);
    await turnPage(page);
    await expect(heading(page)).toHaveText('Rewards');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });
});
