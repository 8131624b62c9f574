import * as v from 'valibot';
import { catalogOf, loadLevel } from '../../src/core/catalog.ts';
import { writeFragment } from '../../src/documents/links.ts';
import { model } from '../../src/games/space-junk/index.ts';
import { BURN_VECTORS, burnToward } from '../../src/games/space-junk/model/input.ts';
import { solve } from '../../src/timeline/solve.ts';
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
import { holdKey, idleUntilLost } from './runs.ts';

const firstBurn = loadLevel(catalogOf(model).find(({ shipped }) => shipped.slug === 'first-burn'));
const reading = (page, label) => page.locator('.stat', { hasText: label });

/** Opens a level without gravity or a sun, in which the ship rests in the middle of the field. */
async function openStill(page, fields) {
  const source = { format: 1, game: 'space-junk', gravity: 0, bodies: [], ...fields };
  const level = v.parse(model.game.levelSchema, {
    ...source,
    ship: { y: 0, vx: 0, mass: 1000, ...fields.ship },
  });
  await page.goto(`./${writeFragment({ kind: 'level', level })}`);
  await expectPhase(page, 'briefing');
}

/** The width in CSS pixels of the widest unbroken run of the gem's violet on the canvas. */
const gemWidth = (page) =>
  page.locator('.field-canvas canvas').evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    let [run, widest] = [0, 0];
    for (let i = 0; i < data.length; i += 4) {
      run = data[i + 2] > 190 && data[i] > 110 && data[i] > data[i + 1] ? run + 1 : 0;
      widest = Math.max(widest, run);
    }
    return (widest * canvas.clientWidth) / canvas.width;
  });

/** Presses the arrows that close on the nearest goal. */
const keyboardPilot = () => {
  let burn = 0;
  return ({ tick, bodies: { count, kind, x, y, vx, vy } }) => {
    if (tick % 20 !== 0) return { burn };
    const goals = Array.from({ length: count }, (_, i) => i).filter((i) => kind[i] === 4);
    const gap = (i) => Math.hypot(x[i] - x[0], y[i] - y[0]);
    const [goal] = goals.sort((a, b) => gap(a) - gap(b));
    const lacking = (place, speed) => (70 * (place[goal] - place[0])) / gap(goal) + speed[goal] - speed[0];
    const key = (lack) => (Math.abs(lack) > 14 ? Math.sign(lack) : 0);
    burn = burnToward(key(lacking(x, vx)), key(lacking(y, vy)));
    return { burn };
  };
};

/** Gives the page the burns of a run won without a screen, each on its tick. */
async function win(page, bot, steer) {
  const run = solve(model.game, firstBurn, bot);
  for (const { tick, input } of run.recording().inputs) {
    await runToTick(page, tick);
    await steer(BURN_VECTORS[input.burn]);
  }
  await runToTick(page, run.tick);
  await expectPhase(page, 'won');
  expect(await tickOf(page)).toBe(run.tick);
  await expect(page.getByRole('heading', { name: 'Mission complete' })).toBeVisible();
}

test.beforeEach(({ page }) => takeOverFrames(page));

test('the first level is won with the arrows and WASD', async ({ page }) => {
  await startLevel(page, 'space-junk/first-burn');
  await win(page, keyboardPilot, async ({ x, y }) => {
    const wanted = { ArrowLeft: x < 0, KeyD: x > 0, KeyW: y < 0, ArrowDown: y > 0 };
    for (const [key, down] of Object.entries(wanted)) await page.keyboard[down ? 'down' : 'up'](key);
  });
  await expectAccessible(page);
});

test('a briefing pictures what its level holds, and a run is lost and retried', async ({ page }) => {
  await openStill(page, {
    ship: { health: 5 },
    bodies: [
      { kind: 'planet', x: 60, vx: -60 },
      { kind: 'shyUnobtainium', y: 300 },
    ],
  });
  await expect(page.locator('.legend strong')).toHaveText(['Shy unobtainium', 'Exhaust', 'Planets']);
  await expectAccessible(page);
  await page.keyboard.press('Space');
  await idleUntilLost(page);
  await expect(page.getByRole('heading', { name: 'Ship wrecked' })).toBeVisible();
  await page.keyboard.press('KeyR');
  await expectPhase(page, 'playing');
  await expect(reading(page, 'Health')).toHaveText('Health 5');
});

test('the mouse burns toward the pointer, but not from the ship itself, and every zoom works', async ({
  page,
}) => {
  await openStill(page, {
    ship: { fuel: 9 },
    propellant: { mass: 200 },
    bodies: [{ kind: 'unobtainium', x: 90, y: -90 }],
  });
  await page.keyboard.press('Space');
  await runToTick(page, 2);
  const zooms = [
    [() => holdKey(page, 'Equal', 10), 1],
    [() => page.keyboard.press('Minus'), -1],
    [() => page.mouse.wheel(0, 200).then(() => page.waitForTimeout(100)), -1],
  ];
  await page.mouse.move(640, 388);
  for (const [zoom, way] of zooms) {
    const before = await gemWidth(page);
    await zoom();
    await runFrames(page, 2);
    expect(Math.sign(Math.round(((await gemWidth(page)) - before) / 5))).toBe(way);
  }
  await page.mouse.click(640, 388);
  await runFrames(page, 12);
  await expect(reading(page, 'Fuel')).toHaveText('Fuel 9');
  await page.mouse.click(840, 188);
  await runFrames(page, 1);
  await expect(reading(page, 'Fuel')).toHaveText('Fuel 8');
  await runToTick(page, 400);
  await expectPhase(page, 'won');
});

test.describe('on a small phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test('the first level is won with the floating stick', async ({ page }) => {
    await page.goto('./#/play/space-junk/first-burn');
    await page.getByRole('button', { name: 'Start' }).tap();
    const screen = await touchScreen(page);
    let down = false;
    await win(page, keyboardPilot, async ({ x, y }) => {
      const rest = { id: 1, x: 180, y: 520 };
      if (x === 0 && y === 0) await screen.end();
      else {
        if (!down) await screen.start(rest);
        await screen.move({ id: 1, x: rest.x + 50 * x, y: rest.y + 50 * y });
      }
      down = x !== 0 || y !== 0;
    });
  });

  test('a pinch zooms without burning, and the fullest HUD stays clear of the buttons', async ({ page }) => {
    const belt = { inner: 300, outer: 400, seconds: 30 };
    await openStill(page, {
      ship: { fuel: 200 },
      belt,
      timeLimit: 180,
      bodies: [{ kind: 'unobtainium', y: 100 }],
    });
    await page.getByRole('button', { name: 'Start' }).tap();
    await runToTick(page, 2);
    const before = await gemWidth(page);
    const screen = await touchScreen(page);
    const fingers = (apart) => [-1, 1].map((side) => ({ id: 2 + side, x: 180 + side * apart, y: 520 }));
    await screen.start(...fingers(40));
    await screen.move(...fingers(80));
    await screen.end();
    await runFrames(page, 12);
    expect((await gemWidth(page)) / before).toBeGreaterThan(1.7);
    await expect(reading(page, 'Fuel')).toHaveText('Fuel 200');
    const last = await page.locator('.stat').last().boundingBox();
    expect(last.x + last.width).toBeLessThanOrEqual((await page.locator('.corner-buttons').boundingBox()).x);
  });
});
