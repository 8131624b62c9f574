import { expect, expectPhase, runFrames, runToTick, startLevel, takeOverFrames, test } from '../harness.ts';
import { flyRecordedWin } from '../pilot.ts';
import { expectWholeWords, PSEUDO_PHONE, pseudoOf, usePseudoLanguage } from '../pseudo-language.ts';
import { idleUntilLost } from '../runs.ts';

test.use(PSEUDO_PHONE);
test.beforeEach(async ({ context, page }) => {
  await usePseudoLanguage(context);
  await takeOverFrames(page);
});

const button = (page, english) => page.getByRole('button', { name: pseudoOf(english), exact: true });

/** Between them they have every reading of the HUD. */
const LEVELS = ['high-road', 'rail-gun', 'they-dont-like-you', 'last-stand', 'magpie', 'kessler'];

test('briefings, the HUD and the labels in the field', async ({ page }) => {
  for (const slug of LEVELS) {
    await page.goto(`./#/play/space-junk/${slug}?seed=1`);
    await expectPhase(page, 'briefing');
    await expectWholeWords(page, `${slug} briefing`);
    while (await page.locator('[data-phase=briefing]').count()) await page.keyboard.press('Space');
    await page.touchscreen.tap(250, 300);
    await runFrames(page, 4, 100);
    await expectWholeWords(page, slug);
  }
});

test('the things and the controls on the pause menu', async ({ page }) => {
  await startLevel(page, 'space-junk/war-of-the-worlds');
  await page.keyboard.press('Escape');
  await expectPhase(page, 'paused');
  for (const part of ['Controls', 'What is what']) {
    await page.getByText(pseudoOf(part), { exact: true }).click();
    await expect(page.locator('details[open]', { hasText: pseudoOf(part) })).toBeVisible();
    await expectWholeWords(page, part);
  }
});

test('a win', async ({ page }) => {
  await startLevel(page, 'space-junk/first-burn');
  await flyRecordedWin(page, 'first-burn');
  await expect(page.getByRole('heading', { name: pseudoOf('Mission complete') })).toBeVisible();
  await expectWholeWords(page, 'won');
});

test('an empty tank, and a loss', async ({ page }) => {
  await startLevel(page, 'space-junk/six-burns');
  await page.keyboard.down('KeyE');
  const notice = page.locator('.junk-notice');
  while (!(await notice.count())) await runFrames(page, 5, 100);
  await page.keyboard.up('KeyE');
  await expectWholeWords(page, 'drifting');
  await idleUntilLost(page);
  await expect(page.getByRole('heading', { name: pseudoOf('Out of fuel') })).toBeVisible();
  await expectWholeWords(page, 'lost');
});

test('the burn planner', async ({ page }) => {
  const press = async (...names) => {
    for (const name of names) {
      await button(page, name).tap();
      await runFrames(page, 2, 100);
    }
  };
  await startLevel(page, 'space-junk/milk-run');
  await runToTick(page, 11);
  await press('Plan');
  await expect(page.locator('.planner-verdict')).not.toBeEmpty();
  await expectWholeWords(page, 'a new burn');
  await press('Faster', 'Out');
  await expectWholeWords(page, 'a burn');
  await press('Add burn', 'Slower', 'In', 'Later');
  await expectWholeWords(page, 'a second burn');
  await press('Fly');
  await expectWholeWords(page, 'flying a plan');
  await press('Warp');
  await expectWholeWords(page, 'warping');
});
