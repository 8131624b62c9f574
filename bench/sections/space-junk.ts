import { getHeapStatistics } from 'node:v8';
import { TICKS_PER_SECOND } from '../../src/core/game.ts';
import { TAU } from '../../src/core/geometry.ts';
import { createRandom, randomBetween } from '../../src/core/random.ts';
import { game } from '../../src/games/space-junk/model/game.ts';
import { Kind } from '../../src/games/space-junk/model/kinds.ts';
import type { Level } from '../../src/games/space-junk/model/level.ts';
import { place } from '../../src/games/space-junk/model/lifecycle.ts';
import type { JunkEvent, State } from '../../src/games/space-junk/model/state.ts';
import { accelerations, cloneState, games, loadLevel } from '../../src/index.ts';
import { SWARM } from '../../src/physics/advance.ts';
import {
  atLeast,
  atMost,
  figure,
  interleave,
  mean,
  median,
  type Row,
  type Section,
  timed,
} from '../measure.ts';

const IDLE = { burn: 0 };
const BELT_BODIES = 10_000;
/** Debris starts this far clear of the junk, so that a calm belt stays calm for a while. */
const CLEARANCE_PX = 4;

const events: JunkEvent[] = [];

/** The ship idles and is healed, so that the run goes on. */
function tick(level: Level, state: State): void {
  events.length = 0;
  state.health = level.ship.health;
  game.step(level, state, IDLE, events);
  if (state.phase !== 'playing')
    throw new Error(`${level.name} ended at tick ${state.tick}; try another seed.`);
}

/** Kessler's belt with all of its junk, filled up with debris whose speeds scatter by so many px/s. */
function filledBelt(level: Level, scatter: number): State {
  const state = game.start(level, level.seed);
  const { bodies, reference } = state;
  const placed = bodies.count;
  const random = createRandom(level.seed + 1);
  const { scale } = level.explosion;
  const debris = { mass: level.propellant.mass * scale * scale, radius: level.propellant.radius * scale };
  const clockwise = Math.sign(bodies.x[0] * bodies.vy[0] - bodies.y[0] * bodies.vx[0]);
  while (bodies.count < BELT_BODIES) {
    const distance = randomBetween(random, level.belt.inner, level.belt.outer);
    const angle = randomBetween(random, 0, TAU);
    const x = distance * Math.cos(angle);
    const y = distance * Math.sin(angle);
    const crowds = (radius: number, i: number): boolean =>
      (bodies.x[i] - x) ** 2 + (bodies.y[i] - y) ** 2 < (radius + debris.radius + CLEARANCE_PX) ** 2;
    if (bodies.radius.subarray(0, placed).some(crowds)) continue;
    const turnRate = clockwise * Math.sqrt((level.gravity * reference.mass) / distance ** 3);
    const vx = -turnRate * y + randomBetween(random, -scatter, scatter);
    const vy = turnRate * x + randomBetween(random, -scatter, scatter);
    place(level, state, Kind.propellant, { x, y, vx, vy, ...debris });
  }
  return state;
}

function kesslerTick(level: Level): Row {
  const state = filledBelt(level, level.explosion.spread * level.kick);
  // By now the debris has crossed its clearance, and junk explodes on every tick.
  for (let i = 0; i < 20; i++) tick(level, state);
  const ax = new Float64Array(state.bodies.count);
  const ay = new Float64Array(state.bodies.count);
  // Only one tick of each round sums the debris's own pull, so each is timed apart.
  const tickAt = (phase: number) => (): number => {
    const copy = cloneState(state);
    const times = Array.from(
      { length: 5 * SWARM.ticks },
      timed(1, () => tick(level, copy)),
    );
    return mean(times.filter((_, i) => i % SWARM.ticks === phase));
  };
  const [forces, ...ticks] = interleave(
    9,
    timed(10, () => accelerations(state.bodies, level, ax, ay)),
    ...Array.from({ length: SWARM.ticks }, (_, phase) => tickAt(phase)),
  );
  const slowest = Math.max(...ticks);
  return {
    measure: 'Slowest Kessler tick against one force evaluation',
    ...atMost(slowest / forces, 1.6, '×'),
    detail: `${figure(slowest)} ms against ${figure(forces)} ms; mean tick ${figure(mean(ticks))} ms; ${figure(state.bodies.count)} bodies`,
  };
}

function heapGrowth(work: () => void): number {
  const before = getHeapStatistics().used_heap_size;
  work();
  return getHeapStatistics().used_heap_size - before;
}

/** Whole rounds of ticks on which nothing explodes. What reading the heap's size allocates is taken off. */
function garbage(level: Level): Row {
  const calm = filledBelt(level, 0);
  const state = game.start({ ...level, groups: level.groups.map((group) => ({ ...group, count: 5 })) }, 1);
  const round = (): void => {
    for (let i = 0; i < SWARM.ticks; i++) game.step(level, state, IDLE, events);
  };
  // Code that runs once a tick boxes its numbers until it is compiled, which takes thousands of ticks.
  for (let i = 0; i < 20_000; i++) tick(level, state);
  const growths: number[] = [];
  for (let restart = 0; restart < 100; restart++) {
    // No belt stays calm for long, so the one run is given the same bodies again and again.
    Object.assign(state.bodies, cloneState(calm.bodies));
    state.health = level.ship.health;
    for (let rounds = 0; rounds < 7; rounds++) {
      events.length = 0;
      const bytes = heapGrowth(round) - heapGrowth(() => {});
      if (events.length === 0) growths.push(bytes / SWARM.ticks);
    }
  }
  const late = growths.slice(growths.length >> 1);
  return {
    measure: 'Garbage per calm Kessler tick',
    ...atMost(median(late), 0, ' B'),
    detail: `median of ${late.length} rounds of ${SWARM.ticks} ticks, of which ${late.filter((bytes) => bytes === 0).length} made none`,
  };
}

/** How many times faster than real time these seconds run, and what they hold. */
function pace(level: Level, from: State, seconds: number): { ratio: number; detail: string } {
  let state = from;
  const [milliseconds] = interleave(5, () => {
    state = cloneState(from);
    return timed(seconds * TICKS_PER_SECOND, () => tick(level, state))();
  });
  const spawners = from.spawners > 0 ? `, ending with ${state.spawners} spawners` : '';
  return {
    ratio: 1000 / TICKS_PER_SECOND / milliseconds,
    detail: `${seconds} s, from ${from.bodies.count} to ${state.bodies.count} bodies${spawners}`,
  };
}

function classicMode(level: Level): Row {
  const { ratio, detail } = pace(level, game.start(level, level.seed), 60);
  return { measure: 'Classic Mode against real time', ...atLeast(ratio, 300, '×'), detail };
}

/** Debris keeps an idle run from ever reaching the limit, so it is cleared away until then. */
function atSpawnerLimit(level: Level): State {
  const state = game.start(level, level.seed);
  while (state.spawners < level.spawner.limit) {
    const { count, kind, gone } = state.bodies;
    for (let i = 0; i < count; i++) gone[i] = +(kind[i] === Kind.propellant);
    tick(level, state);
  }
  return state;
}

/** Twice: with the ship far off, and with the ship among them, where its crashes add hundreds of particles. */
function spawners(level: Level): Row[] {
  const shipFarOff = { ...level, ship: { ...level.ship, y: -1250, vx: -63 } };
  return Object.entries({ alone: shipFarOff, 'with debris': level }).map(([name, variant]) => {
    const { ratio, detail } = pace(variant, atSpawnerLimit(variant), 10);
    return { measure: `300 spawners ${name} against real time`, ...atLeast(ratio, 25, '×'), detail };
  });
}

export const measure: Section = (seed) => {
  const load = (slug: string): Level => loadLevel(games.spaceJunk, slug, seed);
  const headless = [classicMode(load('classic-mode')), ...spawners(load('spawners'))];
  return [kesslerTick(load('kessler')), garbage(load('kessler')), ...headless];
};
