// Installs the package as a user would, from `npm pack` and from a git URL, each in an empty folder
// outside the checkout, and tries the command, the site and the typed library. It installs the last commit.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from './bundle.ts';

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
  return execFileSync(program, words, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

async function checkSite(command: string): Promise<void> {
  const server = spawn(command, ['--port', '0', '--no-open', '--data', join(scratch, 'data')], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [address] = /http:\S+/.exec(String(await once(server.stdout, 'data'))) ?? [''];
    const page = await (await fetch(address)).text();
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(page) ?? [];
    assert.match((await fetch(new URL(script, address))).headers.get('content-type') ?? '', /javascript/);
  } finally {
    server.kill();
  }
}

async function checkInstall(folder: string, source: string): Promise<void> {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', source);
  const installed = join(folder, 'node_modules/orbicade');
  const command = join(folder, 'node_modules/.bin/orbicade');
  assert(!existsSync(join(folder, 'node_modules/vite')), 'Build tools are no dependency.');
  assert(existsSync(join(installed, 'dist/schemas/lab.json')));

  await checkSite(command);
  const bot = join(installed, 'examples/bot.js');
  const solved = run(folder, command, 'solve', 'toshi-bird/story', '--bot', bot, '--out', 'run.json');
  assert.equal(run(folder, command, 'verify', 'run.json'), solved);
  assert.match(run(folder, 'node', join(installed, 'examples/library.js')), /The link verifies/);

  writeFileSync(join(folder, 'use.ts'), TYPED_USE);
  run(folder, join(ROOT, 'node_modules/.bin/tsc'), '--noEmit', '--strict', '--module', 'nodenext', 'use.ts');
  console.log(`Installed from ${source}: it serves, solves, verifies and imports with types.`);
}

const scratch = mkdtempSync(join(tmpdir(), 'orbicade-'));
try {
  const [{ filename }] = JSON.parse(run(ROOT, 'npm', 'pack', '--json', '--pack-destination', scratch));
  await checkInstall(join(scratch, 'packed'), join(scratch, filename));
  await checkInstall(join(scratch, 'cloned'), `git+${pathToFileURL(ROOT)}`);
} finally {
  rmSync(scratch, { recursive: true });
}
