// npm run stress -- [--runs N] [--extreme N] [--rooms N] [--seed N] [game or level id…]
// Puts each level through every trial that suits it N times, then extreme levels of each game, then live rooms.
import { mkdirSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { loadLevel } from '../../src/core/catalog.ts';
import type { LevelBase } from '../../src/core/level.ts';
import { optionChoices, withOptions } from '../../src/core/origin.ts';
import { createRandom } from '../../src/core/random.ts';
import { writeDocument } from '../../src/documents/files.ts';
import { chooseLevels } from '../choose-levels.ts';
import { extremeLevel, withFullList } from './extreme-levels.ts';
import { stressRoom } from './rooms.ts';
import { trialsOf } from './trials.ts';

const SHIPPED_EFFORT = { ticks: 1800, bodyTicks: 100_000 };
const EXTREME_EFFORT = { ticks: 400, bodyTicks: 20_000 };
const FULL_LIST_EVERY = 4;
const SLOW_SECONDS = 5;
const FAULT_FOLDER = '.cache/stress';

const { values, positionals } = parseArgs({
  options: {
    runs: { type: 'string', default: '20' },
    extreme: { type: 'string', default: '200' },
    rooms: { type: 'string', default: '200' },
    seed: { type: 'string', default: '1' },
  },
  allowPositionals: true,
});
const seeds = (count: string): number[] =>
  Array.from({ length: Number(count) }, (_, i) => Number(values.seed) + i);
const tallies: Record<string, { runs: number; ticks: number; faults: number }> = {};

function kept(name: string, level: LevelBase): string {
  const file = `${FAULT_FOLDER}/${name.replace('/', '-')}.json`;
  mkdirSync(FAULT_FOLDER, { recursive: true });
  writeFileSync(file, writeDocument({ kind: 'level', level }));
  return ` (${file})`;
}

function attempt(kind: string, label: string, seed: number, trial: () => number, level?: LevelBase): void {
  const report = (finding: string): void =>
    console.log(`${label}, ${kind}, seed ${seed}${level ? kept(`${label}-${seed}`, level) : ''}: ${finding}`);
  tallies[kind] ??= { runs: 0, ticks: 0, faults: 0 };
  const tally = tallies[kind];
  const before = process.cpuUsage();
  try {
    tally.ticks += trial();
  } catch (error) {
    tally.faults++;
    process.exitCode = 1;
    report(
      String((error as Error).stack)
        .split('\n', 6)
        .join('\n'),
    );
  }
  tally.runs++;
  const seconds = process.cpuUsage(before).user / 1e6;
  if (seconds > SLOW_SECONDS) report(`slow, ${seconds.toFixed(1)} s of CPU`);
}

const entries = chooseLevels(positionals);
for (const entry of entries) {
  const choices = optionChoices(entry);
  for (const seed of seeds(values.runs)) {
    const level = withOptions(
      entry.model,
      loadLevel(entry, seed),
      choices[(seed - 1) % choices.length] ?? [],
    );
    for (const [kind, trial] of trialsOf(entry.model, level, seed, SHIPPED_EFFORT))
      attempt(kind, entry.id, seed, trial, level);
  }
}
const models = [...new Set(entries.map((entry) => entry.model))];
for (const model of models)
  for (const seed of seeds(values.extreme)) {
    const random = createRandom(seed);
    const drawn = extremeLevel(model, random);
    const level = seed % FULL_LIST_EVERY === 0 ? withFullList(model, drawn, random) : drawn;
    for (const [kind, trial] of trialsOf(model, level, seed, EXTREME_EFFORT))
      attempt(`extreme ${kind}`, `${model.game.id}/extreme`, seed, trial, level);
  }
if (models.some(({ seating }) => seating))
  for (const seed of seeds(values.rooms)) attempt('rooms', 'a shared round', seed, () => stressRoom(seed));
console.table(tallies);
