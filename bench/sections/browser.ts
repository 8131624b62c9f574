import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { catalog } from '../../src/games/models.ts';
import { type OpenPage, startLevel, withSite } from '../../tools/site.ts';
import { atMost, figure, median, type Row, type Section } from '../measure.ts';

/** Each with the keys that keep it busy. */
const CLASSICS: Record<string, string[]> = {
  'space-junk/classic-mode': ['KeyE', 'KeyQ'],
  'toshi-bird/story': ['ArrowUp', 'Space'],
  'bubble-trouble/classic': ['Space', 'KeyA', 'KeyD'],
};
const FRAMES = 600;
const LEVEL_CHANGES = 100;
/** The same levels come round, so that what is cached on purpose is not taken for growth. */
const LEVELS_IN_ROTATION = 10;

interface Probe {
  frameMs: number[];
  canvases: WeakRef<HTMLCanvasElement>[];
}
declare const probe: Probe;

function installProbe(): void {
  const probe: Probe = { frameMs: [], canvases: [] };
  Object.assign(window, { probe });
  const request = requestAnimationFrame.bind(window);
  let lastFrame = 0;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const start = performance.now();
      callback(time);
      // Queued after the callback's own microtasks, so that Preact's rendering counts.
      queueMicrotask(() => {
        const before = time === lastFrame ? (probe.frameMs.pop() ?? 0) : 0;
        probe.frameMs.push(before + performance.now() - start);
        lastFrame = time;
      });
    });
  const create = document.createElement.bind(document);
  document.createElement = (tag: string) => {
    const element = create(tag);
    if (element instanceof HTMLCanvasElement) probe.canvases.push(new WeakRef(element));
    return element;
  };
}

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
  await page.addInitScript(installProbe);
  await startLevel(page, `${id}?seed=${seed}`);
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await page.evaluate(() => probe.frameMs.splice(0));
  const keys = CLASSICS[id];
  for (let turn = 0; (await page.evaluate(() => probe.frameMs.length)) < FRAMES; turn++) {
    await page.keyboard.press(keys[turn % keys.length], { delay: 250 });
    if (!(await page.locator('[data-phase=playing]').count())) await page.keyboard.press('KeyR');
  }
  const times = (await page.evaluate(() => probe.frameMs)).sort((a, b) => a - b);
  return {
    measure: `Script time per frame, 99th percentile: ${id}${slowdown > 1 ? `, ${slowdown}× slower CPU` : ''}`,
    ...atMost(times[Math.floor(0.99 * times.length)], slowdown > 1 ? 10 : 3, ' ms'),
    detail: `median ${figure(median(times))} ms`,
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

async function memoryInUse(page: Page): Promise<{ heapMb: number; canvasMb: number }> {
  const client = await page.context().newCDPSession(page);
  await client.send('HeapProfiler.collectGarbage');
  const { usedSize } = await client.send('Runtime.getHeapUsage');
  const pixels = await page.evaluate(() =>
    probe.canvases.reduce((sum, held) => sum + (held.deref()?.width ?? 0) * (held.deref()?.height ?? 0), 0),
  );
  return { heapMb: usedSize / 1e6, canvasMb: (4 * pixels) / 1e6 };
}

async function growth(open: OpenPage): Promise<Row[]> {
  const page = await open({ viewport: { width: 640, height: 400 } });
  await page.addInitScript(installProbe);
  const levels = catalog.filter(({ world }) => world.kind === 'campaign');
  const changeLevels = async (): ReturnType<typeof memoryInUse> => {
    for (let change = 0; change < LEVEL_CHANGES; change++) {
      const { id } = levels[Math.floor(((change % LEVELS_IN_ROTATION) * levels.length) / LEVELS_IN_ROTATION)];
      await startLevel(page, id);
      await page.evaluate(() => probe.frameMs.splice(0));
    }
    return memoryInUse(page);
  };
  const before = await changeLevels();
  const after = await changeLevels();
  return (['heapMb', 'canvasMb'] as const).map((kind) => ({
    measure: `Growth of ${kind === 'heapMb' ? 'the heap' : 'canvases'} over ${LEVEL_CHANGES} level changes`,
    ...atMost(after[kind] - before[kind], 0.5, ' MB'),
    detail: `${figure(before[kind])} MB after the first ${LEVEL_CHANGES}`,
  }));
}

export const measure: Section = (seed) =>
  withSite(async (open) => {
    const rows = [await transfer(open, 'home screen', './', 100)];
    const ids = Object.keys(CLASSICS);
    for (const id of ids) rows.push(await transfer(open, id, `./#/play/${id}`, 300));
    for (const slowdown of [1, 4]) for (const id of ids) rows.push(await frameTime(open, id, seed, slowdown));
    for (const id of ids) rows.push(await retryTime(open, id));
    return [...rows, ...(await growth(open))];
  });
