import { SECONDS_PER_TICK } from '../../../core/game.ts';
import { length, lerp, type Point, TAU } from '../../../core/geometry.ts';
import { cos, sin } from '../../../core/maths.ts';
import { nextRandom } from '../../../core/random.ts';
import { Kind } from './kinds.ts';
import { Cause } from './ledger.ts';
import type { Level } from './level.ts';
import { create, push, roomLeft } from './lifecycle.ts';
import { eventAt, type JunkEvent, type Motion, SHIP, type State } from './state.ts';

/** Random vectors no longer than 1 whose sum is 0. */
function balancedScatter({ random }: State, count: number): Point[] {
  const mean = { x: 0, y: 0 };
  const drawn = Array.from({ length: count }, () => {
    const angle = TAU * nextRandom(random);
    const size = Math.sqrt(nextRandom(random));
    const vector = { x: size * cos(angle), y: size * sin(angle) };
    mean.x += vector.x / count;
    mean.y += vector.y / count;
    return vector;
  });
  const longest = drawn.reduce((most, { x, y }) => Math.max(most, length(x - mean.x, y - mean.y)), 1);
  return drawn.map(({ x, y }) => ({ x: (x - mean.x) / longest, y: (y - mean.y) / longest }));
}

interface Burst extends Motion {
  particles: number;
  spreadKicks: number;
  /** The particles' radius as a share of propellant's. Their mass goes with its square. */
  scale: number;
}

function burst(level: Level, state: State, cause: number, { x, y, vx, vy, ...shape }: Burst): void {
  const speed = shape.spreadKicks * level.kick;
  const mass = level.propellant.mass * shape.scale * shape.scale;
  const radius = level.propellant.radius * shape.scale;
  for (const way of balancedScatter(state, shape.particles))
    create(level, state, cause, Kind.propellant, {
      x,
      y,
      vx: vx + way.x * speed,
      vy: vy + way.y * speed,
      mass,
      radius,
    });
}

/**
 * Gives two bodies their common velocity as from `time`, the fraction of the tick at which they met.
 * Returns the crash energy: the first body's mass times the square of its change of velocity in kicks.
 */
export function collide(level: Level, state: State, a: number, b: number, time: number): number {
  const { x, y, vx, vy, mass } = state.bodies;
  const share = mass[b] / (mass[a] + mass[b]);
  const commonVx = lerp(vx[a], vx[b], share);
  const commonVy = lerp(vy[a], vy[b], share);
  const kicks = length(commonVx - vx[a], commonVy - vy[a]) / level.kick;
  const secondsSince = (1 - time) * SECONDS_PER_TICK;
  for (const index of [a, b]) {
    x[index] += (commonVx - vx[index]) * secondsSince;
    y[index] += (commonVy - vy[index]) * secondsSince;
    push(state, Cause.explosions, index, commonVx - vx[index], commonVy - vy[index]);
  }
  return mass[a] * kicks * kicks;
}

/** Scatters particles from where two bodies that have collided touch. The event names `b`. */
export function explode(
  level: Level,
  state: State,
  a: number,
  b: number,
  wanted: number,
  events: JunkEvent[],
): void {
  const { x, y, vx, vy, radius } = state.bodies;
  const share = radius[a] / (radius[a] + radius[b]);
  const at = { x: lerp(x[a], x[b], share), y: lerp(y[a], y[b], share), vx: vx[a], vy: vy[a] };
  const particles = Math.min(Math.floor(wanted + 1e-9), roomLeft(state));
  const { spread, scale } = level.explosion;
  burst(level, state, Cause.explosions, { ...at, particles, spreadKicks: spread, scale });
  events.push(eventAt(state.bodies, b, 'explosion', { ...at, strength: particles }));
}

/** The sun throws particles out at the ship, and pays for their mass and momentum. */
export function flare(level: Level, state: State, sun: number, events: JunkEvent[]): void {
  const { x, y, vx, vy, mass } = state.bodies;
  // A very light sun gives at most half of itself.
  const affordable = Math.floor(mass[sun] / 2 / level.propellant.mass);
  const particles = Math.min(level.sun.debris, affordable, roomLeft(state));
  const lost = particles * level.propellant.mass;
  const left = mass[sun] - lost;
  const at = { x: x[SHIP], y: y[SHIP], vx: vx[SHIP], vy: vy[SHIP] };
  push(state, Cause.flares, sun, ((vx[sun] - at.vx) * lost) / left, ((vy[sun] - at.vy) * lost) / left, left);
  burst(level, state, Cause.flares, { ...at, particles, spreadKicks: level.sun.spread, scale: 1 });
  events.push(eventAt(state.bodies, sun, 'flare', { ...at, strength: particles }));
}
