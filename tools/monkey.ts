// npm run monkey -- [seed] [moves]
// Clicks, drags and types at random through every screen of the built site, in each language, with and
// without a server. It reloads, goes back and loses the network too, and fails on any error.
import { readdirSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { createRandom } from '../src/core/random.ts';
import { LivePlayer } from './live-player.ts';
import { dealer, pick } from './monkey/chance.ts';
import { type Community, gather, ROLES } from './monkey/community.ts';
import { faultOnScreen, watchForFaults } from './monkey/faults.ts';
import { FILES, move, SIZES, TEXTS } from './monkey/moves.ts';
import { BACKUP_WITH_WINS, ROOMS, STARTS_ALONE, type Starts } from './monkey/starts.ts';
import { type OpenPage, withSite } from './site.ts';
import { startServer } from './test-server.ts';

const MOVES_PER_START = 25;
/** A visitor has a clean profile, a language and a server of their own. */
const STARTS_PER_VISITOR = 5;
const PATIENCE_MS = 20_000;

const [seed = 1, moves = 2000] = process.argv.slice(2).map(Number);
const random = createRandom(seed);
const translations = readdirSync('locales').flatMap((name) => /^(.+)\.po$/.exec(name)?.[1] ?? []);
const nextLanguage = dealer(random, ['en', ...translations]);
const nextRole = dealer(random, ROLES);
const nextAlone = dealer(random, Object.keys(STARTS_ALONE));
const nextOnline = dealer(random, ['boards', 'group', 'class', 'gallery', 'rooms']);

/** Each fault once, with how it was first reached. */
const faults = new Map<string, string>();
const tallies: Record<string, Record<string, number>> = {};
let done = 0;

function count(counted: Record<string, string>): void {
  for (const [heading, name] of Object.entries(counted))
    tallies[heading] = { ...tallies[heading], [name]: (tallies[heading]?.[name] ?? 0) + 1 };
  done++;
}

async function loadBackup(page: Page, text: string): Promise<void> {
  await page.goto('./');
  await page.locator('main').waitFor();
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'backup.json'));
    return transfer;
  }, text);
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await page.locator('.import-report').waitFor();
  await page.keyboard.press('Escape');
  await page.locator('.import-report').waitFor({ state: 'detached' });
}

/** Joins the room that the page has just made, and is ready to play. */
async function friendIn(page: Page, serverUrl: string): Promise<LivePlayer> {
  await page.waitForURL(/#\/room\/[A-Z]+$/);
  const friend = await LivePlayer.enter(serverUrl, { code: page.url().split('/').at(-1) as string });
  friend.send({ type: 'ready', ready: true });
  return friend;
}

async function visit(open: OpenPage, url: string, community: Community | undefined): Promise<void> {
  const page = await open({ baseURL: url, locale: nextLanguage(), viewport: pick(random, SIZES) });
  page.setDefaultTimeout(PATIENCE_MS);
  const trail: string[] = [];
  const note = (fault: string): void => {
    if (!faults.has(fault))
      faults.set(fault, `at ${page.url().slice(0, 90)} after ${trail.slice(-10).join(' → ')}`);
  };
  await watchForFaults(page, url, note);
  let file = FILES[0];
  page.on('filechooser', (chooser) => chooser.setFiles(file).catch(() => {}));
  const role = community ? nextRole() : 'no server';
  const backup = role !== 'no server' && community?.backups[role];
  if (role !== 'stranger') await loadBackup(page, BACKUP_WITH_WINS);
  if (backup) await loadBackup(page, backup);
  const starts: Starts = { ...STARTS_ALONE, ...community?.addresses, rooms: ROOMS };
  const hands = { page, random, texts: [...TEXTS, ...(community?.codes ?? [])] };

  for (let start = 0; start < STARTS_PER_VISITOR && done < moves; start++) {
    const kind = community && start % 2 === 0 ? nextOnline() : nextAlone();
    const address = `./#/${pick(random, starts[kind])}`;
    // By way of an empty page, so that the screen that is waited for is the new one.
    await page.goto('about:blank');
    await page.goto(address);
    await page.locator('main').waitFor();
    trail.push(address.slice(0, 60));
    file = pick(random, FILES);
    const friend = kind === 'rooms' ? await friendIn(page, url) : undefined;
    for (let made = 0; made < MOVES_PER_START && done < moves; made++) {
      // Back can lead out of the site.
      if (!page.url().startsWith(url)) await page.goto(address);
      const language = await page
        .locator('html:has(main)')
        .getAttribute('lang')
        .catch(() => null);
      if (language === null) {
        note('The page is blank, or does not answer.');
        break;
      }
      const screen = /#\/(\w+)/.exec(page.url())?.[1] ?? 'home';
      const { kind: moved, words } = await move(hands);
      trail.push(words);
      count({ Moves: moved, Starts: kind, Screens: screen, Languages: language, Visitors: role });
      const fault = await page.evaluate(faultOnScreen).catch(() => undefined);
      if (fault) note(fault.text);
      if (fault?.isCrash) await page.reload();
    }
    friend?.close();
  }
  await page.close();
}

await withSite(async (open) => {
  for (let visitor = 0; done < moves; visitor++) {
    const isStatic = visitor % 3 === 2;
    const server = await startServer({ words: ['--log-level', 'error', ...(isStatic ? ['--static'] : [])] });
    try {
      await visit(open, server.url, isStatic ? undefined : await gather(server.url));
    } finally {
      await server.stop();
    }
    if (server.log().includes('"level"')) faults.set(server.log(), "in the server's log");
  }
});

for (const [fault, how] of faults) console.log(`${fault}\n  ${how}`);
for (const [heading, tally] of Object.entries(tallies))
  console.log(
    `${heading}: ${Object.entries(tally)
      .sort(([, a], [, b]) => b - a)
      .map((entry) => entry.join(' '))
      .join(', ')}`,
  );
console.log(`${done} moves on seed ${seed}: ${faults.size} faults`);
process.exitCode = faults.size > 0 ? 1 : 0;
