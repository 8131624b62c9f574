import { build } from 'vite';
import { expect, test } from './harness.ts';

test('sound starts on the first gesture, and again on the next one after the browser stops it', async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
    };
  });
  const state = () => page.evaluate(() => window.audio?.state);
  await page.goto('./#/about');
  await page.getByRole('heading', { name: 'About' }).waitFor();
  expect(await state()).toBeUndefined();
  await page.keyboard.press('KeyX');
  await expect.poll(state).toBe('running');
  await page.evaluate(() => window.audio.suspend());
  await page.mouse.click(5, 5);
  await expect.poll(state).toBe('running');
});

test('fifty loud hits at once do not clip, though they would without the limiter', async ({ page }) => {
  for (const name of ['limiter', 'synth']) {
    const lib = { entry: `src/platform/audio/${name}.ts`, name, formats: ['iife'] };
    const [{ output }] = await build({ configFile: false, logLevel: 'silent', build: { lib, write: false } });
    await page.addScriptTag({ content: output[0].code });
  }
  const peak = (limited) =>
    page.evaluate(async (limited) => {
      const context = new OfflineAudioContext(2, 22_050, 44_100);
      const output = limited ? limiter.createLimiter(context) : context.destination;
      const hit = [
        { wave: 'square', hz: 180, gain: 1, seconds: 0.3 },
        { wave: 'noise', hz: 2000, gain: 1, seconds: 0.1 },
      ];
      for (let i = 0; i < 50; i++) synth.synthesise(output, hit, 0.05);
      return (await context.startRendering())
        .getChannelData(0)
        .reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    }, limited);
  expect(await peak(false)).toBeGreaterThan(10);
  expect(await peak(true)).toBeGreaterThan(0.3);
  expect(await peak(true)).toBeLessThan(1);
});
