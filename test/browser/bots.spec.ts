import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, expectAccessible, expectPhase, PHONE, test } from './harness.ts';

/** A step's check starts a sandbox for each. */
const SIX_RUNS = { timeout: 60_000 };

const button = (page, name) => page.getByRole('button', { name, exact: true });
const editor = (page) => page.getByRole('textbox', { name: 'Your bot’s code' });
const verdict = (page) => page.locator('.bot-verdict');

async function write(page, code) {
  await editor(page).click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('Delete');
  await page.keyboard.insertText(code);
}

async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await editor(page).dispatchEvent('drop', { dataTransfer });
}

test('each starter wins at the first press, and a dropped file plays as it does under the command', async ({
  page,
}) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'Bot workshop' }).click();
  for (const game of ['Bubble Trouble', 'Toshi Bird', 'Space Junk']) {
    await page.getByRole('combobox', { name: 'Game' }).selectOption(game);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(`My ${game} bot`);
    await button(page, 'Run').click();
    await expect(verdict(page)).toContainText('Won in');
  }
  await drop(page, 'looker.mjs', readFileSync('examples/bot.js', 'utf8'));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('looker');
  await page.getByRole('combobox', { name: 'Level' }).selectOption('story');
  await button(page, 'Run').click();
  const words = ['dist/node/cli.js', 'solve', 'toshi-bird/story', '--bot', 'examples/bot.js'];
  const { score, ticks } = JSON.parse(execFileSync(process.execPath, words, { encoding: 'utf8' }));
  await expect(verdict(page)).toContainText(`with ${score.toLocaleString('en')} points!`);
  await expect(page.getByRole('slider', { name: 'Time' })).toHaveAttribute('max', String(ticks));
});

test('a mistake shows at its line, and the console, the state and the drawing follow the slider', async ({
  page,
}) => {
  await page.goto('./#/bots');
  await write(
    page,
    `import { draw } from 'orbicade';
export default (level) => (state) => {
  console.log('at', Math.round(state.shooters[0].x));
  if (state.tick === 20) draw.circle(state.shooters[0], 60, '#00ff00');
  if (state.tick === 30) state.Bubbles.length;
  return { move: 1 };
};`,
  );
  await expect(page.getByText('Did you mean “bubbles”?')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByRole('alert')).toContainText('Line 5 The bot failed at tick 30');
  await expect(page.locator('.failed-line')).toContainText('state.Bubbles');
  const hasRing = () =>
    page.locator('canvas').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).includes(0xff00ff00);
    });
  await expect.poll(hasRing).toBe(true);
  await page.getByRole('slider', { name: 'Time' }).fill('12');
  await expect(page.locator('.bot-log li')).toHaveCount(13);
  await expect(page.locator('.bot-moment')).toHaveText('Tick 12 { move: 1 }');
  await expect.poll(hasRing).toBe(false);
  const [, x] = (await page.locator('.bot-log li').last().textContent()).split('at ');
  await button(page, 'State').click();
  await expect(page.locator('summary', { hasText: 'shooters' })).toContainText(`x: ${x}`);
  await expectAccessible(page);
});

test('a step is passed by keyboard alone, only on unseen layouts, and stays passed', async ({ page }) => {
  await page.goto('./#/bots/course/walk');
  const { keyboard } = page;
  const hasFocus = (locator) => locator.evaluate((element) => element.matches(':focus'));
  const tabTo = async (locator) => {
    for (let presses = 0; presses < 60 && !(await hasFocus(locator)); presses++) await keyboard.press('Tab');
  };
  await tabTo(editor(page));
  for (let line = 1; line < 8; line++) await keyboard.press('ArrowDown');
  await keyboard.press('Home');
  await keyboard.press('Shift+End');
  await keyboard.type('move = -1;');
  await keyboard.press('ControlOrMeta+Enter');
  await expect(verdict(page)).toContainText(/Won in.*only [23] of 5/, SIX_RUNS);
  await keyboard.press('Home');
  await keyboard.type('if (bubble.');
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText([
    'x',
    'y',
    'vx',
    'vy',
    'radius',
    'waitTicks',
  ]);
  await keyboard.type('x < me.x) ');
  await keyboard.press('ControlOrMeta+Enter');
  await expect(verdict(page)).toContainText('Step passed!', SIX_RUNS);
  await tabTo(page.getByRole('link', { name: 'Next step' }));
  await keyboard.press('Enter');
  await expect(page.getByText('Step 2 of 8')).toBeVisible();
  await page.reload();
  await page.getByRole('link', { name: 'Passed Walk to the bubble' }).click();
  await expect(editor(page)).toContainText('if (bubble.x < me.x) move = -1;');
});

test('a league fills its table, and a score opens its run', async ({ page }) => {
  await page.goto('./#/bots/new/toshi-bird');
  await button(page, 'League').click();
  await page.getByRole('combobox', { name: 'What the league plays' }).selectOption('This level, 10 seeds');
  await button(page, 'Start').click();
  await expect(page.getByRole('row', { name: /All 10/ })).toHaveText(/10 won.*10 won/, { timeout: 90_000 });
  await page
    .getByRole('row', { name: /Seed 4/ })
    .getByRole('button')
    .last()
    .click();
  await expect(verdict(page)).toContainText('Built-in bot: Won in');
  await expect(page.getByRole('spinbutton', { name: 'Seed' })).toHaveValue('4');
  await expectAccessible(page);
});

test('a person plays against their bot, and Back returns to its code', { tag: '@thorough' }, async ({
  page,
}) => {
  await page.goto('./#/bots');
  await write(
    page,
    `export default () => (state) => { if (state.shooters[1].move === 1) throw new Error('You moved, and I fired: ' + state.shots.some(({ owner }) => owner === 0)); return { fire: state.tick % 2 }; };`,
  );
  const join = async (how) => {
    await button(page, 'Join in').click();
    await button(page, how).click();
    await expectPhase(page, 'playing');
  };
  await join('Play with it');
  await page.goBack();
  await join('Play against it');
  await expect
    .poll(async () => Number(await page.locator('[data-phase]').getAttribute('data-tick')))
    .toBeGreaterThan(90);
  await page.keyboard.down('KeyD');
  await expect(page.getByRole('alert')).toContainText(/Line 1.*You moved/);
});

test('a bot travels in a link and in a backup', { tag: '@thorough' }, async ({ page, browser, baseURL }) => {
  await page.goto('./#/bots');
  await write(page, '// Zoë’s <b>bot</b>');
  await button(page, 'Share').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await page.goto('./#/settings');
  const [backup] = await Promise.all([page.waitForEvent('download'), button(page, 'Save a backup').click()]);

  const friend = await browser.newPage({ baseURL, serviceWorkers: 'block' });
  await friend.goto(link);
  await expect(editor(friend)).toHaveText('// Zoë’s <b>bot</b>');
  await button(friend, 'My bots').click();
  await expect(friend.getByText('A bot is saved here')).toBeVisible();
  await drop(friend, 'backup.json', readFileSync(await backup.path(), 'utf8'));
  await expect(friend.getByRole('dialog')).toContainText('My bots1 added');
  await friend.close();
});

test.describe('on a phone', { tag: '@thorough' }, () => {
  test.use(PHONE);

  test('the guide, the code and the game take turns', async ({ page }) => {
    await page.goto('./#/bots/course/hold-fire');
    await page.getByText('Show me the answer').tap();
    await button(page, 'Use it').tap();
    await expect(editor(page)).toBeVisible();
    await button(page, 'Run').tap();
    await expect(page.getByRole('link', { name: 'Next step' })).toBeInViewport({ ratio: 1, ...SIX_RUNS });
    await expect(editor(page)).toBeHidden();
    await expectAccessible(page);
  });
});
