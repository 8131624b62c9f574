import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { loadLevel } from '../../src/core/catalog.ts';
import { writeFragment } from '../../src/documents/links.ts';
import { Run } from '../../src/timeline/run.ts';
import { entryOf } from '../../tools/choose-levels.ts';
import { type OpenPage, startLevel, withSite } from '../../tools/site.ts';
import { traceFrames } from '../frames.ts';
import { atLeast, atMost, figure, median, type Row, type Section } from '../measure.ts';

/** Each with the keys that keep it busy. */
const CLASSICS: Record<string, string[]> = {
  'space-junk/classic-mode': ['KeyE', 'KeyQ'],
  'toshi-bird/story': ['ArrowUp', 'Space'],
  'bubble-trouble/classic': ['Space', 'KeyA', 'KeyD'],
};
const KEY_PRESSES = 80;
const BELT_TICKS = 600;
const WARM_UP_TICKS = 120;
const CASCADE = { bodies: 10_000, mostTicks: 18_000 };

async function transfer(open: OpenPage, name: string, address: string, limitKb: number): Promise<Row> {
  const page = await open();
  const files = new Set<string>();
  page.on('request', (request) => files.add(new URL(request.url()).pathname.replace(/\/$/, '/index.html')));
  await page.goto(address);
  await page.locator('.primary').waitFor();
  await page.evaluate(() => document.fonts.ready);
  const bytes = [...files].reduce((sum, file) => sum + gzipSync(readFileSync(`dist/site${file}`)).length, 0);
  return {
    measure: `Gzipped transfer: ${name}`,
    ...atMost(bytes / 1000, limitKb, ' KB'),
    detail: `${files.size} files`,
  };
}

async function frameTime(open: OpenPage, id: string, seed: number, slowdown: number): Promise<Row> {
  const page = await open();
  await startLevel(page, `${id}?seed=${seed}`);
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  const keys = CLASSICS[id];
  const { processor, clock } = await traceFrames(page, async () => {
    for (let turn = 0; turn < KEY_PRESSES; turn++) {
      await page.keyboard.press(keys[turn % keys.length], { delay: 250 });
      if (!(await page.locator('[data-phase=playing]').count())) await page.keyboard.press('KeyR');
    }
  });
  const slow = (times: number[]): number => times[Math.floor(0.99 * times.length)];
  return {
    measure: `Script time per frame, 99th percentile: ${id}${slowdown > 1 ? `, ${slowdown}× slower CPU` : ''}`,
    ...atMost(slow(processor), slowdown > 1 ? 10 : 3, ' ms'),
    detail: `${figure(slow(clock))} ms by the clock; median ${figure(median(processor))} ms of ${processor.length} frames`,
  };
}

function countFrames(
  page: Page,
  leastTicks: number,
): Promise<Record<'frames' | 'ticks' | 'seconds', number>> {
  return page.evaluate(async (leastTicks) => {
    const { dataset } = document.querySelector('[data-tick]') as HTMLElement;
    const startMs = await new Promise(requestAnimationFrame);
    const startTick = Number(dataset.tick);
    const count = { frames: 0, ticks: 0, seconds: 0 };
    for (; count.ticks < leastTicks; count.frames++) {
      count.seconds = ((await new Promise(requestAnimationFrame)) - startMs) / 1000;
      count.ticks = Number(dataset.tick) - startTick;
    }
    return count;
  }, leastTicks);
}

/** The shipped Kessler, unchanged, watched through the last seconds of a cascade that an idle ship set off. */
async function cascade(open: OpenPage, seed: number): Promise<Row> {
  const entry = entryOf('space-junk/kessler');
  const { game } = entry.model;
  const run = new Run(game, loadLevel(entry, seed));
  const bodies = (): number => game.bodies(run.state).count;
  while (run.status.phase === 'playing' && bodies() < CASCADE.bodies && run.tick < CASCADE.mostTicks)
    run.advance({});
  const page = await open();
  await page.goto(`./${writeFragment({ kind: 'replay', recording: run.recording() })}`);
  const slider = page.getByRole('slider', { name: 'Time' });
  await slider.fill(String(run.tick - BELT_TICKS - 2 * WARM_UP_TICKS), { timeout: 600_000 });
  if (await page.locator('[data-phase=paused]').count()) await page.keyboard.press('Space');
  await countFrames(page, WARM_UP_TICKS);
  const { frames, ticks, seconds } = await countFrames(page, BELT_TICKS);
  return {
    measure: "Kessler's own cascade",
    // The browser offers 60 frames a second and no more, so only a whole number can meet this.
    ...atLeast(Math.round(frames / seconds), 60, ' frames/s'),
    detail: `${frames} frames and ${ticks} ticks in ${seconds.toFixed(2)} s, up to ${figure(bodies())} bodies`,
  };
}

/** From the key press to the frame after the new run's first. */
async function retryTime(open: OpenPage, id: string): Promise<Row> {
  const page = await open();
  await startLevel(page, id);
  const times: number[] = [];
  for (let retry = 0; retry < 5; retry++) {
    const ms = await page.evaluate(async () => {
      const start = performance.now();
      dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyR' }));
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      return performance.now() - start;
    });
    times.push(ms);
  }
  return { measure: `Retry, worst of 5: ${id}`, ...atMost(Math.max(...times), 200, ' ms') };
}

export const measure: Section = (seed) =>
  withSite(async (open) => {
    const rows = [await transfer(open, 'home screen', './', 100)];
    const ids = Object.keys(CLASSICS);
    for (const id of ids) rows.push(await transfer(open, id, `./#/play/${id}`, 300));
    for (const slowdown of [1, 4]) for (const id of ids) rows.push(await frameTime(open, id, seed, slowdown));
    for (const id of ids) rows.push(await retryTime(open, id));
    rows.push(await cascade(open, seed));
    return rows;
  });
