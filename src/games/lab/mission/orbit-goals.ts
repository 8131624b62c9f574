import type { BodiesView } from '../../../core/game.ts';
import { length } from '../../../core/geometry.ts';
import { orbitOf } from '../../../physics/orbit.ts';
import type { Scene } from '../model/scene.ts';
import type { GoalOf } from './goals.ts';
import type { Miss, OrbitFeature } from './miss.ts';

/** Two bodies by their places in `bodies`. */
export interface Pair {
  bodies: BodiesView;
  body: number;
  other: number;
}

export function separationOf({ bodies: { x, y }, body, other }: Pair): number {
  return length(x[body] - x[other], y[body] - y[other]);
}

function speeds(
  { bodies: { vx, vy }, body, other }: Pair,
  energy: number,
): { value: number; wanted: number } {
  const value = length(vx[body] - vx[other], vy[body] - vy[other]);
  return { value, wanted: Math.sqrt(value * value - 2 * energy) };
}

function outside(kind: OrbitFeature, value: number, least: number, most: number): Miss | undefined {
  if (value < least) return { kind, value, wanted: least };
  return most > 0 && value > most ? { kind, value, wanted: most } : undefined;
}

/** What is wrong with the orbit that the body is on now, if anything. */
export function orbitMiss(scene: Scene, goal: GoalOf<'orbit'>, pair: Pair): Miss | undefined {
  const { bodies, body, other } = pair;
  const orbit = orbitOf(bodies, scene, body, other);
  if (!orbit) return { kind: 'no-pull' };
  if (orbit.energy >= 0) return { kind: 'unbound', ...speeds(pair, orbit.energy) };
  const surface = bodies.radius[body] + bodies.radius[other];
  if (orbit.periapsis <= surface) return { kind: 'grazes', value: orbit.periapsis, wanted: surface };
  return (
    outside('period', orbit.period, goal.minPeriod, goal.maxPeriod) ??
    outside('eccentricity', orbit.eccentricity, goal.minEccentricity, goal.maxEccentricity) ??
    outside('nearest', orbit.periapsis, goal.minDistance, 0) ??
    outside('farthest', orbit.apoapsis, 0, goal.maxDistance)
  );
}

export function escapeMiss(scene: Scene, goal: GoalOf<'escape'>, pair: Pair): Miss | undefined {
  const { bodies, body, other } = pair;
  const energy = orbitOf(bodies, scene, body, other)?.energy ?? 0;
  if (energy < 0) return { kind: 'bound', ...speeds(pair, energy) };
  const { x, y, vx, vy } = bodies;
  // One that is still falling may yet hit what it is to escape.
  const isLeaving =
    (x[body] - x[other]) * (vx[body] - vx[other]) + (y[body] - y[other]) * (vy[body] - vy[other]) > 0;
  const value = separationOf(pair);
  return isLeaving && value >= goal.distance ? undefined : { kind: 'not-away', value, wanted: goal.distance };
}
