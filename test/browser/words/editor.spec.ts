import { readFileSync } from 'node:fs';
import { fieldPoint } from '../editing.ts';
import { expect, test } from '../harness.ts';
import { expectWholeWords, PSEUDO_PHONE, pseudoOf, usePseudoLanguage } from '../pseudo-language.ts';

// A still field is painted less often, which saves time.
test.use({ ...PSEUDO_PHONE, contextOptions: { reducedMotion: 'reduce' } });
test.beforeEach(({ context }) => usePseudoLanguage(context));

const button = (page, english) => page.getByRole('button', { name: pseudoOf(english), exact: true });
const entry = (page, english) => page.getByLabel(new RegExp(`^${pseudoOf(english)}( \\(.*\\))?$`));
const closeDialog = (page) => page.keyboard.press('Escape');

async function open(page, address, ready) {
  await page.goto(`./#/${address}`);
  await page.locator(ready).first().waitFor();
}

async function newLevel(page, game) {
  await open(page, 'edit', '.new-levels');
  await page.locator('.new-levels button', { hasText: pseudoOf(game) }).click();
  await page.locator('.editor-field canvas').waitFor();
}

/** Opens every section, and switches on each that is off. */
function unfold(page) {
  return page.evaluate(async () => {
    const off = '.editor-tab details:not([open]) > summary, .form-section > .switch input:not(:checked)';
    while (document.querySelector(off)) {
      for (const each of document.querySelectorAll(off)) each.click();
      await new Promise((done) => setTimeout(done, 20));
    }
  });
}

async function addFile(page, text) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Add a file').click();
  await (await chooser).setFiles({ name: '1', mimeType: 'text/plain', buffer: Buffer.from(text) });
}

for (const game of ['Space Junk', 'Toshi Bird', 'Bubble Trouble'])
  test(`the editor of ${game}: each piece and every setting`, async ({ page }) => {
    await newLevel(page, game);
    await expectWholeWords(page, 'new level');
    await button(page, 'Details').click();
    // As Enter does, this places each piece on a free spot. The note goes first, while there is one in sight.
    for (const piece of (await page.locator('.editor-palette button').all()).reverse()) {
      await piece.dispatchEvent('click');
      await expectWholeWords(page, `piece ${await piece.textContent()}`);
    }
    for (const tab of (await page.locator('.editor-tabs button').all()).slice(1)) {
      await tab.click();
      await unfold(page);
      await expectWholeWords(page, `tab ${await tab.textContent()}`);
    }
  });

test('the editor’s advice, doubts, faults, trial and dialogs', async ({ page }) => {
  await newLevel(page, 'Space Junk');
  await button(page, 'Can it be won?').click();
  const advice = await page.getByRole('dialog').locator('p').textContent();
  await expectWholeWords(page, 'no goal');
  await closeDialog(page);
  await button(page, 'Play').click();
  await expect(page.locator('.editor-trial > header')).toContainText(advice);
  await expectWholeWords(page, 'trial with no goal');
  await page.goBack();
  await button(page, 'Note').tap();
  await expectWholeWords(page, 'piece in hand');
  const spot = await fieldPoint(page, 0.5, 0.3);
  await page.touchscreen.tap(spot.x, spot.y);
  await button(page, 'Details').click();
  await entry(page, 'Shown until').fill('0');
  await expect(page.locator('.editor-status .doubtful')).toBeVisible();
  await expectWholeWords(page, 'doubt');
  await entry(page, 'Shown until').fill('-1');
  await entry(page, 'Shown from').fill('?');
  await entry(page, 'Shown from').blur();
  await expectWholeWords(page, 'faults');
  await button(page, 'Level').click();
  await page.getByRole('searchbox').fill('???');
  await expectWholeWords(page, 'nothing found');

  await page.locator('[data-back] a').click();
  await page.locator('.examples button').first().click();
  await button(page, 'Details').click();
  await expectWholeWords(page, 'nothing selected');
  await button(page, 'Share').click();
  await page.getByRole('dialog').waitFor();
  await expectWholeWords(page, 'share');
  await closeDialog(page);
  await button(page, 'Can it be won?').click();
  await page.locator('.editor-trial [data-phase]').waitFor();
  await expectWholeWords(page, 'the bot’s win');
  await page.locator('.editor-trial > header button').click();
  await button(page, 'Share').click();
  await page.getByRole('dialog').getByRole('checkbox').first().waitFor();
  await expectWholeWords(page, 'share with a proof');
  await closeDialog(page);
  await button(page, 'Play').click();
  await page.locator('.editor-trial [data-phase]').waitFor();
  await expectWholeWords(page, 'trial');
});

test('My levels, and files that it refuses', async ({ page }) => {
  await open(page, 'edit', '.new-levels');
  await expectWholeWords(page, 'empty');
  const level = '{"format":1,"game":"toshi-bird"';
  const inFile = /\b(format|game|stages|seed|notes?|lives)\b/g;
  for (const text of ['', '{"a" 1}', '[]', `${level}}`, `${level},"stages":[5]}`, `${level},"seed":{}}`]) {
    const before = await page.locator('.problem').allTextContents();
    await addFile(page, text);
    await expect.poll(() => page.locator('.problem').allTextContents()).not.toEqual(before);
    await expectWholeWords(page, `refusal of ${text}`, inFile);
  }
  await addFile(page, `${level},"stages":[{"start":{"x":99,"y":99},"targets":[{"x":500,"y":99}]}]}`);
  const buttons = page.locator('.my-level-buttons button');
  await buttons.first().click();
  await expectWholeWords(page, 'rename');
  await closeDialog(page);
  const address = await page.locator('.my-level a').getAttribute('href');
  await buttons.last().click();
  await page.locator('summary').click();
  await expectWholeWords(page, 'deleted');
  await open(page, address.slice(2), '.card .button.primary');
  await expectWholeWords(page, 'a deleted level’s address');
});

test('a remix shows its text in the user’s language, and its file changes only where they type', async ({
  page,
}) => {
  await open(page, 'edit', '.examples');
  await page.locator('.examples button').first().click();
  await button(page, 'Details').click();
  await button(page, 'Level').click();
  const save = async () => {
    await button(page, 'Share').click();
    const download = page.waitForEvent('download');
    await button(page, 'Save file').click();
    const path = await (await download).path();
    await closeDialog(page);
    return JSON.parse(readFileSync(path, 'utf8'));
  };
  const before = await save();
  expect(before.name).toBe('My Tug of War');
  await expect(entry(page, 'Name')).toHaveValue(pseudoOf(before.name));
  await expect(entry(page, 'Hint')).toHaveValue(pseudoOf(before.hint));
  await entry(page, 'Name').clear();
  await entry(page, 'Name').pressSequentially('Untitled!');
  expect(await save()).toEqual({ ...before, name: 'Untitled!' });
});
