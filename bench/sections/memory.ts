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

/** Two readings of one screen differ by up to this much. A leak of over 100 bytes a level exceeds it. */
const NOISE_MB = 0.01;
/** `native` is the browser's side, which also holds the test tool's log of requests. */
const NOT_DATA = ['code', 'native'];

interface HeapSnapshot {
  snapshot: { meta: { node_fields: string[]; node_types: string[][] } };
  nodes: number[];
}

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

/** The heap after a collection, and the part of it that is the contents of typed arrays. */
async function heapInUse(page: Page): Promise<{ wholeMb: number; arraysMb: number }> {
  const client = await page.context().newCDPSession(page);
  await client.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await client.send('Runtime.getHeapUsage');
  return { wholeMb: (usedSize + backingStorageSize) / 1e6, arraysMb: backingStorageSize / 1e6 };
}

/** The heap's objects, without the code that V8 goes on compiling. */
async function objectsMb(page: Page): Promise<number> {
  const client = await page.context().newCDPSession(page);
  const chunks: string[] = [];
  client.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => chunks.push(chunk));
  await client.send('HeapProfiler.takeHeapSnapshot');
  const { snapshot, nodes }: HeapSnapshot = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: kinds } = snapshot.meta;
  const [typeAt, sizeAt] = [fields.indexOf('type'), fields.indexOf('self_size')];
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    if (!NOT_DATA.includes(kinds[typeAt][nodes[node + typeAt]])) bytes += nodes[node + sizeAt];
  }
  return bytes / 1e6;
}

/** Also drops the notes of collected canvases, which would count as growth of the heap. */
async function canvasesMb(page: Page): Promise<number> {
  await page.requestGC();
  return page.evaluate(() => {
    const live = canvases.flatMap((held) => held.deref() ?? []);
    Object.assign(window, { canvases: live.map((canvas) => new WeakRef(canvas)) });
    return live.reduce((bytes, { width, height }) => bytes + 4 * width * height, 0) / 1e6;
  });
}

async function growth(open: OpenPage): Promise<Row[]> {
  const page = await open({ viewport: { width: 640, height: 400 } });
  await page.addInitScript(watchCanvases);
  const levels = catalog.filter(({ world }) => world.kind === 'campaign');
  const changeLevels = async (): Promise<Record<'wholeMb' | 'dataMb' | 'canvasMb', number>> => {
    for (let change = 0; change < LEVEL_CHANGES; change++) {
      const { id } = levels[Math.floor(((change % LEVELS_IN_ROTATION) * levels.length) / LEVELS_IN_ROTATION)];
      await startLevel(page, id);
    }
    const canvasMb = await canvasesMb(page);
    const { wholeMb, arraysMb } = await heapInUse(page);
    return { canvasMb, wholeMb, dataMb: arraysMb + (await objectsMb(page)) };
  };
  const before = await changeLevels();
  const after = await changeLevels();
  const grown = (kind: keyof typeof before): number => after[kind] - before[kind];
  const row = (name: string, kind: keyof typeof before, more = ''): Row => ({
    measure: `Growth of ${name} over ${LEVEL_CHANGES} level changes`,
    ...atMost(grown(kind), NOISE_MB, ' MB'),
    detail: `${figure(before[kind])} MB after the first ${LEVEL_CHANGES}${more}`,
  });
  return [
    row("the heap's data", 'dataMb', `; ${figure(grown('wholeMb'))} MB of growth with compiled code`),
    row('canvases', 'canvasMb'),
  ];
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
    return (await heapInUse(page)).wholeMb;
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
