// Installs the package as a user would, from `npm pack` and from a git URL, each in an empty folder
// outside the checkout, and tries the command, the server and the typed library. The git URL is the last commit.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { SharedPlay } from '../src/live/shared-play.ts';
import { ROOT } from './bundle.ts';
import { LivePlayer } from './live-player.ts';
import { cleanEnvironment, startServer } from './test-server.ts';
import { messagesOf, readEntries, translatedTags } from './words/po.ts';

const PATIENCE_MS = 60_000;

const TYPED_USE = `
import { type BotFor, games, loadLevel, solve, verify } from 'orbicade';
const { game } = games.bubbleTrouble;
const level = loadLevel(games.bubbleTrouble, 'classic');
const bot: BotFor<typeof games.bubbleTrouble> = ({ width }) => (state) => ({ fire: state.bubbles[0].x < width ? 1 : 0 });
const run = solve(game, level, bot);
export const shipped = solve(game, level, games.bubbleTrouble.bot).status.phase;
export const width: number = run.level.width;
export const mismatch: string | undefined = verify(game, run.recording()).mismatch;
// @ts-expect-error States are typed, so another game's field is caught.
export const lost: BotFor<typeof games.spaceJunk> = () => (state) => ({ burn: state.bubbles.length });
// @ts-expect-error Inputs are typed, so a misspelt control is caught.
run.advance({ fier: 1 });
`;

function run(cwd: string, program: string, ...words: string[]): string {
  return execFileSync(program, words, {
    cwd,
    encoding: 'utf8',
    env: cleanEnvironment(),
    stdio: ['ignore', 'pipe', 'inherit'],
  });
}

async function checkSite(url: string): Promise<void> {
  const typeOf = async (path: string): Promise<string> =>
    (await fetch(new URL(path, url))).headers.get('content-type') ?? '';
  const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text()) ?? [];
  assert.match(await typeOf(script), /javascript/);
  assert.match(await typeOf('sw.js'), /javascript/);
  assert.notDeepEqual(translatedTags(), []);
  for (const tag of translatedTags())
    assert.deepEqual(await (await fetch(`${url}languages/${tag}.json`)).json(), messagesOf(readEntries(tag)));
}

async function checkBoard(url: string, replayFile: string): Promise<void> {
  const post = async (path: string, body: object, token = '') => {
    const headers = { 'Content-Type': 'application/json', Authorization: `Bearer ${token}` };
    const response = await fetch(`${url}api/${path}`, {
      method: 'POST',
      headers,
      body: JSON.stringify(body),
    });
    assert.equal(response.status, 201);
    return response.json();
  };
  const { token } = await post('players', {});
  const replay = JSON.parse(readFileSync(replayFile, 'utf8'));
  await post('runs', { level: 'toshi-bird/story', replay }, token);
  const board = await (await fetch(`${url}api/boards/toshi-bird/story?league=bots`)).json();
  assert.equal(board.total, 1);
}

async function until(isTrue: () => unknown): Promise<void> {
  const patience = AbortSignal.timeout(PATIENCE_MS);
  while (!isTrue()) await setTimeout(20, undefined, { signal: patience });
}

async function checkRoom(url: string): Promise<void> {
  const host = await LivePlayer.enter(url, { level: 'bubble-trouble/first-pop' });
  const guest = await LivePlayer.enter(url, { code: host.code });
  for (const player of [host, guest]) player.send({ type: 'ready', ready: true });
  const { client } = guest;
  await until(() => client.play instanceof SharedPlay && client.play.rollback.confirmed.tick > 30);
  host.send({ type: 'stop' });
  await until(() => client.lobby?.last?.run);
  for (const player of [host, guest]) player.close();
}

async function checkServer(command: string, folder: string): Promise<void> {
  const { url, stop } = await startServer({ cli: command, data: join(folder, 'data') });
  try {
    await checkSite(url);
    await checkBoard(url, join(folder, 'run.json'));
    await checkRoom(url);
  } finally {
    await stop();
  }
}

async function checkInstall(folder: string, source: string, ...flags: string[]): Promise<void> {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...flags, source);
  const installed = join(folder, 'node_modules/orbicade');
  const command = join(folder, 'node_modules/.bin/orbicade');
  assert(!existsSync(join(folder, 'node_modules/vite')), 'Build tools are no dependency.');
  assert(existsSync(join(installed, 'dist/schemas/lab.json')));

  const bot = join(installed, 'examples/bot.js');
  const solved = run(folder, command, 'solve', 'toshi-bird/story', '--bot', bot, '--out', 'run.json');
  assert.equal(run(folder, command, 'verify', 'run.json'), solved);
  await checkServer(command, folder);
  assert.match(run(folder, command, 'admin', 'backup', 'backup.db', '--data', 'data'), /Players: 1/);
  assert.match(run(folder, 'node', join(installed, 'examples/library.js')), /The link verifies/);

  writeFileSync(join(folder, 'use.ts'), TYPED_USE);
  run(folder, join(ROOT, 'node_modules/.bin/tsc'), '--noEmit', '--strict', '--module', 'nodenext', 'use.ts');
  console.log(
    `Installed from ${source}: the site, its languages, a board, a room, the command and the types work.`,
  );
}

const scratch = mkdtempSync(join(tmpdir(), 'orbicade-'));
try {
  const [{ filename }] = JSON.parse(run(ROOT, 'npm', 'pack', '--json', '--pack-destination', scratch));
  // A dependency that asks for a later Node than this one is then an error, and not a warning.
  await checkInstall(join(scratch, 'packed'), join(scratch, filename), '--engine-strict');
  await checkInstall(join(scratch, 'cloned'), `git+${pathToFileURL(ROOT)}`);
} finally {
  rmSync(scratch, { recursive: true });
}
