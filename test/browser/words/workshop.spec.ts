import { expect, test } from '../harness.ts';
import { expectWholeWords, PSEUDO_PHONE, pseudoOf, usePseudoLanguage } from '../pseudo-language.ts';

test.use(PSEUDO_PHONE);
test.beforeEach(({ context }) => usePseudoLanguage(context));

const button = (page, english) => page.getByRole('button', { name: pseudoOf(english), exact: true });

const unfold = (page) =>
  page.locator('.bot-guide details').evaluateAll((all) => {
    for (const details of all) details.open = true;
  });

async function run(page, code) {
  await button(page, 'Code').click();
  await page.locator('.cm-content').click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('Delete');
  await page.keyboard.insertText(code);
  await button(page, 'Run').click();
}

test('the course: every lesson, a loss and a pass', async ({ page }) => {
  // A first visit opens on the course, not on code.
  await page.goto('./#/bots');
  await page.locator('.bot-list a').first().click();
  await page.locator('.bot-task').waitFor();
  const steps = await page.locator('.bot-list a').all();
  for (const [index, step] of [...steps.entries()].reverse()) {
    await step.click();
    await expect(step).toHaveAttribute('aria-current', 'step');
    await unfold(page);
    await expectWholeWords(page, `step ${index + 1}`);
  }
  await button(page, 'Run').click();
  await page.locator('[data-outcome=lost]').waitFor();
  await expectWholeWords(page, 'lost');
  await button(page, 'Guide').click();
  await button(page, 'Use it').click();
  await expectWholeWords(page, 'the answer');
  await button(page, 'Run').click();
  await page.locator('[data-passed]').waitFor();
  await expectWholeWords(page, 'passed');
});

test('a bot of one’s own: help, league, dialogs and debugger', async ({ page }) => {
  for (const game of ['space-junk', 'toshi-bird', 'bubble-trouble']) {
    await page.goto(`./#/bots/new/${game}`);
    await expect(page.locator('.bot-picker select').first()).toHaveValue(game);
    await button(page, 'Guide').click();
    await button(page, 'Help').click();
    await unfold(page);
    await expectWholeWords(page, `help for ${game}`);
  }
  await run(page, 'export default () => (state) => void (state.tick > 50 && console.log(state.bubbles));');
  await page.locator('[data-outcome=lost]').waitFor();
  for (const tab of ['Console', 'State', 'Level']) {
    await button(page, tab).click();
    await expectWholeWords(page, tab);
  }
  await button(page, 'Guide').click();
  for (const tab of ['Course', 'My bots', 'League']) {
    await button(page, tab).click();
    await expectWholeWords(page, tab);
  }
  // The second press of the two must not land on Stop.
  await button(page, 'Start').dblclick();
  await page.locator('.bot-league button').first().waitFor();
  await button(page, 'Stop').click();
  await expectWholeWords(page, 'results');
  await button(page, 'Join in').click();
  await expectWholeWords(page, 'join in');
  await page.keyboard.press('Escape');
  await button(page, 'Share').click();
  const link = await page.getByRole('dialog').getByRole('textbox').inputValue();
  await expectWholeWords(page, 'share');
  await page.goto(link);
  await button(page, 'Keep it').waitFor();
  await expectWholeWords(page, 'received');
});

test('mistakes, those that the sandbox finds among them', async ({ page }) => {
  await page.goto('./#/bots/new/bubble-trouble');
  const playing = (code) => `export default () => (state) => ${code};`;
  for (const [code, asWritten] of [
    ['export default (', /$^/g],
    ['export default 1;', /export default.*/g],
    [playing('({ move: 7 })'), /input\.move/g],
    [playing('nope'), /nope is not defined/g],
  ]) {
    const before = await page.locator('.bot-failure').allTextContents();
    await run(page, code);
    await expect(page.locator('.bot-failure')).not.toHaveText(before[0] ?? '');
    await expectWholeWords(page, code, asWritten);
  }
});
