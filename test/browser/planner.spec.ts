import { plugIn } from './gamepad.ts';
import {
  expect,
  expectAccessible,
  expectPhase,
  PHONE,
  runFrames,
  runToTick,
  startLevel,
  takeOverFrames,
  test,
  tickOf,
  touchScreen,
} from './harness.ts';
import { savedReplay } from './runs.ts';

const LEVEL = 'space-junk/transfer-window';
const panel = (page) => page.getByRole('region', { name: 'Burn planner' });

/** Runs frames until the panel says something. */
const untilPanel = (page, pattern) =>
  page.evaluate(async (source) => {
    for (let frame = 0; frame < 600; frame++) {
      if (new RegExp(source).test(document.querySelector('.planner')?.textContent)) return;
      await window.runFrames(1, 100);
    }
    throw new Error(`The panel says: ${document.querySelector('.planner')?.textContent}`);
  }, pattern.source);

/** The middle of what is painted in exactly this colour, once the view has come to rest. */
async function placeOf(page, colour) {
  await runFrames(page, 25, 100);
  return page.locator('.field-canvas canvas').evaluate((canvas, [red, green, blue]) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    let [x, y, count] = [0, 0, 0];
    for (let i = 0; i < data.length / 4; i++)
      if (data[4 * i] === red && data[4 * i + 1] === green && data[4 * i + 2] === blue)
        [x, y, count] = [x + (i % canvas.width), y + Math.floor(i / canvas.width), count + 1];
    const scale = canvas.clientWidth / canvas.width;
    return { x: (x / count) * scale, y: (y / count) * scale };
  }, colour);
}
const SELECTED_BURN = [0xff, 0xd2, 0x57];

test.beforeEach(async ({ page }) => {
  await takeOverFrames(page);
  await startLevel(page, LEVEL);
  await runToTick(page, 11);
});

test('keys plan a burn with the clock stopped, warp stops before it, and the ship wins when it was said to', async ({
  page,
}) => {
  const press = async (key, times = 1) => {
    for (let i = 0; i < times; i++) {
      await page.keyboard.press(key);
      await runFrames(page, 1, 17);
    }
  };
  await press('Enter');
  const stoppedAt = await tickOf(page);
  await untilPanel(page, /Misses/);
  await press('KeyE', 14);
  await press('ArrowDown');
  await page.keyboard.down('ArrowRight');
  await untilPanel(page, /in (4\.[5-9]|5\.[0-5]) s/);
  await page.keyboard.up('ArrowRight');
  while (!(await panel(page).textContent()).includes('in 5.6 s')) await press('ArrowRight');
  await untilPanel(page, /This plan wins in 17 s/);
  await expectAccessible(page);
  const [winsIn, burnsIn] = (await panel(page).textContent()).match(/(?<=in )[\d.]+/g).map(Number);
  expect(await tickOf(page)).toBe(stoppedAt);
  await press('KeyG');
  await untilPanel(page, /Warp ×/);
  await untilPanel(page, /Warp[^ ]/);
  expect((stoppedAt + 60 * burnsIn - (await tickOf(page))) / 60).toBeCloseTo(0.55, 0);
  await runToTick(page, 9000);
  await expectPhase(page, 'won');
  const { inputs, result, assisted } = await savedReplay(page);
  expect([inputs.length, inputs[1].tick - inputs[0].tick, Boolean(assisted)]).toEqual([2, 27, false]);
  expect(Math.ceil((result.ticks - stoppedAt) / 60)).toBe(winsIn);
});

test('a gamepad plans and removes burns, and a retry keeps the plan', async ({ page }) => {
  const press = await plugIn(page, 'standard');
  const [A, B, X, SELECT, RT, LEFT_STICK, UP] = [0, 1, 2, 8, 7, 10, 12];
  for (const button of [RT, A, A, UP, X, B]) await press(button);
  await untilPanel(page, /Burn 2 costs 1 of 18 fuel/);
  for (const button of [LEFT_STICK, RT]) await press(button);
  await untilPanel(page, /Next burn in 2 s/);
  await press(SELECT);
  await untilPanel(page, /Burn 1 costs 2 of 20 fuel2 faster.*1 out/);
});

test('a reload keeps the burns that are still to come', async ({ page }) => {
  for (const key of ['Enter', 'KeyE', 'KeyE', 'KeyE']) {
    await page.keyboard.press(key);
    await runFrames(page, 2, 17);
  }
  await untilPanel(page, /Burn 1 costs 3 of 20 fuel/);
  await page.reload();
  await expectPhase(page, 'paused');
  await page.keyboard.press('Escape');
  await untilPanel(page, /Burn 1 costs 3 of 20 fuel/);
});

/** The burn is first offered where the ship flies down and to the left. */
async function dragBurn(page, drag) {
  const burn = await placeOf(page, SELECTED_BURN);
  const ahead = (px) => ({ x: burn.x - 0.57 * px, y: burn.y + 0.82 * px });
  await drag(ahead(52), ahead(52 + 70));
  await untilPanel(page, /Burn 1 costs 10 of 20 fuel10 faster.*in 2\.0 s/);
  await drag(burn, { x: burn.x, y: burn.y + 100 });
  await untilPanel(page, /10 faster.*in [3-6]\.\d s/);
}

test('the mouse pulls a handle and slides the burn, and neither fires the engine', async ({ page }) => {
  await page.getByRole('button', { name: 'Plan' }).click();
  await dragBurn(page, async (from, to) => {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y);
    await runFrames(page, 2);
    await page.mouse.up();
    await page.mouse.move(from.x - 60, from.y - 60);
    await runFrames(page, 1);
  });
  await page.getByRole('button', { name: 'Fly' }).click();
  await runFrames(page, 10);
  await expect(page.locator('.stat', { hasText: 'Fuel' })).toContainText('20');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger pulls a handle and slides the burn, and every button fits', async ({ page }) => {
    const finger = await touchScreen(page);
    await page.getByRole('button', { name: 'Plan' }).tap();
    await dragBurn(page, async (from, to) => {
      await finger.start({ id: 1, ...from });
      await finger.move({ id: 1, ...to });
      await runFrames(page, 2);
      await finger.end();
    });
    await page.getByRole('button', { name: 'Slower' }).tap();
    await untilPanel(page, /9 faster/);
    for (const button of await panel(page).getByRole('button').all()) {
      const { x, width, height } = await button.boundingBox();
      expect([x >= 0, x + width <= PHONE.viewport.width, Math.min(width, height) >= 42]).toEqual([
        true,
        true,
        true,
      ]);
    }
  });
});
