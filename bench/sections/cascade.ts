import type { Page } from '@playwright/test';
import { loadLevel } from '../../src/core/catalog.ts';
import { writeFragment } from '../../src/documents/links.ts';
import { Run } from '../../src/timeline/run.ts';
import { entryOf } from '../../tools/choose-levels.ts';
import { type OpenPage, withSite } from '../../tools/site.ts';
import { atLeast, figure, type Row, type Section } from '../measure.ts';

const BELT_TICKS = 600;
const WARM_UP_TICKS = 120;
const CASCADE = { bodies: 10_000, mostTicks: 18_000 };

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
  await page.getByRole('button', { name: 'Pause' }).click({ timeout: 120_000 });
  await slider.fill(String(run.tick - BELT_TICKS - 2 * WARM_UP_TICKS));
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await countFrames(page, WARM_UP_TICKS);
  const { frames, ticks, seconds } = await countFrames(page, BELT_TICKS);
  return {
    measure: "Kessler's own cascade",
    // The browser offers 60 frames a second and no more, so only a whole number can meet this.
    ...atLeast(Math.round(frames / seconds), 60, ' frames/s'),
    detail: `${frames} frames and ${ticks} ticks in ${seconds.toFixed(2)} s, up to ${figure(bodies())} bodies`,
  };
}

export const measure: Section = (seed) => withSite(async (open) => [await cascade(open, seed)]);
