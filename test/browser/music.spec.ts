import { build } from 'vite';
import { catalogOf, loadLevel } from '../../src/core/catalog.ts';
import { model as bubbleTrouble } from '../../src/games/bubble-trouble/index.ts';
import { BACKDROPS as JUNK_BACKDROPS } from '../../src/games/space-junk/model/level.ts';
import { BACKDROPS as TOSHI_BACKDROPS } from '../../src/games/toshi-bird/model/level.ts';
import { expect, test } from './harness.ts';

const SECONDS = 8;
const WORLDS = [
  'menu',
  ...new Set(catalogOf(bubbleTrouble).map((entry) => `bubble-trouble/${loadLevel(entry).backdrop}`)),
  ...JUNK_BACKDROPS.map((backdrop) => `space-junk/${backdrop}`),
  ...TOSHI_BACKDROPS.map((backdrop) => `toshi-bird/${backdrop}`),
].filter((world) => world !== 'space-junk/deep');

/** 1 for the same notes at the same times, and near 0 for unrelated music. */
function likeness({ roll: a }, { roll: b }) {
  const dot = (x, y) => x.reduce((sum, value, i) => sum + value * y[i], 0);
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

let desk: string;

test.beforeAll(async () => {
  const lib = { entry: 'test/browser/music-desk.ts', name: 'desk', formats: ['iife'] };
  // A library's build leaves this for its user to fill in.
  const define = { 'process.env.NODE_ENV': '"production"' };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    define,
    build: { lib, write: false },
  });
  desk = output[0].code;
});

test.beforeEach(({ page }) => page.addScriptTag({ content: desk }));

const render = (page, world, mood, seconds = SECONDS) =>
  page.evaluate((args) => window.desk.measureTune(...args), [world, mood, seconds]);

test('every world is about as loud as the others, none clips, and no two play the same music', async ({
  page,
}) => {
  expect(WORLDS).toHaveLength(25);
  const heard = new Map();
  for (const world of WORLDS) {
    const sound = await render(page, world, 'play');
    expect.soft(sound.lufs, `${world} in LUFS`).toBeGreaterThan(-23);
    expect.soft(sound.lufs, `${world} in LUFS`).toBeLessThan(-19);
    expect.soft(sound.peak, `${world} at its peak`).toBeLessThan(1);
    for (const [other, itsSound] of heard)
      expect.soft(likeness(sound, itsSound), `${world} beside ${other}`).toBeLessThan(0.4);
    heard.set(world, sound);
  }
  expect(likeness(await render(page, WORLDS[1], 'play'), heard.get(WORLDS[1]))).toBeGreaterThan(0.95);
});

test('danger, a finale and a boss each change the music, and none clips', async ({ page }) => {
  for (const world of ['bubble-trouble/forge', 'toshi-bird/ember', 'space-junk/ember']) {
    const heard = [await render(page, world, 'play', 4)];
    for (const mood of ['danger', 'finale', 'boss']) {
      const sound = await render(page, world, mood, 4);
      expect.soft(sound.peak, `${world} in ${mood}`).toBeLessThan(1);
      expect.soft(sound.lufs, `${world} in ${mood}`).toBeGreaterThan(heard[0].lufs - 0.5);
      for (const other of heard) expect.soft(likeness(sound, other), `${world} in ${mood}`).toBeLessThan(0.7);
      heard.push(sound);
    }
    expect((await render(page, world, 'rest', 4)).lufs).toBeLessThan(heard[0].lufs - 1);
  }
});

test('every world has a sting for a win that is heard and does not clip, and another for a loss', async ({
  page,
}) => {
  for (const world of WORLDS.slice(1)) {
    const [won, lost] = await page.evaluate(
      (world) => Promise.all(['won', 'lost'].map((outcome) => window.desk.measureSting(world, outcome))),
      world,
    );
    expect.soft(won.lufs, world).toBeGreaterThan(-23);
    expect.soft(Math.max(won.peak, lost.peak), world).toBeLessThan(1);
    expect.soft(likeness(won, lost), world).toBeLessThan(0.4);
  }
});
