import { plugIn } from './gamepad.ts';
import {
  expect,
  expectAccessible,
  expectPhase,
  runFrames,
  runToTick,
  startLevel,
  takeOverFrames,
  test,
  tickOf,
} from './harness.ts';
import { holdKey, savedReplay } from './runs.ts';

const LEVEL = 'bubble-trouble/classic?seed=1';

test.beforeEach(({ page }) => takeOverFrames(page));

test('a press shorter than a tick counts, on the very next tick', async ({ page }) => {
  await startLevel(page, LEVEL);
  await runToTick(page, 10);
  await page.keyboard.press('KeyW');
  await runToTick(page, 20);
  expect((await savedReplay(page)).inputs).toEqual([
    { tick: 10, input: { fire: 1 } },
    { tick: 11, input: {} },
  ]);
});

test('losing the focus pauses, lets go of every key, and is not caught up on', async ({ page }) => {
  await startLevel(page, LEVEL);
  await page.keyboard.down('KeyD');
  await runToTick(page, 10);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expectPhase(page, 'paused');
  await runFrames(page, 1, 60_000);
  await page.keyboard.press('Space');
  await runFrames(page, 1, 1000 / 60);
  expect(await tickOf(page)).toBe(11);
  expect((await savedReplay(page)).inputs.at(-1)).toEqual({ tick: 10, input: {} });
});

test('keys are physical, are labelled by the layout, and leave browser shortcuts alone', async ({ page }) => {
  await startLevel(page, LEVEL);
  const client = await page.context().newCDPSession(page);
  // On AZERTY the key where QWERTY has A types Q, which would leave the game.
  await client.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyA', key: 'q' });
  await runToTick(page, 5);
  await page.evaluate(() =>
    addEventListener('keydown', (event) =>
      Object.assign(window, { lastKey: [event.code, event.defaultPrevented] }),
    ),
  );
  await page.keyboard.press('Control+KeyR');
  expect(await page.evaluate(() => window.lastKey)).toEqual(['KeyR', false]);
  const { inputs, result } = await savedReplay(page);
  expect([inputs, result.ticks]).toEqual([[{ tick: 0, input: { move: -1 } }], 5]);
  await page.getByText('Controls').click();
  await expect(page.locator('.key-list li').first()).toHaveText('Q Left');
});

test('a remapped key and a slower game speed last through a reload, and change no result', async ({
  page,
}) => {
  await startLevel(page, LEVEL);
  await holdKey(page, 'KeyD', 30);
  const usual = await savedReplay(page);
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByLabel('Game speed').fill('40');
  await page.locator('summary', { hasText: 'Bubble Trouble' }).click();
  await page.getByRole('button', { name: /^Right D/ }).click();
  await page.keyboard.press('KeyL');
  await page.getByRole('button', { name: /^Right L/ }).waitFor();
  await page.keyboard.press('Escape');
  await page.reload();
  await expectPhase(page, 'paused');
  await page.keyboard.press('KeyR');
  await page.keyboard.down('KeyL');
  await runFrames(page, 74, 1000 / 60);
  expect((await savedReplay(page)).result).toEqual(usual.result);
});

test('a gamepad plugged in later works the menus and the game, and pauses it when pulled out', async ({
  page,
}) => {
  await page.goto('./#/games/bubble-trouble');
  await page.getByRole('heading', { level: 1 }).waitFor();
  const press = await plugIn(page, 'standard');
  const [A, B, RIGHT, LEFT] = [0, 1, 15, 14];
  await press(RIGHT);
  await press(RIGHT);
  await expect(page.getByRole('button', { name: /Versus|Endless/ }).first()).toBeFocused();
  await press(LEFT);
  await press(A);
  await expect(page.getByRole('button', { name: 'Start A' })).toBeFocused();
  await press(B);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Bubble Trouble');
  await page.goBack();
  await expectPhase(page, 'briefing');
  await press(A);
  await expectPhase(page, 'playing');
  await page.evaluate(() => window.pad.axes.splice(0, 1, 1));
  await runFrames(page, 10);
  await page.evaluate(() => {
    window.pad.connected = false;
    dispatchEvent(new Event('gamepaddisconnected'));
  });
  await expectPhase(page, 'paused');
  expect((await savedReplay(page)).inputs.map(({ input }) => input)).toEqual([{ move: 1 }]);
});

test('a gamepad of unknown layout is set up, and then a button is remapped', async ({ page }) => {
  await page.goto('./#/about');
  await page.getByRole('heading', { level: 1 }).waitFor();
  const press = await plugIn(page, '');
  await page.getByRole('button', { name: 'Set it up' }).click();
  await page.getByRole('button', { name: 'Set up gamepad' }).click();
  // Its buttons are numbered backwards, so Y is 10 and Start is 5.
  for (let button = 13; button >= 0; button--) await press(button);
  for (const stick of [14, 15]) await press(stick);
  await expect(page.getByText('Test pad: ready.')).toBeVisible();
  await page.locator('summary', { hasText: 'Bubble Trouble' }).click();
  await page.getByRole('button', { name: /^Gamepad: Fire A/ }).click();
  await press(10);
  await page.getByRole('button', { name: 'Gamepad: Fire Y' }).waitFor();
  await expectAccessible(page);
  await startLevel(page, LEVEL);
  await press(10);
  await press(5);
  await expectPhase(page, 'paused');
  expect((await savedReplay(page)).inputs.map(({ input }) => input)).toEqual([{ fire: 1 }, {}]);
});

test('keys are refused or swapped with a reason, and prompts name the new ones', async ({ page }) => {
  await page.goto('./#/settings');
  const set = async (name, key) => {
    await page.getByRole('button', { name }).first().click();
    await page.keyboard.press(key);
  };
  await page.locator('summary', { hasText: 'Every game' }).click();
  await set(/^Pause/, 'KeyO');
  await set(/^Pause O/, 'Escape');
  await expect(page.getByRole('button', { name: 'Reset keys' })).toBeDisabled();
  await page.locator('summary', { hasText: 'Space Junk' }).click();
  await set(/^Burn up/, 'Control');
  await expect(page.getByText('The browser needs that key')).toBeVisible();
  await set(/^Burn up ↑/, 'KeyI');
  await expect(page.getByText('Space Junk: Inspect the physics is now ↑.')).toBeVisible();
  await startLevel(page, 'space-junk/first-burn');
  await expect(page.locator('.note.prompt')).toHaveText('Tap ← I ↓ → to fly');
});

test('a key is let go when Cmd goes down, since macOS would never say so', async ({ page }) => {
  await startLevel(page, LEVEL);
  await page.keyboard.down('KeyD');
  await runToTick(page, 10);
  await page.keyboard.press('Meta');
  await runToTick(page, 20);
  expect((await savedReplay(page)).inputs.at(-1)).toEqual({ tick: 10, input: {} });
});

test('text follows the browser’s font size, and still fits a phone', async ({ page }) => {
  const client = await page.context().newCDPSession(page);
  await client.send('Page.setFontSizes', { fontSizes: { standard: 24 } });
  await page.setViewportSize({ width: 390, height: 844 });
  for (const address of ['', 'settings', 'games/space-junk']) {
    await page.goto(`./#/${address}`);
    await page.reload();
    await page.getByRole('heading', { level: 1 }).waitFor();
    await expect(page.locator('body')).toHaveCSS('font-size', '24px');
    expect(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(390);
  }
});

test('reduced motion stills the menus, and can be overridden', async ({ page }) => {
  const moving = () =>
    page.evaluate(
      () =>
        document.getAnimations().length +
        document.querySelectorAll('animate, animateTransform, animateMotion').length,
    );
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./');
  await page.getByRole('link', { name: 'Settings' }).waitFor();
  expect(await moving()).toBe(0);
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByLabel('Reduce motion').uncheck();
  await page.goBack();
  await expect.poll(moving).toBeGreaterThan(3);
});
