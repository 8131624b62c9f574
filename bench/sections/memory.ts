import type { Page } from '@playwright/test';
import { catalog } from '../../src/games/models.ts';
import { type OpenPage, startLevel, withSite } from '../../tools/site.ts';
import { changedLevel, LASTING_CLASSICS, startChanged } from '../changed-levels.ts';
import { atMost, figure, type Row, type Section } from '../measure.ts';

const LEVEL_CHANGES = 100;
/** The same levels come round, so that what is cached on purpose is not taken for growth. */
const LEVELS_IN_ROTATION = 10;
const MINUTES = 30;
/** Even 99 lives do not last half an hour without one. */
const ROOF = { blocks: [{ x: 0, y: 300, width: 610, height: 12 }] };
const LONG_RUNS = [
  { id: 'space-junk/classic-mode', keys: ['KeyE', 'KeyQ'], changes: {} },
  { id: 'toshi-bird/challenge', keys: ['ArrowUp', 'Space'], changes: {} },
  { id: 'bubble-trouble/marathon', keys: ['Space', 'KeyA', 'KeyD'], changes: ROOF },
] as const;

declare const canvases: WeakRef<HTMLCanvasElement | ImageBitmap>[];

/** Runs in the page: notes every canvas and bitmap that is made. */
function watchCanvases(): void {
  Object.assign(window, { canvases: [] });
  const create = document.createElement.bind(document);
  document.createElement = (tag: string) => {
    const element = create(tag);
    if (element instanceof HTMLCanvasElement) canvases.push(new WeakRef(element));
    return element;
  };
  const { transferToImageBitmap } = OffscreenCanvas.prototype;
  OffscreenCanvas.prototype.transferToImageBitmap = function () {
    const bitmap = transferToImageBitmap.call(this);
    canvases.push(new WeakRef(bitmap));
    return bitmap;
  };
}

async function memoryInUse(page: Page): Promise<{ heapMb: number; canvasMb: number }> {
  const client = await page.context().newCDPSession(page);
  await client.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await client.send('Runtime.getHeapUsage');
  const pixels = await page.evaluate(() =>
    canvases.reduce((sum, held) => sum + (held.deref()?.width ?? 0) * (held.deref()?.height ?? 0), 0),
  );
  return { heapMb: (usedSize + backingStorageSize) / 1e6, canvasMb: (4 * pixels) / 1e6 };
}

async function growth(open: OpenPage): Promise<Row[]> {
  const page = await open({ viewport: { width: 640, height: 400 } });
  await page.addInitScript(watchCanvases);
  const levels = catalog.filter(({ world }) => world.kind === 'campaign');
  const changeLevels = async (): ReturnType<typeof memoryInUse> => {
    for (let change = 0; change < LEVEL_CHANGES; change++) {
      const { id } = levels[Math.floor(((change % LEVELS_IN_ROTATION) * levels.length) / LEVELS_IN_ROTATION)];
      await startLevel(page, id);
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

/** Runs in the page: every frame seems a tenth of a second long, so that the game runs six times as fast. */
function hastenFrames(): void {
  const request = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => request((time) => callback(6 * time));
}

async function longRun(
  open: OpenPage,
  { id, keys, changes }: (typeof LONG_RUNS)[number],
  seed: number,
): Promise<Row> {
  const page = await open({ viewport: { width: 480, height: 320 } });
  await page.addInitScript(watchCanvases);
  await page.addInitScript(hastenFrames);
  await startChanged(page, changedLevel(id, { ...LASTING_CLASSICS[id], ...changes }, seed));
  const root = page.locator('[data-tick]');
  const heapAt = async (minute: number): Promise<number> => {
    for (let turn = 0; Number(await root.getAttribute('data-tick')) < minute * 3600; turn++) {
      const phase = await root.getAttribute('data-phase');
      if (phase !== 'playing' && phase !== 'briefing')
        throw new Error(`${id} is ${phase} before minute ${minute}; try another seed.`);
      await page.keyboard.press(keys[turn % keys.length], { delay: 100 });
    }
    return (await memoryInUse(page)).heapMb;
  };
  const [early, middle, late] = [await heapAt(1), await heapAt(MINUTES - 10), await heapAt(MINUTES)];
  return {
    measure: `Growth of the heap in the last 10 of ${MINUTES} minutes: ${id}`,
    result: `${figure(late - middle)} MB`,
    detail: `${figure(early)} MB after one minute, ${figure(late)} MB at the end`,
  };
}

export const measure: Section = (seed) =>
  withSite(async (open) => {
    const rows = await growth(open);
    for (const run of LONG_RUNS) rows.push(await longRun(open, run, seed));
    return rows;
  });
