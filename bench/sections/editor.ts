import type { Page } from '@playwright/test';
import { TAU } from '../../src/core/geometry.ts';
import { createRandom, randomBetween } from '../../src/core/random.ts';
import { type OpenPage, withSite } from '../../tools/site.ts';
import { atMost, figure, median, type Row, type Section } from '../measure.ts';

const OBJECTS = 1500;
const DRAG_FRAMES = 90;
const SWITCHES = 5;

type Between = (low: number, high: number) => number;

/** The fields of a crowded level, given a way to make all of its objects but the one to be dragged. */
const CROWDS: Record<string, (crowd: (make: (between: Between) => object) => object[]) => object> = {
  'space-junk': (crowd) => ({
    bodies: [
      { kind: 'sun' },
      ...crowd((between) => {
        const [height, angle] = [between(260, 760), between(0, TAU)];
        const [across, down, speed] = [Math.cos(angle), Math.sin(angle), Math.sqrt(5e6 / height)];
        return {
          kind: 'junk',
          radius: 5,
          x: height * across,
          y: height * down,
          vx: -speed * down,
          vy: speed * across,
        };
      }),
    ],
  }),
  'toshi-bird': (crowd) => ({
    stages: [
      {
        targets: [{ x: 1200, y: 300 }],
        bodies: crowd((between) => ({ x: between(200, 1100), y: between(0, 720), radius: 5, mass: 2 })),
      },
    ],
  }),
  'bubble-trouble': (crowd) => ({
    width: 1600,
    height: 1000,
    bubbles: crowd((between) => ({ x: between(20, 1580), y: between(20, 720), radius: 8 })),
  }),
};

/** Returns a function that gives the page's main-thread processor time for some work, painting included. */
async function stopwatch(page: Page): Promise<(work: () => Promise<unknown>) => Promise<number>> {
  const client = await page.context().newCDPSession(page);
  await client.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spentMs = async (): Promise<number> => {
    const { metrics } = await client.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN);
  };
  return async (work) => {
    const before = await spentMs();
    await work();
    return (await spentMs()) - before;
  };
}

/** Carries on a press of the real mouse with one move in each frame, which the driver is too slow to send. */
async function dragOn({ x, y, frames }: { x: number; y: number; frames: number }): Promise<void> {
  const canvas = document.querySelector('.editor-field canvas');
  for (let frame = 1; frame <= frames; frame++) {
    const place = { clientX: x + frame, clientY: y - frame };
    canvas?.dispatchEvent(new PointerEvent('pointermove', { ...place, pointerId: 1, pointerType: 'mouse' }));
    await new Promise(requestAnimationFrame);
  }
}

async function pressSwitch(): Promise<void> {
  document.body.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyT', key: 't', bubbles: true }));
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
}

async function edit(open: OpenPage, game: string, objects: number, seed: number): Promise<Row[]> {
  const random = createRandom(seed);
  const between: Between = (low, high) => randomBetween(random, low, high);
  const level = {
    format: 1,
    game,
    ...CROWDS[game]((make) => Array.from({ length: objects - 1 }, () => make(between))),
  };
  const page = await open();
  await page.goto('./');
  await page.evaluate((state) => history.replaceState(state, '', '#/edit/new'), { level });
  await page.reload();
  const time = await stopwatch(page);
  const press = { x: 600, y: 400, frames: DRAG_FRAMES };
  await page.locator('.editor-palette button').nth(1).click();
  await page.mouse.click(press.x, press.y);
  await page.mouse.down();
  const dragMs = (await time(() => page.evaluate(dragOn, press))) / DRAG_FRAMES;
  await page.mouse.up();
  const undone = await page.getByRole('textbox', { name: /^x/ }).inputValue();
  await page.keyboard.press('Control+z');
  if ((await page.getByRole('textbox', { name: /^x/ }).inputValue()) === undone)
    throw new Error('Nothing was dragged.');
  const switches: number[] = [];
  for (let count = 0; count < 2 * SWITCHES; count++)
    switches.push(await time(() => page.evaluate(pressSwitch)));
  const subject = `${game}, ${figure(objects)} objects`;
  return [
    { measure: `A frame of dragging: ${subject}`, ...atMost(dragMs, 1000 / 60, ' ms') },
    {
      measure: `Switch between editing and playing, worst of ${switches.length}: ${subject}`,
      ...atMost(Math.max(...switches), 200, ' ms'),
      detail: `median ${figure(median(switches))} ms`,
    },
  ];
}

export const measure: Section = (seed) =>
  withSite(async (open) => {
    const rows: Row[] = [];
    for (const game of Object.keys(CROWDS))
      for (const objects of [10, OBJECTS]) rows.push(...(await edit(open, game, objects, seed)));
    return rows;
  });
