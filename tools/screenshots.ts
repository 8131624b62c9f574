// npm run screenshots
// Takes the manual's pictures from the built site. Each shows a bot's run, opened from its link.
import { mkdirSync, readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { loadLevel } from '../src/core/catalog.ts';
import { writeFragment } from '../src/documents/links.ts';
import { solve } from '../src/timeline/solve.ts';
import { entryOf } from './choose-levels.ts';
import { withSite } from './site.ts';

const FOLDER = 'docs/pictures';
const JPEG = { type: 'jpeg', quality: 82 } as const;
/** Played, not skipped, so that trails and effects are there. */
const LEAD_IN_TICKS = 150;

const RUNS = [
  { name: 'kessler', id: 'space-junk/kessler', tick: 4200, key: 'KeyM' },
  { name: 'space-junk', id: 'space-junk/war-of-the-worlds', tick: 620 },
  { name: 'toshi-bird', id: 'toshi-bird/round-the-table', tick: 140 },
  { name: 'bubble-trouble', id: 'bubble-trouble/old-rumble', tick: 560 },
];
const COVER = ['kessler', 'toshi-bird', 'bubble-trouble', 'lab'];

function linkToRun(id: string, maxTicks: number): string {
  const entry = entryOf(id);
  if (!entry.model.bot) throw new Error(`No bot plays ${id}.`);
  const run = solve(entry.model.game, loadLevel(entry), entry.model.bot, { maxTicks });
  return `./${writeFragment({ kind: 'replay', recording: run.recording() })}`;
}

async function playUpTo(page: Page, tick: number, heldKey?: string): Promise<void> {
  await page.getByRole('button', { name: 'Pause' }).click({ timeout: 120_000 });
  await page.getByLabel('Time').fill(String(Math.max(0, tick - LEAD_IN_TICKS)));
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await page.addStyleTag({ content: '.viewer-bar, .corner-buttons { display: none }' });
  if (heldKey) await page.keyboard.down(heldKey);
  await page.locator(`[data-tick="${tick}"]`).waitFor();
}

mkdirSync(FOLDER, { recursive: true });
await withSite(async (open) => {
  for (const { name, id, tick, key } of RUNS) {
    const page = await open({ bypassCSP: true });
    await page.goto(linkToRun(id, tick));
    await playUpTo(page, tick, key);
    await page.screenshot({ path: `${FOLDER}/${name}.jpg`, ...JPEG });
  }

  const lab = await open();
  await lab.goto('./#/lab/kepler-areas');
  await lab.getByRole('button', { name: 'Play', exact: true }).click();
  await lab.waitForTimeout(8000);
  await lab.screenshot({ path: `${FOLDER}/lab.jpg`, ...JPEG });

  const planets = await open();
  await planets.goto('./#/lab/jupiter-and-saturn');
  await planets.getByRole('button', { name: 'Go to a time' }).click();
  await planets.getByRole('textbox', { name: 'Time' }).fill('100000 years');
  await planets.keyboard.press('Enter');
  await planets.locator('[data-tick="400000"]').waitFor({ timeout: 0 });
  await planets.getByRole('button', { name: 'Plots' }).click();
  await planets.locator('.plot-progress').waitFor({ state: 'detached', timeout: 0 });
  await planets.waitForTimeout(2000);
  await planets.screenshot({ path: `${FOLDER}/jupiter-and-saturn.jpg`, ...JPEG });

  const marking = await open({ viewport: { width: 1280, height: 560 } });
  await marking.goto('./#/mark');
  const handIns = ['mars.hand-in.json', 'mars.hand-ins.txt'].map((name) => `test/fixtures/${name}`);
  await marking.locator('input[type=file]').setInputFiles(handIns);
  await marking.getByText('Passed: 2 of 3.').waitFor();
  await marking.screenshot({ path: `${FOLDER}/marking.jpg`, ...JPEG, animations: 'disabled' });

  const cover = await open({ viewport: { width: 1606, height: 906 } });
  const pictures = COVER.map(
    (name) =>
      `<img width="800" src="data:image/jpeg;base64,${readFileSync(`${FOLDER}/${name}.jpg`, 'base64')}">`,
  );
  await cover.setContent(
    `<body style="margin:0;display:grid;grid-template-columns:auto auto;gap:6px;background:#000">${pictures.join('')}`,
  );
  await cover.screenshot({ path: `${FOLDER}/play.jpg`, ...JPEG });
});
