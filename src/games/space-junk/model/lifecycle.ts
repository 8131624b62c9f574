import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { ln } from '../../../core/maths.ts';
import { nextRandom, randomBetween } from '../../../core/random.ts';
import { addBody, type BodyValues } from '../../../physics/bodies.ts';
import { Kind, TRAITS } from './kinds.ts';
import { book } from './ledger.ts';
import { type Level, MAX_BODIES } from './level.ts';
import type { State } from './state.ts';

/** Ticks until a body of this kind next acts by itself, or 0 if it never does. */
export function drawTimer(level: Level, { random }: State, kind: number): number {
  let seconds: number;
  if (kind === Kind.spawner || kind === Kind.shooter) {
    const { minSeconds, maxSeconds } = kind === Kind.spawner ? level.spawner : level.shooter;
    seconds = randomBetween(random, minSeconds, maxSeconds);
  } else if (kind === Kind.junk && level.junk.seconds > 0) {
    seconds = -level.junk.seconds * ln(1 - nextRandom(random));
  } else if (kind === Kind.pirate && level.pirate.seconds > 0) {
    seconds = level.pirate.seconds;
  } else return 0;
  return Math.max(1, Math.round(seconds * TICKS_PER_SECOND));
}

/** Adds a body with its kind's numbers, except those given. Returns its index. */
export function place(level: Level, state: State, kind: number, values: BodyValues): number {
  const { section, charged } = TRAITS[kind];
  if (kind === Kind.spawner) state.spawners++;
  return addBody(state.bodies, {
    kind,
    x: values.x,
    y: values.y,
    vx: values.vx,
    vy: values.vy,
    mass: values.mass ?? level[section].mass,
    radius: values.radius ?? level[section].radius,
    charge: charged ? level.pickup.charge : 0,
    timer: drawTimer(level, state, kind),
    fuel: kind === Kind.missile ? level.missile.fuel : 0,
    shields: kind === Kind.pirate ? level.pirate.health : 0,
  });
}

export function roomLeft({ bodies }: State): number {
  return MAX_BODIES - bodies.count;
}

/** Adds a body in mid-run, if there is room, and books it. */
export function create(level: Level, state: State, cause: number, kind: number, values: BodyValues): void {
  if (roomLeft(state) > 0) book(state, cause, place(level, state, kind, values), 1);
}

/** The body keeps its index until the end of the tick. */
export function destroy(state: State, cause: number, index: number): void {
  book(state, cause, index, -1);
  state.bodies.gone[index] = 1;
  if (state.bodies.kind[index] === Kind.spawner) state.spawners--;
}

/** Changes a body's velocity, and perhaps its mass, and books the difference. */
export function push(
  state: State,
  cause: number,
  index: number,
  deltaVx: number,
  deltaVy: number,
  mass: number = state.bodies.mass[index],
): void {
  book(state, cause, index, -1);
  state.bodies.vx[index] += deltaVx;
  state.bodies.vy[index] += deltaVy;
  state.bodies.mass[index] = mass;
  book(state, cause, index, 1);
}
