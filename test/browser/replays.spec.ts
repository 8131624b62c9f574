import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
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

const LEVEL = 'bubble-trouble/classic?seed=1';
const { bin } = JSON.parse(readFileSync('package.json', 'utf8'));

function verified(replay) {
  const { status, stdout } = spawnSync(process.execPath, [bin.orbicade, 'verify', replay], {
    encoding: 'utf8',
  });
  expect(status).toBe(0);
  return JSON.parse(stdout);
}

async function playALittle(page) {
  await startLevel(page, LEVEL);
  await holdKey(page, 'KeyA', 25);
  await holdKey(page, 'Space', 150);
}

test.use({ viewport: { width: 800, height: 500 } });
test.beforeEach(({ page }) => takeOverFrames(page));

test('a run played here verifies on the command line, and a friend can watch, scrub and race it', async ({
  page,
  browser,
}) => {
  await playALittle(page);
  const { path, link, result } = await savedReplay(page);
  expect([verified(path), verified(link)]).toEqual([result, result]);

  const friend = await browser.newPage();
  await friend.goto(link);
  await expect(friend.getByText(`Score checked: ${result.score}, unfinished`)).toBeVisible();
  await friend.getByRole('button', { name: 'Pause' }).click();
  await friend.getByLabel('Time').fill('100');
  await friend.getByRole('button', { name: 'Step back' }).click();
  await expect.poll(() => tickOf(friend)).toBe(99);
  await friend.getByLabel('Speed').selectOption('8');
  await friend.getByRole('button', { name: 'Play', exact: true }).click();
  await expect.poll(() => tickOf(friend)).toBe(result.ticks);
  await friend.getByRole('button', { name: 'Try to beat it' }).click();
  await expect(friend.getByText(`Score to beat: ${result.score}`)).toBeVisible();
  await friend.keyboard.press('Space');
  await expectPhase(friend, 'playing');
  await friend.close();

  await page.goto(link.slice(0, -30));
  await expect(page.getByRole('alert')).toContainText('incomplete');
});

test('a lost run can be rewound and played on, as an assisted run that verifies', async ({ page }) => {
  await startLevel(page, LEVEL);
  await idleUntilLost(page);
  await expect(page.getByRole('status').filter({ hasText: 'Game over' })).toHaveCount(1);
  await page.getByRole('region', { name: 'Result' }).waitFor();
  await expectAccessible(page);
  const lostAt = await tickOf(page);
  await page.getByRole('button', { name: 'Hold to rewind' }).hover();
  await page.mouse.down();
  await expectPhase(page, 'playing');
  await runFrames(page, 60);
  await page.mouse.up();
  expect(await tickOf(page)).toBeLessThan(lostAt - 115);
  await holdKey(page, 'KeyD', 20);
  const { path, result, assisted } = await savedReplay(page);
  expect([verified(path), assisted]).toEqual([result, true]);
});

test('a player who keeps losing is offered a slower game', async ({ page }) => {
  await page.setViewportSize({ width: 400, height: 400 });
  await startLevel(page, LEVEL);
  for (let loss = 1; loss <= 3; loss++) {
    await idleUntilLost(page);
    if (loss < 3) await page.keyboard.press('KeyR');
  }
  await page.getByRole('button', { name: 'Retry at 70% speed' }).click();
  await runFrames(page, 99);
  expect(await tickOf(page)).toBe(70);
});

test('a file opens by picker or by dropping, and a false claim or other rules are named', async ({
  page,
}) => {
  await playALittle(page);
  const { path, link, ...replay } = await savedReplay(page);
  await page.goto('./');
  const picker = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Open a file' }).click();
  await (await picker).setFiles(path);
  await expect(page.getByText('Score checked')).toBeVisible();
  await page.reload();
  await expect(page.getByText('Score checked')).toBeVisible();

  const drop = async (content) => {
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'dropped.json'));
      return transfer;
    }, JSON.stringify(content));
    await page.dispatchEvent('main', 'drop', { dataTransfer });
  };
  await drop({ ...replay, result: { ...replay.result, score: 9999 } });
  await expect(page.getByText(`Real score: ${replay.result.score}`)).toBeVisible();
  await page.getByText('Why?').click();
  await expect(page.getByText('result.score is recorded as 9999')).toBeVisible();
  await drop([1, 2]);
  await expect(page.getByRole('alert')).toContainText('dropped.json');
  await drop({ ...replay, rulesVersion: 77 });
  await expect(page.getByRole('alert')).toContainText('rulesVersion 77');
  await page.getByRole('button', { name: 'Play this level' }).click();
  await expectPhase(page, 'briefing');
});

test('a solution is found in a worker, can be cancelled, and can be taken over', async ({ page }) => {
  await startLevel(page, 'space-junk/classic-mode?seed=77');
  await runToTick(page, 5);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Watch a solution' }).click();
  await page.getByRole('progressbar').waitFor();
  await page.keyboard.press('Escape');
  await expect.poll(() => page.workers().length).toBe(0);
  await page.getByRole('button', { name: 'Watch a solution' }).click();
  await page.getByRole('button', { name: 'Pause' }).click({ timeout: 90_000 });
  await page.getByLabel('Time').fill('200');
  await page.getByRole('button', { name: 'Take over' }).click();
  await runToTick(page, 210);
  const { inputs, assisted, result } = await savedReplay(page);
  expect([inputs.length > 0, assisted, result.ticks]).toEqual([true, true, 210]);
});

test('a reload resumes the run, paused, exactly where it was', async ({ page }) => {
  await playALittle(page);
  const before = await savedReplay(page);
  await page.reload();
  await expectPhase(page, 'paused');
  expect((await savedReplay(page)).result).toEqual(before.result);
});

test('with storage blocked the game says so, plays on and offers a backup, which another browser imports', async ({
  page,
  browser,
}) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await playALittle(page);
  await page.keyboard.press('Escape');
  await expect(page.getByText("This browser's storage is blocked")).toBeVisible();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save a backup' }).click();

  const other = await browser.newPage();
  await other.goto('./#/settings');
  const picker = other.waitForEvent('filechooser');
  await other.getByRole('button', { name: 'Load a backup' }).click();
  await (await picker).setFiles(await (await download).path());
  await other.getByRole('dialog', { name: 'Backup loaded' }).getByRole('button', { name: 'Close' }).click();
  await other.getByRole('link', { name: 'Back' }).click();
  await other.getByRole('link', { name: 'Continue' }).click();
  await expect.poll(() => tickOf(other)).toBe(await tickOf(page));
  await other.close();
});

test('a race on Kessler draws the rival’s ghost, and its worker then ends', async ({ page }) => {
  await page.setViewportSize({ width: 480, height: 360 });
  await startLevel(page, 'space-junk/kessler?seed=1');
  await holdKey(page, 'KeyE', 40);
  const { link } = await savedReplay(page);
  await page.goto(link);
  await page.getByRole('button', { name: 'Try to beat it' }).click();
  await expectPhase(page, 'briefing');
  await page.keyboard.press('Space');
  await runToTick(page, 20);
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.fillText = (text) => {
      window.sawGhost ||= text === 'Ghost';
    };
  });
  await page.waitForFunction(() => window.sawGhost, undefined, { polling: 100 });
  await expect.poll(() => page.workers().length).toBe(0);
});
