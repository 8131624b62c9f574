// npm run screenshots
// Takes the manual's pictures from the built site. Those of the games show a bot's run, opened from its link.
import { mkdirSync, readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { loadLevel } from '../src/core/catalog.ts';
import { withOptions } from '../src/core/origin.ts';
import { writeFragment } from '../src/documents/links.ts';
import { type MissionScene, makeHandIn, readHandIns, writeHandIn } from '../src/games/missions.ts';
import { solve } from '../src/timeline/solve.ts';
import { entryOf } from './choose-levels.ts';
import { LivePlayer } from './live-player.ts';
import { startLevel, withSite } from './site.ts';
import { startServer } from './test-server.ts';

const FOLDER = 'docs/pictures';
const JPEG = { type: 'jpeg', quality: 82 } as const;
/** Played, not skipped, so that trails and effects are there. */
const LEAD_IN_TICKS = 150;
const SETTLE_MS = 2000;

const RUNS = [
  { name: 'kessler', id: 'space-junk/kessler', tick: 4200, key: 'KeyM' },
  { name: 'space-junk', id: 'space-junk/war-of-the-worlds', tick: 620 },
  { name: 'toshi-bird', id: 'toshi-bird/powder-keg', tick: 90 },
  { name: 'bubble-trouble', id: 'bubble-trouble/old-hoot', tick: 300, options: ['three'] },
];
const COVER = ['kessler', 'toshi-bird', 'bubble-trouble', 'mission'];

function linkToRun(id: string, maxTicks: number, options: string[] = []): string {
  const entry = entryOf(id);
  if (!entry.model.bot) throw new Error(`No bot plays ${id}.`);
  const level = withOptions(entry.model, loadLevel(entry), options);
  const run = solve(entry.model.game, level, entry.model.bot, { maxTicks });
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

/** The sample hand-ins' attempts, as if made in the mission as it is shipped now. */
function handInsForMars(): { name: string; mimeType: string; buffer: Buffer }[] {
  const mars = loadLevel(entryOf('lab/mars')) as MissionScene;
  return ['mars.hand-in.json', 'mars.hand-ins.txt']
    .flatMap((name) => readHandIns(readFileSync(`test/fixtures/${name}`)))
    .flatMap((received) => ('handIn' in received && received.handIn) || [])
    .map(({ student, attempt, passed }) => ({
      name: `${student}.json`,
      mimeType: 'application/json',
      buffer: Buffer.from(writeHandIn(makeHandIn(mars, student, attempt, passed))),
    }));
}

const press = (page: Page, name: string | RegExp): Promise<void> =>
  page.getByRole('button', { name, exact: true }).click();

/** After a moment for the camera and the predictions to settle. */
async function take(page: Page, name: string): Promise<void> {
  await page.waitForTimeout(SETTLE_MS);
  await page.screenshot({ path: `${FOLDER}/${name}.jpg`, ...JPEG, animations: 'disabled' });
}

mkdirSync(FOLDER, { recursive: true });
await withSite(async (open) => {
  for (const { name, id, tick, key, options } of RUNS) {
    const page = await open({ bypassCSP: true });
    await page.goto(linkToRun(id, tick, options));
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
  await take(planets, 'jupiter-and-saturn');

  const marking = await open({ viewport: { width: 1280, height: 560 } });
  await marking.goto('./#/mark');
  await marking.locator('input[type=file]').setInputFiles(handInsForMars());
  await marking.getByText('Passed: 2 of 3.').waitFor();
  await take(marking, 'marking');

  const mission = await open();
  await mission.goto('./#/lab/mars');
  await mission.getByLabel('Your name').fill('Ana');
  await mission.keyboard.press('Enter');
  await mission.getByRole('radio').nth(1).check();
  await press(mission, 'Lock in my prediction');
  await press(mission, 'Plan burns');
  await mission.getByRole('textbox', { name: /^Faster/ }).fill('2.95');
  await mission.getByRole('textbox', { name: /^At time/ }).fill('95');
  await take(mission, 'mission');

  const planner = await open();
  await startLevel(planner, 'space-junk/transfer-window');
  await press(planner, /^Plan/);
  for (let step = 0; step < 14; step++) await press(planner, /^Faster/);
  await take(planner, 'planner');

  const editor = await open();
  await startLevel(editor, 'toshi-bird/round-the-table');
  await editor.keyboard.press('Escape');
  await press(editor, 'Remix');
  await editor.locator('.editor-field canvas').click({ position: { x: 5, y: 5 } });
  await editor.keyboard.press('n');
  await take(editor, 'editor');

  const workshop = await open();
  await workshop.goto('./#/bots/new/bubble-trouble');
  await press(workshop, 'Run');
  await workshop.getByText(/^Won in/).waitFor();
  await take(workshop, 'workshop');

  const map = await open({ locale: 'pt-BR' });
  await map.goto('./#/games/toshi-bird');
  await map.locator('.journey').waitFor();
  await take(map, 'portuguese');

  const server = await startServer({ words: ['--public-url', 'https://example.org/'] });
  const room = await open({ baseURL: server.url });
  await room.goto('./#/room/new/bubble-trouble/treehouse');
  await room.waitForURL(/[A-Z]{5}$/);
  const friends = await Promise.all(
    [1, 2].map(() => LivePlayer.enter(server.url, { code: room.url().slice(-5) })),
  );
  friends[0].send({ type: 'ready', ready: true });
  await take(room, 'room');
  for (const friend of friends) friend.close();
  await server.stop();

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
