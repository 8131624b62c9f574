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

test('the mute key silences both buses on any screen, is remembered, and is left alone while typing', async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.buses = [];
    const { connect } = GainNode.prototype;
    GainNode.prototype.connect = function (target, ...rest) {
      if (target instanceof DynamicsCompressorNode) window.buses.push(this);
      return connect.call(this, target, ...rest);
    };
  });
  const audible = () => page.evaluate(() => window.buses.map(({ gain }) => gain.value > 0));
  await page.goto('./#/play/bubble-trouble/first-pop');
  await page.locator('[data-phase]').waitFor();
  await page.keyboard.press('KeyU');
  await expect.poll(audible).toEqual([false, false]);
  await page.goto('./#/about');
  await page.getByRole('heading', { name: 'About' }).waitFor();
  await page.reload();
  await page.getByRole('heading', { name: 'About' }).waitFor();
  await page.evaluate(() => document.body.appendChild(document.createElement('input')).focus());
  await page.keyboard.press('KeyU');
  await expect.poll(audible).toEqual([false, false]);
  await page.locator('body > input').blur();
  await page.keyboard.press('KeyU');
  await expect.poll(audible).toEqual([true, true]);
});

async function addAudioModules(page, names) {
  for (const name of names) {
    const lib = { entry: `src/platform/audio/${name}.ts`, name, formats: ['iife'] };
    const [{ output }] = await build({ configFile: false, logLevel: 'silent', build: { lib, write: false } });
    await page.addScriptTag({ content: output[0].code });
  }
}

test('a sound played from its sample is as loud, and on the same side, as when it is synthesised', async ({
  page,
}) => {
  await addAudioModules(page, ['sampler']);
  await page.evaluate(() => {
    window.ping = [{ wave: 'sine', hz: 440, gain: 0.5, seconds: 0.2 }];
    window.oscillators = 0;
    window.OscillatorNode = class extends OscillatorNode {
      constructor(...args) {
        super(...args);
        window.oscillators++;
      }
    };
  });
  const play = () =>
    page.evaluate(async () => {
      const context = new OfflineAudioContext(2, 22_050, 44_100);
      const before = window.oscillators;
      sampler.playSampled(context.destination, window.ping, { gain: 0.6, pan: -0.5 });
      const sampled = window.oscillators === before;
      const sound = await context.startRendering();
      const [left, right] = [0, 1].map((side) => Math.hypot(...sound.getChannelData(side)));
      return { sampled, left, right };
    });
  const first = await play();
  expect(first.sampled).toBe(false);
  await page.evaluate(() => sampler.prepareSamples([window.ping]));
  const later = await play();
  expect(later.sampled).toBe(true);
  expect(first.left).toBeGreaterThan(2 * first.right);
  for (const side of ['left', 'right']) expect(later[side] / first[side]).toBeCloseTo(1, 1);
});

test('fifty loud hits at once do not clip, though they would without the limiter', async ({ page }) => {
  await addAudioModules(page, ['limiter', 'synth']);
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
