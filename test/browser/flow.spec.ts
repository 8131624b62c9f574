import { catalogOf, loadLevel } from '../../src/core/catalog.ts';
import { writeFragment } from '../../src/documents/links.ts';
import { model } from '../../src/games/bubble-trouble/index.ts';
import { solve } from '../../src/timeline/solve.ts';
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
import { holdKey, idleUntilLost, savedReplay } from './runs.ts';

const button = (page, name) => page.getByRole('button', { name });

test.use({ viewport: { width: 640, height: 480 } });

test('a reload in mid-run, on the real clock, comes back paused at the very tick', async ({ page }) => {
  await page.addInitScript(() =>
    addEventListener('pagehide', () => {
      sessionStorage.lastTick = document.querySelector('[data-tick]').dataset.tick;
    }),
  );
  await startLevel(page, 'bubble-trouble/panic?seed=1');
  await expect.poll(() => tickOf(page)).toBeGreaterThan(45);
  await page.reload();
  await expectPhase(page, 'paused');
  expect(await tickOf(page)).toBe(await page.evaluate(() => Number(sessionStorage.lastTick)));
});

test.describe('frame by frame', () => {
  test.beforeEach(({ page }) => takeOverFrames(page));

  test('a browser that will not promise to keep the saves leads to one offer of a backup', async ({
    page,
  }) => {
    await page.addInitScript(() => {
      navigator.storage.persist = async () => {
        window.asked = true;
        return false;
      };
    });
    await page.goto('./#/play/bubble-trouble/first-pop');
    await button(page, 'Start').click();
    await page.keyboard.press('Escape');
    expect(await page.evaluate(() => window.asked)).toBeUndefined();
    await button(page, 'Remix').click();
    await expect.poll(() => page.evaluate(() => window.asked)).toBe(true);
    await page.goto('./#/');
    await expect(button(page, 'Save a backup')).toBeVisible();
    await page.getByRole('link', { name: 'About' }).click();
    await page.getByRole('link', { name: 'Back' }).click();
    await page.getByRole('link', { name: 'Continue' }).waitFor();
    await expect(button(page, 'Save a backup')).toHaveCount(0);
  });

  test('a daily comes back with Continue, and keeps to its own day across midnight', async ({ page }) => {
    await page.addInitScript(() => {
      const now = Date.now;
      const offset = Date.UTC(2031, 2, 4, 12) - now();
      Date.now = () => now() + offset + (localStorage.tomorrow ? 86_400_000 : 0);
    });
    await page.goto('./#/daily');
    await page.getByRole('link', { name: /Panic/ }).click();
    await button(page, 'Start').click();
    await holdKey(page, 'Space', 90);
    await page.goBack();
    await page.evaluate(() => localStorage.setItem('tomorrow', 'yes'));
    await page.getByRole('link', { name: 'Back' }).click();
    await page.getByRole('link', { name: 'Continue' }).click();
    await expectPhase(page, 'paused');
    await expect(page.getByText('Daily challenge · March 4')).toBeVisible();
    expect(await tickOf(page)).toBe(90);

    await page.goto('./#/daily');
    await page.evaluate(() => localStorage.removeItem('tomorrow'));
    await page.reload();
    await expect(page.getByText('Tuesday, March 4')).toBeVisible();
    await page.evaluate(() => localStorage.setItem('tomorrow', 'yes'));
    await page.getByRole('link', { name: /Panic · March 4/ }).click();
    await button(page, 'Resume at 0:01.5').click();
    await idleUntilLost(page);
    await expect(page.getByText('1-day streak')).toBeVisible();
    await button(page, 'Today’s challenge').click();
    await expectPhase(page, 'playing');
    await idleUntilLost(page);
    await expect(page.getByText('2-day streak')).toBeVisible();
    await expect(page.getByText('Daily challenge · March 5')).toBeVisible();
  });

  test('a key that leaves asks first, and Space only resumes', async ({ page }) => {
    await startLevel(page, 'bubble-trouble/first-pop');
    await runToTick(page, 10);
    await page.keyboard.press('KeyQ');
    await expect(button(page, /^Levels/)).toBeFocused();
    await expectAccessible(page);
    await page.keyboard.press('Space');
    await expectPhase(page, 'playing');
    await page.keyboard.press('KeyN');
    await expect(button(page, /^Next level/)).toBeFocused();
    await page.keyboard.press('KeyN');
    await expectPhase(page, 'briefing');
    await page.goBack();
    await expectPhase(page, 'paused');
    expect(await tickOf(page)).toBe(10);
  });

  test('Esc pauses under the banner between two rounds', async ({ page }) => {
    const entry = catalogOf(model).find(({ shipped }) => shipped.slug === 'classic');
    const { game, bot } = model;
    const run = solve(game, loadLevel(entry), bot, { maxTicks: 1 });
    for (const player = bot(run.level); run.status.stage === 0; ) run.advance(player(run.state));
    await page.goto(`./${writeFragment({ kind: 'replay', recording: run.recording() })}`);
    await button(page, 'Pause').click();
    await page.getByLabel('Time').fill(String(run.tick - 1));
    await button(page, 'Take over').click();
    // Both in one task, since the banner goes away on the real clock.
    const banner = await page.evaluate(async () => {
      while (!document.querySelector('.banner')) await window.runFrames(1, 20);
      const { textContent } = document.querySelector('.banner');
      document.body.dispatchEvent(new KeyboardEvent('keydown', { code: 'Escape', bubbles: true }));
      return textContent;
    });
    expect(banner).toBe('Level 2!');
    await expectPhase(page, 'paused');
  });

  test('Toshi waits after a double click, and the Launch button keeps his aim', async ({ page }) => {
    await page.goto('./#/play/toshi-bird/challenge');
    await button(page, 'Start').dblclick();
    await runFrames(page, 5);
    await page.mouse.move(300, 60);
    await runFrames(page, 15);
    const launch = await button(page, 'Launch').boundingBox();
    await page.mouse.move(launch.x - 30, launch.y + 20);
    await runFrames(page, 2);
    await button(page, 'Launch').click();
    await runFrames(page, 2);
    const byButton = (await savedReplay(page)).inputs;
    expect(byButton[0].tick).toBeGreaterThan(15);
    await page.keyboard.press('KeyR');
    await page.mouse.click(300, 60);
    await runFrames(page, 2);
    expect((await savedReplay(page)).inputs[0].input).toEqual(byButton[0].input);

    await button(page, 'Replay').click();
    await button(page, 'Step back').click();
    const tick = await tickOf(page);
    await page.keyboard.press(tick > 0 ? 'Comma' : 'Period');
    await expect.poll(() => tickOf(page)).not.toBe(tick);
  });
});
