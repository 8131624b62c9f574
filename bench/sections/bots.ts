import { loadLevel } from '../../src/core/catalog.ts';
import { solve } from '../../src/timeline/solve.ts';
import { entryOf } from '../../tools/choose-levels.ts';
import { atLeast, cpuMilliseconds, figure, median, type Row, type Section } from '../measure.ts';

const RUNS = 40;
const MOST_SECONDS = 20;
/** Far above the seeds that the bots were tuned on. */
const FIRST_SEED = 700_000;

/** The percentage of runs that the bot must win. */
const TARGETS = {
  'space-junk/classic-mode': 90,
  'space-junk/they-dont-like-you': 90,
  'space-junk/spawners': 90,
  'space-junk/war-of-the-worlds': 70,
  'toshi-bird/story': 100,
  'bubble-trouble/classic': 80,
};

function winRate(id: string, target: number, seed: number): Row {
  const entry = entryOf(id);
  const { bot } = entry.model;
  if (!bot) throw new Error(`No bot plays ${id}.`);
  let wins = 0;
  const seconds = Array.from({ length: RUNS }, (_, run) => {
    let won = false;
    const spent = cpuMilliseconds(() => {
      const level = loadLevel(entry, (FIRST_SEED + seed * RUNS + run) % 2 ** 32);
      won = solve(entry.model.game, level, bot).status.phase === 'won';
    });
    if (won && spent < MOST_SECONDS * 1000) wins++;
    return spent / 1000;
  });
  return {
    measure: `Bot wins in under ${MOST_SECONDS} s: ${id}`,
    ...atLeast((100 * wins) / RUNS, target, '%'),
    detail: `${wins} of ${RUNS} seeds; median ${figure(median(seconds))} s, slowest ${figure(Math.max(...seconds))} s`,
  };
}

export const measure: Section = (seed) =>
  Object.entries(TARGETS).map(([id, target]) => winRate(id, target, seed));
