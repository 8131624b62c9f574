import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { OTHER_BROWSERS } from './drivers.ts';
import { runToTick, takeOverFrames } from './harness.ts';

const WIN = JSON.parse(readFileSync('src/games/bubble-trouble/levels/replays/first-pop.json', 'utf8'));

/** A person at the browser, who waits for what they are about to use. */
function userOf(browser, baseURL) {
  const poll = (code, argument) =>
    expect.poll(() => browser.evaluate(code, argument), { intervals: [30], message: String(argument) });
  const data = (name) =>
    browser.evaluate((name) => document.querySelector(`[data-${name}]`)?.dataset[name], name);
  const watchErrors = () =>
    browser.evaluate(() => {
      window.errors ??= [];
      window.onerror = (message, _file, _line, _column, error) => void (error && errors.push(message));
      window.onunhandledrejection = ({ reason }) => errors.push(String(reason));
    });
  const user = {
    tick: async () => Number(await data('tick')),
    sees: (text) => poll(() => document.body.textContent, text).toMatch(text),
    isIn: (phase) => expect.poll(() => data('phase'), { intervals: [30] }).toBe(phase),
    async open(address) {
      await browser.goto(new URL(address, baseURL).href);
      await watchErrors();
    },
    /** Fails if the page has met an error. */
    async reload() {
      expect(await browser.evaluate(() => window.errors)).toEqual([]);
      await browser.reload();
      await watchErrors();
    },
    async press(key) {
      for (const isDown of [true, false]) await browser.key(key, isDown);
    },
    /** Clicks the middle of what a selector finds, once it is still and uncovered. */
    async click(selector, name = '') {
      const find = async ([selector, name]) => {
        const element = [...document.querySelectorAll(selector)].find(
          (each) =>
            each.checkVisibility() &&
            (each.getAttribute('aria-label') ?? each.textContent).trim().startsWith(name),
        );
        element?.scrollIntoView({ block: 'nearest' });
        const middle = () => {
          const { x = 0, y = 0, width = 0, height = 0 } = element?.getBoundingClientRect() ?? {};
          return { x: x + width / 2, y: y + height / 2 };
        };
        const { x, y } = middle();
        await new Promise((resolve) => setTimeout(resolve, 40));
        return y === middle().y && element?.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
      };
      let place: unknown;
      const look = async () => (place = await browser.evaluate(find, [selector, name]));
      await expect.poll(look, { intervals: [30], message: `${selector} ${name}` }).toBeTruthy();
      await browser.clickAt(place);
    },
    async start(id) {
      await user.open(`#/play/${id}`);
      await user.isIn('briefing');
      while ((await data('phase')) === 'briefing') await user.press(' ');
    },
    passesTick: (tick) => expect.poll(user.tick, { intervals: [30] }).toBeGreaterThan(tick),
  };
  return user;
}

for (const { name, isInstalled, launch } of OTHER_BROWSERS)
  test.describe(name, { tag: '@thorough' }, () => {
    // One browser serves them all, since starting it is most of the time.
    test.describe.configure({ mode: 'default' });
    test.skip(!isInstalled && !process.env.CI, `${name} is not installed`);
    let browser: Awaited<ReturnType<typeof launch>>;
    let user: ReturnType<typeof userOf>;
    test.beforeAll(async ({ baseURL }) => {
      browser = await launch();
      console.log(browser.version);
      user = userOf(browser, baseURL);
    });
    test.afterAll(() => browser?.close());
    test.beforeEach(async () => {
      await user.open('#/about');
      await user.sees(/Credits/);
    });
    test.afterEach(() => user.reload());

    test('a level is won with real keys, its link replays the same run, and its stars are saved', async () => {
      await takeOverFrames({ addInitScript: browser.evaluate });
      await user.start('bubble-trouble/first-pop');
      let held = [];
      for (const { tick, input } of WIN.inputs) {
        await runToTick(browser, tick);
        const wanted = [{ '-1': 'a', 1: 'd' }[input.move], input.fire && 'w'].filter(Boolean);
        for (const key of ['a', 'd', 'w'])
          if (held.includes(key) !== wanted.includes(key)) await browser.key(key, wanted.includes(key));
        held = wanted;
      }
      await runToTick(browser, WIN.result.ticks);
      for (const key of held) await browser.key(key, false);
      await user.isIn('won');
      expect(await user.tick()).toBe(WIN.result.ticks);

      await user.click('button', 'Share');
      await user.click('input', 'Link');
      const link = await browser.evaluate(() => document.activeElement.value);
      const { bin } = JSON.parse(readFileSync('package.json', 'utf8'));
      expect(
        JSON.parse(execFileSync(process.execPath, [bin.orbicade, 'verify', link], { encoding: 'utf8' })),
      ).toEqual(WIN.result);

      await user.open('#/games/bubble-trouble');
      await user.reload();
      await user.click('a[href*="first-pop"] [aria-label^="3 of 3"]');
      await user.isIn('briefing');

      await user.open(link);
      await user.sees(new RegExp(`(checked|computed).*${WIN.result.score}`, 'is'));
      await user.passesTick(10);
    });

    for (const id of ['space-junk/classic-mode', 'toshi-bird/challenge'])
      test(`${id} plays, and a paused run is there after a reload`, async () => {
        await user.start(id);
        await user.press('w');
        await user.passesTick(20);
        await user.press('Escape');
        await user.isIn('paused');
        await user.sees(/Resume/);
        const tick = await user.tick();
        await user.reload();
        await user.isIn('paused');
        expect(await user.tick()).toBe(tick);
      });

    test('a level is made in the editor, survives a reload, and plays', async () => {
      await user.open('#/edit');
      await user.click('button', 'New Bubble Trouble level');
      await user.click('.editor-palette button', 'Bubble');
      await user.click('.editor-field canvas');
      await user.sees(/Radius/);
      await user.sees(/Saved/);
      await user.reload();
      await user.click('button', 'Previous object');
      await user.sees(/Radius/);
      await user.click('button', 'Play');
      await user.passesTick(10);
    });

    test('the Lab runs a small scene and a large one', async () => {
      for (const [slug, title] of [
        ['planets', /The planets/],
        ['planet-formation', /Planet formation/i],
      ]) {
        await user.open(`#/play/lab/${slug}`);
        await user.sees(title);
        await user.click('button', 'Play');
        await user.passesTick(3);
      }
    });
  });
