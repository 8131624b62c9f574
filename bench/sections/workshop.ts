import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import type { Page } from '@playwright/test';
import { writeBotLink } from '../../src/bots/files.ts';
import { findProgram } from '../../tools/browser.ts';
import { type OpenPage, withSite } from '../../tools/site.ts';
import { atMost, figure, median, type Row, type Section } from '../measure.ts';

const BOT = 'examples/bot.js';
const COMMAND = [process.execPath, 'dist/node/cli.js'];
const ROUNDS = 5;
/** A short run, which is mostly starting up, and a long one. */
const LEVELS = ['story', 'endless'];

function clockMs([program, ...words]: string[]): number {
  const before = performance.now();
  try {
    execFileSync(program, words, { stdio: 'ignore' });
  } catch (error) {
    // A run that is not won has still been played.
    if ((error as { status?: number }).status !== 1) throw error;
  }
  return performance.now() - before;
}

/** From the press of Run to the verdict, which includes the referee's re-run. */
async function pressRunMs(page: Page): Promise<number> {
  const ms = await page.evaluate(async () => {
    const outcomeIs = (isWanted: (outcome?: string) => boolean) =>
      new Promise<void>((resolve) => {
        const look = (): unknown =>
          isWanted(document.querySelector<HTMLElement>('[data-outcome]')?.dataset.outcome) && resolve();
        new MutationObserver(look).observe(document.body, {
          attributeFilter: ['data-outcome'],
          subtree: true,
        });
      });
    const [began, playing] = [performance.now(), outcomeIs((outcome) => outcome === 'playing')];
    document.querySelector<HTMLElement>('.workshop > .button')?.click();
    await playing;
    await outcomeIs((outcome) => outcome !== 'playing');
    return performance.now() - began;
  });
  if (await page.locator('.bot-failure').count())
    throw new Error(await page.locator('.bot-failure').innerText());
  return ms;
}

async function againstNode(open: OpenPage, level: string): Promise<Row> {
  const link = writeBotLink(
    { name: 'Bench', game: 'toshi-bird', level, code: readFileSync(BOT, 'utf8') },
    './',
  );
  const [inPage, underNode]: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await open();
    await page.goto(link as string, { waitUntil: 'networkidle' });
    await page.locator('.bot-field canvas').waitFor();
    inPage.push(await pressRunMs(page));
    await page.goto('about:blank');
    underNode.push(clockMs([...COMMAND, 'solve', `toshi-bird/${level}`, '--bot', BOT]));
  }
  return {
    measure: `${BOT} in the workshop ÷ under Node: toshi-bird/${level}`,
    ...atMost(median(inPage) / median(underNode), 3, '×'),
    detail: `${figure(median(inPage))} ms from Run to the verdict; ${figure(median(underNode))} ms for orbicade solve`,
  };
}

/** Each thread compiles the bot for itself, which weighs more on a small league. */
function onTwoCores(seeds: number): Row {
  const measure = `A league on two cores ÷ on one: bubble-trouble --seeds ${seeds}`;
  const taskset = findProgram(['taskset']);
  if (!taskset || availableParallelism() < 2) return { measure, result: 'needs taskset and two cores' };
  const [one, two] = ['0', '0,1'].map((cores) =>
    clockMs([
      taskset,
      '-c',
      cores,
      ...COMMAND,
      'league',
      'bubble-trouble',
      '--seeds',
      String(seeds),
      '--json',
    ]),
  );
  return {
    measure,
    ...atMost(two / one, 0.6, '×'),
    detail: `${figure(two / 1000)} s against ${figure(one / 1000)} s`,
  };
}

function told(row: Row): Row {
  console.error(`${row.measure}: ${row.result} (${row.detail})`);
  return row;
}

export const measure: Section = async () => {
  const rows: Row[] = [];
  await withSite(async (open) => {
    for (const level of LEVELS) rows.push(told(await againstNode(open, level)));
  });
  return [...rows, ...[1, 4].map((seeds) => told(onTwoCores(seeds)))];
};
