import type { Page } from '@playwright/test';
import { type OpenPage, withSite } from '../../tools/site.ts';
import { atMost, median, type Row, type Section } from '../measure.ts';

const ROUNDS = 7;

const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).click();

/** Frames from a key press to the planner's new figures. */
async function planning(open: OpenPage, slug: string): Promise<Row> {
  const page = await open();
  await page.goto(`./#/lab/${slug}`);
  await page.getByLabel('Your name').fill('Ana');
  await press(page, 'Start');
  await page.getByRole('radio').first().check();
  await press(page, 'Lock in my prediction');
  await press(page, 'Plan burns');
  const frames: number[] = [];
  for (let round = 0; round <= ROUNDS; round++) {
    await page.waitForTimeout(500);
    frames.push(
      await page.evaluate(async () => {
        const figures = (): unknown => document.querySelector('.figures')?.textContent;
        const before = figures();
        for (const type of ['keydown', 'keyup'])
          document.body.dispatchEvent(new KeyboardEvent(type, { code: 'KeyE', key: 'e', bubbles: true }));
        let count = 0;
        for (; figures() === before; count++) await new Promise(requestAnimationFrame);
        return count;
      }),
    );
  }
  return {
    measure: `Lab hands: from a changed burn to its new path, in lab/${slug}`,
    ...atMost(median(frames.slice(1)), 6, ' frames'),
  };
}

async function afterLongPast(open: OpenPage): Promise<Row> {
  const page = await open();
  await page.goto('./#/lab/planets');
  await press(page, 'Go to a time');
  await page.getByRole('textbox', { name: 'Time' }).fill('200 years');
  await page.keyboard.press('Enter');
  await page.locator('[data-tick="100000"]').waitFor();
  await page.getByRole('slider', { name: /^Mass of/ }).press('PageUp');
  const ms = await page.evaluate(async () => {
    const { dataset } = document.querySelector('[data-tick]') as HTMLElement;
    const start = performance.now();
    document.querySelector<HTMLElement>('.transport .primary')?.click();
    while (dataset.tick === '100000') await new Promise(requestAnimationFrame);
    return performance.now() - start;
  });
  return {
    measure: 'Lab hands: moving again after a change, 100,000 steps into lab/planets',
    ...atMost(ms, 250, ' ms'),
  };
}

export const measure: Section = () =>
  withSite(async (open) => [
    await planning(open, 'mars'),
    await planning(open, 'catch-the-station'),
    await planning(open, 'moon-orbit'),
    await afterLongPast(open),
  ]);
