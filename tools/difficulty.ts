// npm run difficulty -- [--again] [game or level id…]
// Prints each level's measured difficulty, from 0 (anyone wins) to 1, in the order of play.
// It measures the levels that have changed, or with --again all that are named, and keeps the results.
import { parseArgs } from 'node:util';
import { chooseLevels, hasGoal } from './choose-levels.ts';
import { keepDifficulty, keptDifficulty, measureDifficulty } from './measured-difficulty.ts';

const BAR_WIDTH = 20;

const { values, positionals } = parseArgs({
  options: { again: { type: 'boolean' } },
  allowPositionals: true,
});
for (const entry of chooseLevels(positionals).filter(hasGoal)) {
  const kept = values.again ? undefined : keptDifficulty(entry);
  const difficulty = kept ?? measureDifficulty(entry);
  if (!difficulty) continue;
  if (!kept) keepDifficulty(entry, difficulty);
  const bar = '#'.repeat(Math.round(difficulty.value * BAR_WIDTH)).padEnd(BAR_WIDTH, '.');
  console.log(`${entry.id.padEnd(40)} ${difficulty.value.toFixed(2)} ${bar} ${difficulty.measure}`);
}
