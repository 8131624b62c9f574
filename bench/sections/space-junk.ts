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
import { atLeast, atMost, figure, interleave, median, type Row, type Section, timed } from '../measure.ts';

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
  const ticks = (): number => {
    const copy = cloneState(state);
    return timed(10, () => tick(level, copy))();
  };
  const [whole, forces] = interleave(
    9,
    ticks,
    timed(10, () => accelerations(state.bodies, level, ax, ay)),
  );
  return {
    measure: 'Kessler tick against one force evaluation',
    ...atMost(whole / forces, 1.6, '×'),
    detail: `${figure(whole)} ms against ${figure(forces)} ms, from ${state.bodies.count.toLocaleString('en')} bodies`,
  };
}

function heapGrowth(work: () => void): number {
  const before = getHeapStatistics().used_heap_size;
  work();
  return getHeapStatistics().used_heap_size - before;
}

/** Ticks on which nothing explodes. What reading the heap's size allocates is taken off. */
function garbage(level: Level): Row {
  // Code that runs once a tick boxes its numbers until it is compiled, which takes thousands of ticks.
  const warmUp = game.start({ ...level, groups: level.groups.map((group) => ({ ...group, count: 5 })) }, 1);
  for (let i = 0; i < 20_000; i++) tick(level, warmUp);
  const calm = filledBelt(level, 0);
  const growths: number[] = [];
  for (let round = 0; round < 12; round++) {
    const state = cloneState(calm);
    for (let i = 0; i < 20; i++) {
      const bytes = heapGrowth(() => tick(level, state)) - heapGrowth(() => {});
      if (events.length === 0) growths.push(bytes);
    }
  }
  return {
    measure: 'Garbage per calm Kessler tick',
    ...atMost(median(growths.slice(growths.length >> 1)), 0, ' B'),
    detail: `median of the last ${growths.length - (growths.length >> 1)} ticks without an event`,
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
