import { expect, expectAccessible, expectPhase, startLevel, test } from './harness.ts';

const SMALL_PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const heading = (page) => page.getByRole('heading', { level: 1 });

async function expectFitForThumbs(page) {
  await expectAccessible(page);
  const faults = await page.evaluate(() => {
    const targets = [...document.querySelectorAll('a, button, select, summary, label:has(input)')];
    const small = targets.filter(
      ({ offsetWidth, offsetHeight }) => offsetWidth > 0 && Math.min(offsetWidth, offsetHeight) < 44,
    );
    return [
      ...small.map(({ outerHTML }) => outerHTML.slice(0, 120)),
      ...(document.documentElement.scrollWidth > innerWidth ? ['too wide'] : []),
    ];
  });
  expect(faults).toEqual([]);
}

test('Back, Forward and reload work on every kind of address, by keyboard alone', async ({ page }) => {
  const follow = async (name) => {
    const link = page.getByRole('link', { name }).first();
    await link.waitFor();
    while (!(await link.evaluate((element) => element.matches(':focus-visible'))))
      await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
  };
  await page.goto('./');
  await follow(/Space Junk/);
  await page.reload();
  await expect(heading(page)).toHaveText('Space Junk');
  await follow(/Spawners/);
  await expectPhase(page, 'briefing');
  await page.getByLabel('Hard').check();
  await page.reload();
  await expect(page.getByLabel('Hard')).toBeChecked();
  await page.goBack();
  await expect(heading(page)).toHaveText('Space Junk');
  await page.goBack();
  await expect(heading(page)).toHaveAccessibleName('Orbicade');
  await page.goForward();
  await expect(heading(page)).toHaveText('Space Junk');
});

test('an address that leads nowhere says why', async ({ page }) => {
  for (const [address, cause] of [
    ['nowhere', 'nothing at this address'],
    ['play/space-junk/missing', 'no level called “space-junk/missing”'],
    ['play/space-junk/spawners?seed=-1', 'whole number'],
    ['games/constructor', 'no game'],
  ]) {
    await page.goto(`./#/${address}`);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
});

test('Space starts a level after the mouse has chosen an option, and leaves it chosen', async ({ page }) => {
  await page.goto('./#/play/space-junk/classic-mode');
  await page.getByLabel('Hard').click();
  await page.keyboard.press('Space');
  await expectPhase(page, 'playing');
  await expect(page.locator('.meter').first()).toContainText('100');
});

test('the daily challenge has the same seed in every time zone', async ({ browser }) => {
  const addresses = [];
  for (const timezoneId of ['Pacific/Kiritimati', 'Pacific/Pago_Pago']) {
    const page = await browser.newPage({ timezoneId });
    await page.clock.setFixedTime(new Date('2031-03-04T23:30:00Z'));
    await page.goto('./#/play/bubble-trouble/panic?daily');
    await expect(page.getByText('Daily challenge · March 4')).toBeVisible();
    addresses.push(page.url());
    await page.close();
  }
  expect(addresses[0]).toMatch(/seed=22342/);
  expect(addresses[1]).toBe(addresses[0]);
});

test.describe('on a small phone', () => {
  test.use(SMALL_PHONE);

  test('every menu passes axe, fits the width and has 44 px targets', async ({ page }) => {
    for (const [address, title] of [
      ['', 'Orbicade'],
      ['games/space-junk', 'Space Junk'],
      ['daily', 'Daily challenge'],
      ['settings', 'Settings'],
      ['about', 'About'],
      ['nowhere', 'This could not be opened'],
    ]) {
      await page.goto(`./#/${address}`);
      await expect(heading(page)).toHaveAccessibleName(title);
      await expectFitForThumbs(page);
    }
  });

  test('so do the briefing, pause, share, settings and replay screens of a run', async ({ page }) => {
    await page.goto('./#/play/space-junk/classic-mode');
    await expectPhase(page, 'briefing');
    await expectFitForThumbs(page);
    await page.getByRole('button', { name: 'Start' }).tap();
    await page.getByRole('button', { name: 'Pause' }).tap();
    await expectFitForThumbs(page);
    for (const name of ['Share', 'Settings']) {
      await page.getByRole('button', { name }).tap();
      await page.getByRole('dialog').waitFor();
      await expectFitForThumbs(page);
      await page.getByRole('button', { name: 'Close' }).tap();
    }
    await page.getByRole('button', { name: 'Replay' }).tap();
    await expectFitForThumbs(page);
  });

  test('the field fills the screen, takes no page gestures, and survives turning in mid-run', async ({
    page,
  }) => {
    await startLevel(page, 'bubble-trouble/classic');
    const canvas = page.locator('.stage-canvas');
    await expect(canvas).toHaveCSS('touch-action', 'none');
    await expect(canvas).toHaveCSS('user-select', 'none');
    for (const size of [{ width: 640, height: 360 }, SMALL_PHONE.viewport]) {
      await page.setViewportSize(size);
      await expect.poll(() => canvas.evaluate(({ width, height }) => ({ width, height }))).toEqual(size);
      await expectPhase(page, 'playing');
    }
    const client = await page.context().newCDPSession(page);
    await client.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 47 } });
    expect((await page.getByRole('button', { name: 'Pause' }).boundingBox()).y).toBeGreaterThanOrEqual(47);
  });
});
