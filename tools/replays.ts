// npm run replays -- [--stale] [game or level id…]
// Lets the bots play each level that has a goal, and writes the replays that prove it.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type CatalogEntry, catalogOf, loadLevel } from '../src/core/catalog.ts';
import type { GameModel } from '../src/core/model.ts';
import { writeDocument } from '../src/documents/files.ts';
import type { Run } from '../src/timeline/run.ts';
import { solve } from '../src/timeline/solve.ts';
import { chooseLevels, hasGoal } from './choose-levels.ts';
import { faultsOfReplays, replayFiles, replayFolder, starsNotShown } from './shipped-replays.ts';

/** The first win, then each further win that earns a new star. */
function proofsOf(entry: CatalogEntry): { wins: Run[]; faults: string[] } {
  const { model } = entry;
  const level = loadLevel(entry);
  const wins: Run[] = [];
  const faults: string[] = [];
  let missing: string[] | undefined;
  for (const bot of [model.bot ?? [], model.starBots?.() ?? []].flat()) {
    if (missing?.length === 0) break;
    const run = solve(model.game, level, bot);
    if (run.status.phase !== 'won') {
      if (bot === model.bot) faults.push(`the main bot's run is ${run.result().outcome}`);
      continue;
    }
    const stillMissing = starsNotShown(model, [...wins, run]);
    if (missing && stillMissing.length === missing.length) continue;
    wins.push(run);
    missing = stillMissing;
  }
  return {
    wins,
    faults: [...faults, ...(missing?.map((star) => `no run earns "${star}"`) ?? ['no bot wins'])],
  };
}

function write(entry: CatalogEntry, wins: Run[]): void {
  for (const file of replayFiles(entry)) rmSync(file);
  for (const [index, run] of wins.entries()) {
    const name = `${entry.shipped.slug}${index > 0 ? `.${index + 1}` : ''}.json`;
    const text = writeDocument({ kind: 'replay', recording: run.recording() }, { compact: true });
    writeFileSync(join(replayFolder(entry.model), name), text);
  }
}

function isProven(entry: CatalogEntry): boolean {
  try {
    return faultsOfReplays(entry).length === 0;
  } catch {
    // A replay that no longer opens is stale too.
    return false;
  }
}

function removeOrphans(model: GameModel): void {
  const slugs = catalogOf(model).map(({ shipped }) => shipped.slug);
  for (const name of readdirSync(replayFolder(model)))
    if (!slugs.includes(name.split('.')[0])) rmSync(join(replayFolder(model), name));
}

const { values, positionals } = parseArgs({
  options: { stale: { type: 'boolean' } },
  allowPositionals: true,
});
const entries = chooseLevels(positionals).filter(hasGoal);
for (const model of new Set(entries.map((entry) => entry.model))) {
  mkdirSync(replayFolder(model), { recursive: true });
  removeOrphans(model);
}
for (const entry of entries) {
  if (values.stale && isProven(entry)) continue;
  const { wins, faults } = proofsOf(entry);
  write(entry, wins);
  const runs = wins.map((run) => `${run.tick} ticks, ${run.status.stars} stars`).join('; ');
  console.log(`${entry.id.padEnd(40)} ${runs}${faults.map((fault) => `  FAULT: ${fault}`).join('')}`);
  if (faults.length > 0) process.exitCode = 1;
}
