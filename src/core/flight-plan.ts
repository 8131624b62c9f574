import { length, type Point } from './geometry.ts';

/** A planned change of velocity, in whole steps of the engine. */
export interface Burn {
  /** When it begins. */
  tick: number;
  /** Along the path: above 0 is faster. */
  along: number;
  /** Across the path: above 0 is outward, away from what the craft goes round. */
  across: number;
}

/** In order of time. No burn begins before the one ahead of it has ended. */
export type FlightPlan = readonly Burn[];

export interface BurnAxes {
  along: Point;
  across: Point;
}

/** The steps of fuel that a burn takes. */
export function costOf({ along, across }: Burn): number {
  return Math.round(length(along, across));
}

/** False for a burn that has been placed and not yet pulled. */
export function hasThrust({ along, across }: Burn): boolean {
  return along !== 0 || across !== 0;
}

/** Unit vectors for a craft whose place and velocity are measured from what it goes round. */
export function burnAxes(place: Point, velocity: Point): BurnAxes {
  const speed = length(velocity.x, velocity.y);
  const along = speed > 0 ? { x: velocity.x / speed, y: velocity.y / speed } : { x: 1, y: 0 };
  const side = place.x * along.y - place.y * along.x < 0 ? -1 : 1;
  return { along, across: { x: side * along.y, y: -side * along.x } };
}

export function thrustOf({ along, across }: Burn, axes: BurnAxes): Point {
  return {
    x: along * axes.along.x + across * axes.across.x,
    y: along * axes.along.y + across * axes.across.y,
  };
}

/** The burn whose thrust is nearest to a vector. */
export function burnOf(tick: number, { x, y }: Point, { along, across }: BurnAxes): Burn {
  return {
    tick,
    along: Math.round(x * along.x + y * along.y),
    across: Math.round(x * across.x + y * across.y),
  };
}

/** Moves burns later, as far as they must be to begin on a `grain` of ticks, from `freeTick` on and in turn. */
export function inTurn(
  burns: FlightPlan,
  freeTick: number,
  grain: number,
  ticksOf: (burn: Burn) => number,
): Burn[] {
  let free = freeTick;
  return burns.map((burn) => {
    const tick = Math.max(burn.tick, grain * Math.ceil(free / grain));
    free = tick + Math.max(1, ticksOf(burn));
    return tick === burn.tick ? burn : { ...burn, tick };
  });
}

/** The tick from which two plans fly differently; Infinity if they never do. */
export function firstDifference(a: FlightPlan, b: FlightPlan): number {
  const onlyIn = (plan: FlightPlan, other: FlightPlan): number[] =>
    plan.filter((burn) => !other.includes(burn) && hasThrust(burn)).map(({ tick }) => tick);
  return Math.min(...onlyIn(a, b), ...onlyIn(b, a));
}

/** Something that a plan runs into, where the craft is at that tick. */
export interface Waypoint {
  tick: number;
  kind: 'goal' | 'danger';
  label: string;
}

/** Where a plan comes closest to a body. The place is the body's. */
export interface Approach extends Point {
  id: number;
  name: string;
  /** A goal that the plan has yet to reach, as against a body that only bends the path. */
  isGoal: boolean;
  tick: number;
  radius: number;
  /** The space left between the two; 0 if they touch. */
  gap: number;
  /** Where the craft must keep up with the body and does not: the velocity that it lacks, in steps of the engine. */
  lead?: Point;
  /** What is wrong with a meeting that touches and still does not count. */
  fault?: string;
}

/** What will happen if a plan is flown. Places are measured from what the craft goes round. */
export interface Projection {
  plan: FlightPlan;
  firstTick: number;
  lastTick: number;
  /** The craft's x and y at each of those ticks. */
  points: readonly number[];
  /** In order of time. */
  waypoints: readonly Waypoint[];
  approaches: readonly Approach[];
  /** The fuel in the tank as each burn of the plan begins, as far as the projection reaches. */
  fuel: ReadonlyMap<number, number>;
  /** Whether the flight ends at `lastTick`, and how. */
  outcome?: 'won' | 'lost';
  /** For a craft that goes round one body after another, and whose burns are measured from the nearest. */
  axesAt?(tick: number): BurnAxes;
}

/** The craft's place at a tick, or at the nearer end of the projection. */
export function placeAt({ points, firstTick, lastTick }: Projection, tick: number): Point {
  const at = 2 * (Math.max(firstTick, Math.min(lastTick, tick)) - firstTick);
  return { x: points[at], y: points[at + 1] };
}
