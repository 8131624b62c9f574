import { readFileSync } from 'node:fs';
import { expect, runFrames, runToTick, startLevel, takeOverFrames, test } from '../harness.ts';
import { expectWholeWords, PSEUDO_PHONE, pseudoOf, usePseudoLanguage } from '../pseudo-language.ts';
import { holdKey } from '../runs.ts';

test.use(PSEUDO_PHONE);
test.beforeEach(async ({ context, page }) => {
  await usePseudoLanguage(context);
  await takeOverFrames(page);
});

const control = (page, role, english) => page.getByRole(role, { name: pseudoOf(english), exact: true });
const openTab = (page, english) => control(page.locator('.inspector-tabs'), 'button', english).click();

async function inspect(page, level, play = () => runToTick(page, 20)) {
  await startLevel(page, level);
  await play();
  await page.keyboard.press('KeyI');
  await expect(page.locator('.figures').first()).toBeVisible();
}

const showEveryOverlay = (page) =>
  page.locator('.checks input:not(:checked)').evaluateAll((boxes) => {
    for (const box of boxes) box.click();
  });

async function tryEach(page, english) {
  const picker = control(page, 'combobox', english);
  const count = await picker.locator('option').count();
  for (let index = 0; index < count; index++) {
    await picker.selectOption({ index });
    await runFrames(page, 1);
    await expectWholeWords(page, `${english} ${index}`);
  }
}

test.describe('in a game', () => {
  test('every tab', async ({ page }) => {
    await inspect(page, 'space-junk/two-suns', () => holdKey(page, 'KeyE', 40));
    await expectWholeWords(page, 'body');
    await control(page, 'combobox', 'Measure the orbit from').selectOption({ index: 1 });
    await control(page, 'combobox', 'Together with').selectOption({ index: 1 });
    await expectWholeWords(page, 'a chosen centre');

    await openTab(page, 'Plots');
    await tryEach(page, 'Plot against time');
    await control(page, 'button', 'Export as CSV').click();
    await expectWholeWords(page, 'CSV');
    await page.getByRole('dialog').getByRole('textbox').first().fill('1e9');
    await page.getByRole('dialog').getByRole('textbox').last().fill('0');
    await page.keyboard.press('Tab');
    await expectWholeWords(page, 'CSV refused');
    await control(page.getByRole('dialog'), 'button', 'Close').click();

    await openTab(page, 'Ledger');
    await expectWholeWords(page, 'ledger');
    await control(page, 'button', 'Replay with it added').click();
    await expect(page.getByText(pseudoOf('Against the original run'))).toBeVisible();
    await expectWholeWords(page, 'another frame');

    await openTab(page, 'View');
    await showEveryOverlay(page);
    await tryEach(page, 'Frame of reference');
  });

  test("the other games' bodies", async ({ page }) => {
    for (const level of ['toshi-bird/first-flight', 'bubble-trouble/classic']) {
      await inspect(page, level);
      await expectWholeWords(page, level);
    }
  });
});

test("a scene's units, overlays and closest approaches", async ({ page }) => {
  await page.goto('./#/play/lab/kepler-periods');
  await openTab(page, 'View');
  await showEveryOverlay(page);
  await tryEach(page, 'Units');
  await openTab(page, 'Plots');
  await control(page, 'combobox', 'Body').selectOption({ index: 2 });
  await control(page, 'combobox', 'Plot against time').selectOption(pseudoOf('Distance between two bodies'));
  await control(page, 'button', 'Play').click();
  await expect(page.locator('.approaches')).toBeVisible();
  await expectWholeWords(page, 'closest approaches');
});

test('a saved CSV is the same as in English', async ({ browser, baseURL, page }) => {
  const filesOf = async (page, nameOf) => {
    const saved = async (control) => {
      const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
      return [download.suggestedFilename(), readFileSync(await download.path(), 'base64')];
    };
    const button = (english) => page.getByRole('button', { name: nameOf(english), exact: true });
    await inspect(page, 'space-junk/first-burn', () => runToTick(page, 90));
    await button('Plots').click();
    await button('Export as CSV').click();
    return saved(page.getByRole('dialog').locator('.primary'));
  };
  const english = await browser.newPage({ ...PSEUDO_PHONE, locale: 'en', baseURL });
  await takeOverFrames(english);
  expect(await filesOf(page, pseudoOf)).toEqual(await filesOf(english, (name) => name));
  await english.close();
});
