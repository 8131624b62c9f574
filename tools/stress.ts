// npm run stress -- [--runs N] [--extreme N] [--seed N] [game or level id…]
// Plays each level N times at random, then N extreme levels of each game, and checks the invariants.
import { mkdirSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { loadLevel } from '../src/core/catalog.ts';
import type { LevelBase } from '../src/core/level.ts';
import type { GameModel } from '../src/core/model.ts';
import { createRandom } from '../src/core/random.ts';
import { writeDocument } from '../src/documents/files.ts';
import { chooseLevels } from './choose-levels.ts';
import { extremeLevel, withFullList } from './extreme-levels.ts';
import { type Effort, stressLevel } from './invariants.ts';

const SHIPPED_EFFORT = { ticks: 1800, bodyTicks: 100_000 };
const EXTREME_EFFORT = { ticks: 400, bodyTicks: 20_000 };
const FULL_LIST_EVERY = 4;
const SLOW_SECONDS = 5;
const FAULT_FOLDER = '.cache/stress';

const { values, positionals } = parseArgs({
  options: {
    runs: { type: 'string', default: '20' },
    extreme: { type: 'string', default: '200' },
    seed: { type: 'string', default: '1' },
  },
  allowPositionals: true,
});
const seeds = (count: string): number[] =>
  Array.from({ length: Number(count) }, (_, i) => Number(values.seed) + i);
const tally = { runs: 0, ticks: 0, faults: 0 };

function keep(label: string, level: LevelBase, seed: number, finding: string): void {
  const file = `${FAULT_FOLDER}/${label.replace('/', '-')}-${seed}.json`;
  mkdirSync(FAULT_FOLDER, { recursive: true });
  writeFileSync(file, writeDocument({ kind: 'level', level }));
  console.log(`${label}, seed ${seed} (${file}): ${finding}`);
}

function attempt(label: string, model: GameModel, level: LevelBase, seed: number, effort: Effort): void {
  const before = process.cpuUsage();
  try {
    tally.ticks += stressLevel(model, level, seed, effort);
  } catch (error) {
    tally.faults++;
    keep(
      label,
      level,
      seed,
      String((error as Error).stack)
        .split('\n')
        .slice(0, 4)
        .join('\n'),
    );
  }
  tally.runs++;
  const seconds = process.cpuUsage(before).user / 1e6;
  if (seconds > SLOW_SECONDS) keep(label, level, seed, `slow, ${seconds.toFixed(1)} s of CPU`);
}

const entries = chooseLevels(positionals);
for (const entry of entries)
  for (const seed of seeds(values.runs))
    attempt(entry.id, entry.model, loadLevel(entry, seed), seed, SHIPPED_EFFORT);
for (const model of new Set(entries.map((entry) => entry.model)))
  for (const seed of seeds(values.extreme)) {
    const random = createRandom(seed);
    const drawn = extremeLevel(model, random);
    const level = seed % FULL_LIST_EVERY === 0 ? withFullList(model, drawn, random) : drawn;
    attempt(`${model.game.id}/extreme`, model, level, seed, EXTREME_EFFORT);
  }
console.log(`${tally.runs} runs, ${tally.ticks} ticks, ${tally.faults} faults.`);
if (tally.faults > 0) process.exitCode = 1;
