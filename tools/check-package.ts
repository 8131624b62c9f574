// Installs the package as a user would, from `npm pack` and from a git URL, each in an empty folder
// outside the checkout, and tries the command, the site and the typed library. It installs the last commit.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from './bundle.ts';
import { cleanEnvironment } from './test-server.ts';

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

async function checkServer(address: string, replayFile: string): Promise<void> {
  const post = async (path: string, body: object, token = '') => {
    const headers = { 'Content-Type': 'application/json', Authorization: `Bearer ${token}` };
    const response = await fetch(`${address}api/${path}`, {
      method: 'POST',
      headers,
      body: JSON.stringify(body),
    });
    assert.equal(response.status, 201);
    return response.json();
  };
  const { token } = await post('players', {});
  const replay = JSON.parse(readFileSync(replayFile, 'utf8'));
  assert.equal((await post('runs', { level: 'toshi-bird/story', replay }, token)).rank, 1);
}

async function checkSite(command: string, folder: string): Promise<void> {
  const server = spawn(
    command,
    ['--port', '0', '--no-open', '--log-level', 'warn', '--data', join(folder, 'data')],
    {
      env: cleanEnvironment(),
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  try {
    const [address] = /http:\S+/.exec(String(await once(server.stdout, 'data'))) ?? [''];
    const page = await (await fetch(address)).text();
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(page) ?? [];
    assert.match((await fetch(new URL(script, address))).headers.get('content-type') ?? '', /javascript/);
    await checkServer(address, join(folder, 'run.json'));
  } finally {
    server.kill();
  }
}

async function checkInstall(folder: string, source: string, ...flags: string[]): Promise<void> {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', ...flags, source);
  const installed = join(folder, 'node_modules/orbicade');
  const command = join(folder, 'node_modules/.bin/orbicade');
  assert(!existsSync(join(folder, 'node_modules/vite')), 'Build tools are no dependency.');
  assert(existsSync(join(installed, 'dist/schemas/lab.json')));

  const bot = join(installed, 'examples/bot.js');
  const solved = run(folder, command, 'solve', 'toshi-bird/story', '--bot', bot, '--out', 'run.json');
  assert.equal(run(folder, command, 'verify', 'run.json'), solved);
  await checkSite(command, folder);
  assert.match(run(folder, command, 'admin', 'backup', 'backup.db', '--data', 'data'), /Players: 1/);
  assert.match(run(folder, 'node', join(installed, 'examples/library.js')), /The link verifies/);

  writeFileSync(join(folder, 'use.ts'), TYPED_USE);
  run(folder, join(ROOT, 'node_modules/.bin/tsc'), '--noEmit', '--strict', '--module', 'nodenext', 'use.ts');
  console.log(
    `Installed from ${source}: it serves, checks a run, backs up, solves, verifies and imports with types.`,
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
