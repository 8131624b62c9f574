// npm run difficulty -- [game or level id…]
// Prints each level's measured difficulty, from 0 (anyone wins) to 1, in the order of play.
import { loadLevel } from '../src/core/catalog.ts';
import { chooseLevels, hasGoal } from './choose-levels.ts';

const BAR_WIDTH = 20;

for (const entry of chooseLevels(process.argv.slice(2)).filter(hasGoal)) {
  const difficulty = entry.model.difficulty?.(loadLevel(entry));
  if (!difficulty) continue;
  const bar = '#'.repeat(Math.round(difficulty.value * BAR_WIDTH)).padEnd(BAR_WIDTH, '.');
  console.log(`${entry.id.padEnd(40)} ${difficulty.value.toFixed(2)} ${bar} ${difficulty.measure}`);
}
