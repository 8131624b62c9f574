import theBend from '../../src/games/toshi-bird/levels/breakfast-belt/the-bend.json' with { type: 'json' };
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

test.beforeEach(({ page }) => takeOverFrames(page));

const reading = (page, label) => page.locator('.stat', { hasText: label }).locator('.stat-value');
const playOn = async (page, ticks) => runToTick(page, (await tickOf(page)) + ticks);

/** Where a point of the 1280 × 720 field is on screen, between the HUD and the buttons. A tall screen turns it. */
function onScreen(page, x, y) {
  const { width, height } = page.viewportSize();
  if (height > width) {
    const scale = Math.min(width / 720, (height - 144) / 1280);
    return { x: width / 2 + (y - 360) * scale, y: (height - 32) / 2 - (x - 640) * scale };
  }
  const scale = Math.min((width - 58) / 1280, (height - 56) / 720);
  return { x: (width - 58) / 2 + (x - 640) * scale, y: (height + 56) / 2 + (y - 360) * scale };
}

function toward(page, [x, y], degrees, reach = 400) {
  const radians = (degrees * Math.PI) / 180;
  return onScreen(page, x + reach * Math.cos(radians), y - reach * Math.sin(radians));
}

async function clickToward(page, pad, degrees) {
  const { x, y } = toward(page, pad, degrees);
  await page.mouse.click(x, y);
}

async function missOnPurpose(page) {
  await page.keyboard.press('Space');
  await playOn(page, 2);
  await page.keyboard.press('x');
  await playOn(page, 36);
}

test('the story is told, lost, retried, and its first stage won with the mouse', async ({ page }) => {
  const pad = [75, 397];
  await page.goto('./#/play/toshi-bird/story?seed=1');
  await expect(page.getByText('Toshi cannot steer')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Space');
  await expectPhase(page, 'playing');
  for (let life = 3; life > 0; life--) {
    await expect(page.getByRole('img', { name: `${life} of 3 lives` })).toBeVisible();
    await clickToward(page, pad, -8);
    await playOn(page, 110);
  }
  await expectPhase(page, 'lost');
  await expect(page.getByRole('heading', { name: 'Out of lives' })).toBeVisible();
  await page.keyboard.press('r');
  await expectPhase(page, 'playing');
  await clickToward(page, pad, 15.7);
  await playOn(page, 20);
  // A click in flight must not aim again.
  await clickToward(page, pad, -40);
  await playOn(page, 200);
  await expectPhase(page, 'briefing');
  await expect(page.getByRole('heading', { name: '2. A stray planet' })).toBeVisible();
});

test('the keyboard aims finely, and a repeat waits for the same moment of a moving level', async ({
  page,
}) => {
  // A shot at 1.7° gets through the door around tick 52, and crashes around tick 210.
  await startLevel(page, 'toshi-bird/sliding-door');
  for (let tap = 0; tap < 17; tap++) {
    await page.keyboard.press('ArrowUp');
    await playOn(page, 1);
  }
  await runToTick(page, 52);
  await missOnPurpose(page);
  await runToTick(page, 200);
  await expect(reading(page, 'Try')).toHaveText('2');
  await page.keyboard.press('e');
  await runFrames(page, 8);
  await expect(page.getByText('Waiting for the same moment')).toBeVisible();
  await runToTick(page, 700);
  await expectPhase(page, 'won');
  await expect(page.getByText('Caught on try 2.')).toBeVisible();
});

test('after four misses the shot map is offered, and a worker paints the landing angles', async ({
  page,
}) => {
  await startLevel(page, 'toshi-bird/the-bend');
  const offer = page.getByRole('button', { name: 'Shot map' });
  for (let miss = 0; miss < 4; miss++) {
    await expect(offer).toBeHidden();
    await missOnPurpose(page);
  }
  await offer.click();
  const isPaintedAsLanding = async (degrees) => {
    await runFrames(page, 6);
    return page
      .locator('.stage-canvas')
      .evaluate(
        (canvas, { x, y }) =>
          canvas.getContext('2d').getImageData(x, y, 1, 1).data.slice(0, 3).join() === '125,255,178',
        toward(page, [200, 380], degrees, 230),
      );
  };
  await expect.poll(() => isPaintedAsLanding(13)).toBe(true);
  expect(await isPaintedAsLanding(25)).toBe(false);
  await expect(page.getByText('Crashes')).toBeVisible();
  await expectAccessible(page);
});

test.describe('on an upright phone', () => {
  test.use(PHONE);

  test('a drag that is a few pixels off, and rolls as it lifts, still wins', async ({ page }) => {
    await startLevel(page, 'toshi-bird/slalom');
    const finger = await touchScreen(page);
    const ideal = toward(page, [110, 330], -17.4, 600);
    await finger.start({ id: 0, x: 60, y: 400 });
    await playOn(page, 2);
    await finger.move({ id: 0, x: ideal.x + 4, y: ideal.y + 3 });
    await playOn(page, 10);
    await finger.move({ id: 0, x: ideal.x + 11, y: ideal.y + 3 });
    await playOn(page, 1);
    await finger.end();
    await playOn(page, 240);
    await expect(reading(page, 'Stage')).toHaveText('2/4');
  });

  test('shots that hurt no magpie bring an offer to put the stage back', async ({ page }) => {
    await startLevel(page, 'toshi-bird/dominoes');
    const offer = page.getByRole('button', { name: 'Put it all back' });
    for (const degrees of [22, 120, 120]) {
      await expect(offer).toBeHidden();
      const { x, y } = toward(page, [130, 330], degrees, 280);
      await page.touchscreen.tap(x, y);
      await playOn(page, 420);
    }
    await expectAccessible(page);
    await offer.tap();
    await playOn(page, 6);
    await expect(offer).toBeHidden();
    await expect(reading(page, 'Shots')).toHaveText('3/7');
    await expect(reading(page, 'Score')).toHaveText('0');
  });

  test('letting go on Toshi launches nothing, and a miss is nudged into a win', async ({ page }) => {
    const pad = [200, 380];
    await startLevel(page, 'toshi-bird/the-bend');
    const finger = await touchScreen(page);
    for (const end of [toward(page, pad, 0, 0), toward(page, pad, 19)]) {
      await expect(reading(page, 'Try')).toHaveText('1');
      await finger.start({ id: 0, x: 300, y: 300 });
      await playOn(page, 2);
      await finger.move({ id: 0, ...end });
      await playOn(page, 6);
      await finger.end();
      await playOn(page, 200);
    }
    await expect(reading(page, 'Try')).toHaveText('2');
    for (let tap = 0; tap < 7; tap++) {
      await page.getByRole('button', { name: 'Nudge the last shot clockwise' }).tap();
      await playOn(page, 1);
    }
    await page.getByRole('button', { name: 'Repeat the last shot' }).tap();
    await playOn(page, 200);
    await expectPhase(page, 'won');
  });
});

test.describe('on a small phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  async function expectUncovered(page, x, y, radius) {
    const at = onScreen(page, x, y);
    const covering = await page.locator('.note.shown, .toshi-advice').evaluateAll(
      (labels, { at, radius }) =>
        labels
          .filter((label) => {
            const { left, right, top, bottom } = label.getBoundingClientRect();
            const gap = (low, high, middle) => Math.max(0, low - middle, middle - high);
            return Math.hypot(gap(left, right, at.x), gap(top, bottom, at.y)) < radius;
          })
          .map((label) => label.textContent),
      { at, radius },
    );
    expect(covering).toEqual([]);
  }

  test('no note or advice hides Toshi, his snack or his target', async ({ page }) => {
    await startLevel(page, 'toshi-bird/the-bend');
    await playOn(page, 3);
    await expect(page.locator('.note.shown')).toHaveCount(3);
    const [{ start, targets, snacks }] = theBend.stages;
    for (const { x, y } of [start, ...targets, ...snacks]) await expectUncovered(page, x, y, 15);
    await startLevel(page, 'toshi-bird/story');
    await playOn(page, 3);
    await expect(page.locator('.lesson')).toBeVisible();
    await expectUncovered(page, 75, 397, 15);
  });

  test('turned on its side, it shows the whole result without scrolling', async ({ page }) => {
    await page.setViewportSize({ width: 640, height: 360 });
    await startLevel(page, 'toshi-bird/the-bend');
    await playOn(page, 2);
    await clickToward(page, [200, 380], 13);
    await playOn(page, 200);
    await expect(page.locator('.remarks')).toBeInViewport({ ratio: 1 });
  });
});

test('a keg sets off a chain that unlocks the coxinha, and a click in flight flaps', async ({ page }) => {
  const pad = [140, 440];
  await startLevel(page, 'toshi-bird/powder-keg');
  await playOn(page, 2);
  await expect(reading(page, 'Magpies')).toHaveText('3');
  await clickToward(page, pad, -9);
  await playOn(page, 10);
  const flap = page.getByRole('button', { name: 'Flap', exact: true });
  await expect(flap).toBeVisible();
  await expectAccessible(page);
  await clickToward(page, pad, 30);
  await playOn(page, 2);
  await expect(flap).toBeHidden();
  await playOn(page, 500);
  await expect(reading(page, 'Magpies')).toBeHidden();
  await expect(reading(page, 'Shots')).toHaveText(/^1\//);
  await clickToward(page, pad, 43, 300);
  await playOn(page, 120);
  await expect(reading(page, 'Magpies')).toHaveText('4');
});
