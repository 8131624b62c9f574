import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { type OpenPage, startLevel, withSite } from '../../tools/site.ts';
import { translatedTags } from '../../tools/words/po.ts';
import { traceFrames } from '../frames.ts';
import { atMost, figure, median, type Row, type Section } from '../measure.ts';

/** Each with the keys that keep it busy. */
const CLASSICS: Record<string, string[]> = {
  'space-junk/classic-mode': ['KeyE', 'KeyQ'],
  'toshi-bird/story': ['ArrowUp', 'Space'],
  'bubble-trouble/classic': ['Space', 'KeyA', 'KeyD'],
};
const KEY_PRESSES = 80;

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
    for (const tag of translatedTags())
      rows.push(await transfer(open, `home screen in ${tag}`, `./?lang=${tag}`, 100));
    for (const slowdown of [1, 4]) for (const id of ids) rows.push(await frameTime(open, id, seed, slowdown));
    for (const id of ids) rows.push(await retryTime(open, id));
    return rows;
  });
