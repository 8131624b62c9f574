import { createRandom, randomIndex } from '../../src/core/random.ts';
import { Run } from '../../src/timeline/run.ts';
import { SOLVE_TICKS } from '../../src/timeline/solve.ts';
import { entryOf } from '../../tools/choose-levels.ts';
import { playAtRandom } from '../../tools/random-play.ts';
import { changedLevel, HARMLESS, LASTING_CLASSICS } from '../changed-levels.ts';
import { atMost, cpuMilliseconds, figure, median, type Row, type Section, timed } from '../measure.ts';

const SEEKS = 100;
const REWIND_TICKS = 240;
const KESSLER_TICKS = 3600;

function randomRun(id: string, changes: object, seed: number, ticks: number): Run {
  const run = new Run(entryOf(id).model.game, changedLevel(id, changes, seed));
  for (const _tick of playAtRandom(run, createRandom(seed), ticks));
  return run;
}

const rewindMilliseconds = (run: Run): number => timed(REWIND_TICKS, () => run.seek(run.tick - 1))();
const describe = (run: Run): string =>
  `${figure(run.game.bodies(run.state).count)} bodies at tick ${run.tick}`;

function seeking(id: string, changes: object, seed: number): Row {
  const run = randomRun(id, changes, seed, SOLVE_TICKS);
  const ending = describe(run);
  const rewind = rewindMilliseconds(run);
  const random = createRandom(seed);
  const seeks = Array.from({ length: SEEKS }, () =>
    cpuMilliseconds(() => run.seek(randomIndex(random, run.length))),
  );
  return {
    measure: `Slowest of ${SEEKS} seeks, ${id}`,
    ...atMost(Math.max(...seeks), 100, ' ms'),
    detail: `median ${figure(median(seeks))} ms; rewind ${figure(rewind)} ms a tick; ${ending}`,
  };
}

function rewinding(seed: number): Row {
  const run = randomRun('space-junk/kessler', HARMLESS, seed, KESSLER_TICKS);
  const detail = `${describe(run)}; the last ${run.tick - run.earliestQuickTick} ticks can be rewound`;
  return { measure: 'Rewinding Kessler', result: `${figure(rewindMilliseconds(run))} ms a tick`, detail };
}

export const measure: Section = (seed) => [
  ...Object.entries(LASTING_CLASSICS).map(([id, changes]) => seeking(id, changes, seed)),
  rewinding(seed),
];
