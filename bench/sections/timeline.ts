import { loadLevel } from '../../src/core/catalog.ts';
import { createRandom, randomIndex } from '../../src/core/random.ts';
import { findEntry } from '../../src/games/models.ts';
import { Run } from '../../src/timeline/run.ts';
import { SOLVE_TICKS } from '../../src/timeline/solve.ts';
import { playAtRandom } from '../../tools/random-play.ts';
import { atMost, cpuMilliseconds, figure, median, type Row, type Section, timed } from '../measure.ts';

const SEEKS = 100;
const REWIND_TICKS = 240;
const KESSLER_TICKS = 3600;
const HARMLESS = { propellant: { damage: 0 }, planet: { damage: 0 } };
const UNWINNABLE = { ...HARMLESS, belt: { inner: 99_000, outer: 100_000, seconds: 3600 } };

/** Classic levels, changed only so that random play lasts the ten minutes. */
const CLASSICS = {
  'space-junk/classic-mode': UNWINNABLE,
  'space-junk/spawners': UNWINNABLE,
  'space-junk/war-of-the-worlds': UNWINNABLE,
  'toshi-bird/challenge': { lives: 0, launchSpeed: 50 },
  'bubble-trouble/marathon': { lives: 99, graceSeconds: 10, seconds: 0 },
};

function changed<Value>(value: Value, changes: unknown): Value {
  if (typeof changes !== 'object') return changes as Value;
  const parts = Object.entries(changes ?? {}).map(([key, part]) => [
    key,
    changed(value[key as keyof Value], part),
  ]);
  return { ...value, ...Object.fromEntries(parts) };
}

function randomRun(id: string, changes: object, seed: number, ticks: number): Run {
  const entry = findEntry(id);
  if (!entry) throw new Error(`There is no level ${id}.`);
  const run = new Run(entry.model.game, changed(loadLevel(entry, seed), changes));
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
  ...Object.entries(CLASSICS).map(([id, changes]) => seeking(id, changes, seed)),
  rewinding(seed),
];
