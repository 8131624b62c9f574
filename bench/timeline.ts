// npm run bench:timeline -- [seed]
// Times loading, seeking and rewinding in ten-minute runs, as CPU time.
import { loadLevel } from '../src/core/catalog.ts';
import { createRandom, randomIndex } from '../src/core/random.ts';
import { findEntry } from '../src/games/models.ts';
import { Run } from '../src/timeline/run.ts';
import { SOLVE_TICKS } from '../src/timeline/solve.ts';
import { playAtRandom } from '../tools/random-play.ts';

const SEEKS = 100;
const REWIND_TICKS = 300;
const STURDY_SHIP = { propellant: { damage: 0 }, planet: { damage: 0 } };

/** Classic levels, changed only so that random play is not over early. */
const CASES: [id: string, changes: Record<string, unknown>, ticks: number][] = [
  ['space-junk/classic-mode', STURDY_SHIP, SOLVE_TICKS],
  ['space-junk/spawners', STURDY_SHIP, SOLVE_TICKS],
  ['space-junk/war-of-the-worlds', STURDY_SHIP, SOLVE_TICKS],
  ['toshi-bird/challenge', { lives: 0, launchSpeed: 50 }, SOLVE_TICKS],
  ['bubble-trouble/marathon', { lives: 99, graceSeconds: 10, seconds: 0 }, SOLVE_TICKS],
  ['space-junk/kessler', STURDY_SHIP, 3600],
];

function cpuMs(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function changed<Value>(value: Value, changes: unknown): Value {
  if (typeof changes !== 'object') return changes as Value;
  const parts = Object.entries(changes ?? {}).map(([key, part]) => [
    key,
    changed(value[key as keyof Value], part),
  ]);
  return { ...value, ...Object.fromEntries(parts) };
}

const seed = Number(process.argv[2] ?? 1);
const rows = CASES.map(([id, changes, ticks]) => {
  const entry = findEntry(id);
  if (!entry) throw new Error(`There is no level ${id}.`);
  const { game } = entry.model;
  const random = createRandom(seed);
  const played = new Run(game, changed(loadLevel(entry, seed), changes));
  for (const _tick of playAtRandom(played, random, ticks));

  const run = Run.from(game, played.recording());
  const load = cpuMs(() => run.seek(run.length));
  const bodies = game.bodies(run.state).count;
  const quickTicks = run.tick - run.earliestQuickTick;
  const steps = Array.from({ length: REWIND_TICKS }, () => cpuMs(() => run.seek(run.tick - 1)));
  const seeks = Array.from({ length: SEEKS }, () => cpuMs(() => run.seek(randomIndex(random, run.length))));
  seeks.sort((a, b) => a - b);
  const round = (ms: number): number => Number(ms.toPrecision(2));
  return {
    level: id,
    ticks: run.length,
    bodies,
    'load ms': round(load),
    'seek ms, median': round(seeks[SEEKS / 2]),
    worst: round(seeks[SEEKS - 1]),
    'rewind ms a tick': round(steps.reduce((sum, ms) => sum + ms) / REWIND_TICKS),
    'rewindable ticks': quickTicks,
  };
});
console.table(rows);
