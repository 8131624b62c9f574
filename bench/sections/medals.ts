import { MEDAL_SCORES, MEDALS } from '../../src/app/medals.ts';
import { loadLevel } from '../../src/core/catalog.ts';
import { TICKS_PER_SECOND } from '../../src/core/game.ts';
import { Run } from '../../src/timeline/run.ts';
import { entryOf } from '../../tools/choose-levels.ts';
import { median, type Row, type Section } from '../measure.ts';

const FIRST_DAY = 20_822;

/** A medal asks for a little less than the bot has after these times. Toshi's bot aims far faster than a person. */
const TRIALS = {
  'toshi-bird/endless': { days: 7, seconds: [10, 25, 55] },
  'bubble-trouble/panic': { days: 7, seconds: [30, 90, 180] },
  'bubble-trouble/marathon': { days: 7, seconds: [30, 60, 120] },
  'space-junk/kessler': { days: 3, seconds: [45, 90, 180] },
};

function scoresAfter(id: string, day: number, seconds: number[]): number[] {
  const entry = entryOf(id);
  const run = new Run(entry.model.game, loadLevel(entry, day), day);
  const play = entry.model.bot?.(run.level);
  if (!play) throw new Error(`No bot plays ${id}.`);
  return seconds.map((time) => {
    while (run.tick < time * TICKS_PER_SECOND && run.status.phase === 'playing') run.advance(play(run.state));
    return run.status.score;
  });
}

export const measure: Section = (seed) =>
  Object.entries(TRIALS).flatMap(([id, { days, seconds }]) => {
    const byDay = Array.from({ length: days }, (_, day) =>
      scoresAfter(id, FIRST_DAY + (seed - 1) * days + day, seconds),
    );
    return MEDALS.map((medal, i): Row => {
      const scores = byDay.map((day) => day[i]);
      return {
        measure: `${medal}, ${id}: the bot's score after ${seconds[i]} s`,
        result: String(median(scores)),
        target: `≥ ${MEDAL_SCORES[id][i]}`,
        met: median(scores) >= MEDAL_SCORES[id][i],
        detail: `median of ${days} days; ${Math.min(...scores)} to ${Math.max(...scores)}`,
      };
    });
  });
