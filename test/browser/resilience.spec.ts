import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as plainTest } from '@playwright/test';
import sirv from 'sirv';
import {
  expect,
  expectPhase,
  runFrames,
  runToTick,
  startLevel,
  takeOverFrames,
  test,
  tickOf,
} from './harness.ts';

plainTest('after one visit everything works offline, and an update waits for a menu', async ({ browser }) => {
  const site = mkdtempSync(join(tmpdir(), 'orbicade-site-'));
  cpSync('dist/site', join(site, 'arcade'), { recursive: true });
  const server = createServer(sirv(site, { dev: true }));
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const baseURL = `http://127.0.0.1:${server.address().port}/arcade/`;
  const page = await browser.newPage({
    baseURL,
    serviceWorkers: 'allow',
    viewport: { width: 640, height: 480 },
  });
  await page.goto('./#/about');
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
  const client = await page.context().newCDPSession(page);
  expect(JSON.parse((await client.send('Page.getAppManifest')).data)).toMatchObject({
    name: 'Orbicade',
    display: 'standalone',
  });

  await startLevel(page, 'space-junk/classic-mode');
  appendFileSync(join(site, 'arcade/sw.js'), '\n// A new version.');
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');
  const tick = await tickOf(page);
  await expect.poll(() => tickOf(page)).toBeGreaterThan(tick + 30);
  await expect(page.getByRole('button', { name: 'Update' })).toBeHidden();
  await page.goBack();
  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Update' }).click()]);

  server.closeAllConnections();
  server.close();
  rmSync(site, { recursive: true });
  await page.reload();
  for (const id of ['toshi-bird/story', 'bubble-trouble/classic']) {
    await page.goto('./#/about');
    await page.getByRole('heading', { name: 'About' }).waitFor();
    await startLevel(page, id);
    await expect.poll(() => tickOf(page)).toBeGreaterThan(0);
  }
  await page.close();
});

for (const cause of ['a lost network', 'an update in another tab'])
  plainTest(
    `after ${cause} the inspector cannot load, play goes on, and a retry mends it`,
    async ({ page }) => {
      await takeOverFrames(page);
      const isUpdate = cause.includes('update');
      let [isCut, hasReloaded] = [false, false];
      // Before the page loads, since a route that is added later can miss the very next request.
      await page.route('**', (route) => {
        if (!isCut) return route.continue();
        if (!isUpdate) return route.abort();
        // The page's old files are gone for good, and only a reload brings the new ones.
        hasReloaded ||= route.request().isNavigationRequest();
        const isGone = !hasReloaded && route.request().url().includes('/assets/');
        return isGone ? route.fulfill({ status: 404 }) : route.continue();
      });
      await startLevel(page, 'bubble-trouble/classic');
      isCut = true;
      await page.keyboard.press('KeyI');
      const retry = page.getByRole('button', { name: 'Try again' });
      await retry.waitFor();
      await page.getByRole('button', { name: 'Close the replay' }).click();
      await expect(retry).toBeHidden();
      await page.getByRole('button', { name: /^Resume/ }).click();
      await runToTick(page, 30);
      await page.keyboard.press('Escape');
      await expectPhase(page, 'paused');
      await page.keyboard.press('KeyI');
      if (isUpdate) {
        await Promise.all([page.waitForEvent('load'), retry.click()]);
        await expectPhase(page, 'paused');
        expect(await tickOf(page)).toBe(30);
        return;
      }
      await retry.click();
      await page.getByText('There is still no connection.').waitFor();
      isCut = false;
      await retry.click();
      await expect(page.locator('.inspector')).toHaveCSS('display', 'flex');
    },
  );

test('a browser that refuses to start sound is no error', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(AudioContext.prototype, 'state', { value: 'interrupted' });
    AudioContext.prototype.resume = () => Promise.reject(new DOMException('Refused', 'InvalidStateError'));
  });
  await startLevel(page, 'bubble-trouble/classic');
  await expect.poll(() => tickOf(page)).toBeGreaterThan(5);
  await expect(page.getByRole('dialog')).toBeHidden();
});

plainTest('the page refuses inline scripts', async ({ page }) => {
  await page.goto('./');
  const ran = await page.evaluate(() => {
    document.head.append(
      Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }),
    );
    return window.ran;
  });
  expect(ran).toBeUndefined();
});

plainTest('an unexpected error shows a message and offers the replay', async ({ page }) => {
  await takeOverFrames(page);
  await startLevel(page, 'bubble-trouble/classic');
  await runToTick(page, 20);
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.drawImage = () => {
      throw new Error('The canvas broke');
    };
  });
  await expect(page.getByRole('dialog')).toContainText('The canvas broke');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: "Save this run's replay" }).click();
  expect(JSON.parse(readFileSync(await (await download).path(), 'utf8')).result.ticks).toBe(20);
});

test('the picture comes back after the graphics context is lost', async ({ page }) => {
  await takeOverFrames(page);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.pens = new Set();
    HTMLCanvasElement.prototype.getContext = function (...args) {
      const pen = getContext.apply(this, args);
      window.pens.add(pen);
      return pen;
    };
    // A bitmap cannot be wiped, so each is a canvas here.
    OffscreenCanvas.prototype.transferToImageBitmap = function () {
      window.pens.add(this.getContext('2d'));
      return this;
    };
  });
  await startLevel(page, 'toshi-bird/story?seed=1');
  const picture = async () => {
    await runFrames(page, 2, 0);
    return page.locator('.stage-canvas').evaluate((canvas) => canvas.toDataURL());
  };
  const before = await picture();
  // A lost context leaves every canvas blank, the baked ones too.
  await page.evaluate(() => {
    for (const pen of window.pens) pen.reset();
  });
  expect((await picture()) === before).toBe(false);
  await page.dispatchEvent('.stage-canvas', 'contextrestored');
  expect((await picture()) === before).toBe(true);
  await expectPhase(page, 'playing');
});

test('the globe leads to the languages, and a change asks first if it would lose what is not stored', async ({
  page,
}) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await page.goto('./');
  await page.getByRole('link', { name: 'Language' }).click();
  await page.getByRole('combobox', { name: 'Language' }).selectOption('es');
  await expect(page.getByRole('alert')).toContainText('Save a backup first');
  await page.getByRole('button', { name: 'Change the language anyway' }).click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'es');
});

test('a language that cannot be fetched says so inside the paused game’s settings', async ({ page }) => {
  await page.route('**/languages/*', (route) => route.fulfill({ body: 'Sign in to this Wi-Fi' }));
  await startLevel(page, 'space-junk/classic-mode');
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Settings' }).click();
  const choice = page.getByRole('combobox', { name: 'Language' });
  await choice.selectOption('es');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('needs the internet');
  await expect(choice).toHaveValue('en');
});
