import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';

export { startLevel } from '../../tools/site.ts';
export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Every test fails on a console error, an uncaught exception or a request to another origin. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const problems = [];
    page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    page.on('pageerror', (error) => problems.push(error.stack));
    page.on('request', (request) => {
      // A bot's worker has no origin, and loads its code from memory.
      const { origin, protocol } = new URL(request.url());
      if (origin !== new URL(baseURL).origin && protocol !== 'blob:') problems.push(request.url());
    });
    await use(page);
    expect(problems).toEqual([]);
  },
});

export const playRoot = (page) => page.locator('[data-phase]');
export const expectPhase = (page, phase, timeout?) =>
  expect(playRoot(page)).toHaveAttribute('data-phase', phase, { timeout });
export const tickOf = async (page) => Number(await playRoot(page).getAttribute('data-tick'));

/**
 * Call before the page loads. Afterwards `runFrames` takes the page's frames in hand, so that real
 * key and pointer events land on exact ticks, however busy the machine is.
 */
export function takeOverFrames(page) {
  return page.addInitScript(() => {
    const native = requestAnimationFrame.bind(window);
    let waiting = [];
    let clockMs = 0;
    let manual = false;
    let stillFrames = 0;
    const frame = (ms) => {
      clockMs += ms;
      const due = waiting;
      waiting = [];
      for (const callback of due) callback(clockMs);
    };
    const pump = () => {
      // While a game is playing only `runFrames` moves time; menus keep their frames.
      const playing = document.querySelector('[data-phase=playing]');
      // Painting a still picture on every frame would only slow the tests.
      if (!manual && (!playing || ++stillFrames % 12 === 0)) frame(playing ? 0 : 1000 / 60);
      native(pump);
    };
    native(pump);
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.runFrames = async (count, ms) => {
      manual = true;
      for (let i = 0; i < count; i++) {
        frame(ms);
        await Promise.resolve();
      }
      manual = false;
    };
  });
}

export const runFrames = (page, count, ms = 1000 / 60) =>
  page.evaluate(([count, ms]) => window.runFrames(count, ms), [count, ms]);

/** With `takeOverFrames`: plays on to exactly this tick, or until the phase changes. */
export function runToTick(page, tick) {
  return page.evaluate(async (tick) => {
    const { dataset } = document.querySelector('[data-phase]');
    while (dataset.phase === 'playing' && Number(dataset.tick) < tick) {
      // Long frames save painting; the last steps are short, so as not to overshoot.
      const left = tick - Number(dataset.tick);
      await window.runFrames(1, left > 40 ? 100 : left > 4 ? 16 : 4);
    }
  }, tick);
}

/** Real multi-touch: call with every finger that is down, each as `{ id, x, y }`. */
export async function touchScreen(page) {
  const client = await page.context().newCDPSession(page);
  const send =
    (type) =>
    (...touchPoints) =>
      client.send('Input.dispatchTouchEvent', { type, touchPoints });
  return { start: send('touchStart'), move: send('touchMove'), end: send('touchEnd') };
}

export async function expectAccessible(page) {
  await page.evaluate(() =>
    Promise.allSettled(
      document
        .getAnimations()
        .filter(({ effect }) => effect.getTiming().iterations !== Infinity)
        .map(({ finished }) => finished),
    ),
  );
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 160)).join(' | ')}`),
  ).toEqual([]);
}
