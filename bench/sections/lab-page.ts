import type { Page } from '@playwright/test';
import { loadLevel } from '../../src/core/catalog.ts';
import { findEntry } from '../../src/games/models.ts';
import { Run } from '../../src/timeline/run.ts';
import { type OpenPage, withSite } from '../../tools/site.ts';
import { atLeast, atMost, cpuMilliseconds, figure, type Row, type Section } from '../measure.ts';

const SECULAR_TICKS = 400_000;
const GALAXY_TICKS = { warmUp: 10, timed: 80 };
/** Two stars that circle each other about a million times in each step. */
const SLOW_SCENE = {
  format: 1,
  game: 'lab',
  gravity: 1,
  step: 4,
  bodies: [
    { mass: 1, x: 0, y: 0 },
    { mass: 1, x: 1e-4, y: 0, vy: 141.42 },
    { mass: 1, x: 5e-4, y: 0, vy: 148 },
  ],
  view: { overlays: ['trails', 'race'] },
};

const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).click();

/** The page's clock, in seconds, on the first frame that shows this tick or a later one. */
function reach(page: Page, tick: number): Promise<{ seconds: number; tick: number }> {
  return page.evaluate(async (tick) => {
    const { dataset } = document.querySelector('[data-tick]') as HTMLElement;
    while (Number(dataset.tick) < tick) await new Promise(requestAnimationFrame);
    return { seconds: performance.now() / 1000, tick: Number(dataset.tick) };
  }, tick);
}

async function millennium(open: OpenPage): Promise<Row> {
  const page = await open();
  await page.goto('./#/lab/planets');
  await press(page, 'Go to a time');
  await page.getByRole('textbox', { name: 'Time' }).fill('1000 years');
  const start = await reach(page, 0);
  await page.keyboard.press('Enter');
  const end = await reach(page, 500_000);
  return {
    measure: 'Lab page: lab/planets to 1,000 years',
    ...atMost(end.seconds - start.seconds, 10, ' s'),
  };
}

async function greatestWarp(open: OpenPage): Promise<Row> {
  const entry = findEntry('lab/jupiter-and-saturn');
  if (!entry) throw new Error('The scene is missing.');
  const run = new Run(entry.model.game, loadLevel(entry));
  const alone = cpuMilliseconds(() => {
    while (run.tick < SECULAR_TICKS) run.advance({});
  });
  const page = await open();
  await page.goto('./#/lab/jupiter-and-saturn');
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('Max');
  await press(page, 'Play');
  const start = await reach(page, 0);
  const end = await reach(page, SECULAR_TICKS);
  return {
    measure: 'Lab page: lab/jupiter-and-saturn to 100,000 years at Max',
    ...atMost(end.seconds - start.seconds, 10, ' s'),
    detail: `${figure(alone / 1000)} s in Node, with nothing drawn or sampled`,
  };
}

async function galaxies(open: OpenPage): Promise<Row> {
  const entry = findEntry('lab/galaxy-collision');
  if (!entry) throw new Error('The scene is missing.');
  const run = new Run(entry.model.game, loadLevel(entry));
  const advance = (ticks: number): void => {
    for (let i = 0; i < ticks; i++) run.advance({});
  };
  advance(GALAXY_TICKS.warmUp);
  const alone = (1000 * GALAXY_TICKS.timed) / cpuMilliseconds(() => advance(GALAXY_TICKS.timed));
  const page = await open();
  await page.goto('./#/lab/galaxy-collision');
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('8');
  await press(page, 'Play');
  const start = await reach(page, GALAXY_TICKS.warmUp);
  const end = await reach(page, GALAXY_TICKS.warmUp + GALAXY_TICKS.timed);
  return {
    measure: 'Lab page: lab/galaxy-collision at full speed',
    ...atLeast((end.tick - start.tick) / (end.seconds - start.seconds), 20, ' ticks/s'),
    detail: `${figure(alone)} ticks/s in Node, with nothing drawn or sampled`,
  };
}

async function longestTask(open: OpenPage): Promise<Row> {
  const page = await open();
  await page.goto('./#/lab');
  const chooser = page.waitForEvent('filechooser');
  await press(page, 'Open a file');
  const buffer = Buffer.from(JSON.stringify(SLOW_SCENE));
  await (await chooser).setFiles({ name: 'slow.json', mimeType: 'application/json', buffer });
  await page.locator('[data-tick]').waitFor();
  const longestWait = page.evaluate(async () => {
    let longest = 0;
    for (let last = performance.now(), end = last + 5000; last < end; last = performance.now()) {
      await new Promise((resolve) => setTimeout(resolve));
      longest = Math.max(longest, performance.now() - last);
    }
    return longest;
  });
  await press(page, 'Play');
  await page.waitForTimeout(2000);
  await press(page, 'Edit');
  return {
    measure: 'Lab page: longest wait while playing, racing and editing a scene whose steps take seconds',
    ...atMost(await longestWait, 500, ' ms'),
  };
}

export const measure: Section = () =>
  withSite(async (open) => [
    await millennium(open),
    await greatestWarp(open),
    await galaxies(open),
    await longestTask(open),
  ]);
