import { indexOfBody } from '../../core/body-index.ts';
import type { Approach, FlightPlan, Projection, Waypoint } from '../../core/flight-plan.ts';
import type { BodiesView, Game } from '../../core/game.ts';
import { clamp, length, TAU } from '../../core/geometry.ts';
import type { Laws } from '../../core/model.ts';
import { cloneState } from '../../core/state.ts';
import type { Steps } from '../../core/steps.ts';
import { withWorkLimit } from '../../core/work.ts';
import type { ChangeKit, SceneEvent, SceneLevel } from '../../games/scene-contract.ts';
import { attraction } from '../../physics/force-law.ts';
import { type Orbit, orbitOf } from '../../physics/orbit.ts';
import { AT_REST, type Kinematics, kinematicsAt, relative } from '../inspector/reference-frame.ts';
import { between, type Waypoint as Knot } from '../inspector/tracks.ts';

/** A leap turns the craft by about this many radians, over which a cubic is right to some parts in a million. */
const TURN_PER_LEAP = 0.2;
const LEAST_LEAPS = 24;
const MOST = { leaps: 4000, ticks: 200_000, watched: 16 };
/** The path ends at a leap that needs more work than this, which is about a frame's worth. */
const MOST_LEAP_WORK = 3e6;
/** Two bodies are at one place if they are this share of their orbit apart. */
const TOGETHER = 1e-6;
const BISECTIONS = 30;

/** `gap` is from centre to centre, since most radii are enlarged to be seen. */
export interface Passing extends Approach {
  speed: number;
}

/** Where a body of a scene will go. */
export interface Forecast extends Projection {
  /** The ids of the craft, and of the body that its places are measured from; −1 for the origin. */
  craft: number;
  centre: number;
  approaches: Passing[];
  /** By the tick of each burn, the orbit that it gives. */
  orbits: Map<number, Orbit | undefined>;
}

export interface Flight {
  game: Game;
  kit: ChangeKit;
  /** With the plan among its impulses. */
  level: SceneLevel;
  laws: Laws;
  /** At `tick`, before any change that is due then. */
  state: unknown;
  tick: number;
  craft: number;
  centre: number;
  targets: readonly number[];
  /** Whether to find how near it passes other bodies too. */
  watchesAll: boolean;
  /** The path goes on for one lap after the last burn, but for no more ticks than this. */
  ticksAfter: number;
  lastTick: number;
  nameOf(id: number): string;
}

function seenFromBody(bodies: BodiesView, id: number, origin: number, time: number): Knot | undefined {
  const [index, from] = [indexOfBody(bodies, id), indexOfBody(bodies, origin)];
  if (index < 0 || (origin >= 0 && from < 0)) return undefined;
  return { ...relative(kinematicsAt(bodies, index), from < 0 ? AT_REST : kinematicsAt(bodies, from)), time };
}

/** How long the craft takes to turn by a radian about whatever bends its path most sharply. */
function turningTime(bodies: BodiesView, laws: Laws, craft: number): number {
  const own = kinematicsAt(bodies, craft);
  let least = Infinity;
  for (let other = 0; other < bodies.count; other++) {
    const pull = other === craft ? 0 : Math.abs(attraction(bodies, laws, craft, other));
    if (pull === 0) continue;
    const { x, y, vx, vy } = relative(kinematicsAt(bodies, other), own);
    const apart = length(x, y);
    least = Math.min(least, apart / Math.max(length(vx, vy), Math.sqrt(pull / apart)) || 0);
  }
  return least;
}

const closing = ({ x, y, vx, vy }: Kinematics): boolean => x * vx + y * vy < 0;

/** Where two bodies stop closing and begin to part, if that is between these knots. */
function turningPoint(from: Knot, to: Knot): Knot | undefined {
  if (!closing(from) || closing(to)) return undefined;
  let [low, high] = [from.time, to.time];
  for (let i = 0; i < BISECTIONS; i++) {
    const middle = (low + high) / 2;
    if (closing(between(from, to, middle))) low = middle;
    else high = middle;
  }
  return between(from, to, low);
}

function waypointOf({ craft, targets, nameOf }: Flight, event: SceneEvent, tick: number): Waypoint {
  const other = event.a === craft ? event.b : event.a;
  if (other === undefined) return { tick, kind: 'danger', label: 'Hits the edge' };
  return { tick, kind: targets.includes(other) ? 'goal' : 'danger', label: `Hits ${nameOf(other)}` };
}

/** Flies a plan on a copy of the scene, by its own rules, in leaps that are joined by cubics. */
export function* forecast(flight: Flight, plan: FlightPlan): Steps<Forecast> {
  const { game, kit, level, laws, craft, centre, targets } = flight;
  const { step } = level;
  let { state, tick } = flight;
  const lastBurn = Math.max(tick, plan.at(-1)?.tick ?? 0);
  const end = Math.max(tick, Math.min(lastBurn + flight.ticksAfter, flight.lastTick, tick + MOST.ticks));
  const listed = Array.from(
    { length: flight.watchesAll ? Math.min(level.bodies.length, MOST.watched) : 0 },
    (_, id) => id,
  );
  const watched = [...new Set([...targets, ...listed])].filter(
    (id) => id !== craft && (id !== centre || targets.includes(id)),
  );
  const knotOf = (of: unknown, at: number, id: number, origin: number): Knot | undefined =>
    seenFromBody(game.bodies(of), id, origin, at * step);
  const first = knotOf(kit.afterChangesNow(level, state), tick, craft, centre) ?? AT_REST;
  const points = [first.x, first.y];
  const passings = new Map<number, Passing>();
  /** The planet that a craft sets off from is not one that it passes. */
  const parted = new Set<number>();
  const waypoints: Waypoint[] = [];
  const orbits: Forecast['orbits'] = new Map();
  let [turned, longest] = [0, Math.ceil(flight.ticksAfter / LEAST_LEAPS)];
  let isOver = false;

  for (let leaps = 0; tick < end && leaps < MOST.leaps && !isOver && Math.abs(turned) < TAU; leaps++) {
    const begun = kit.afterChangesNow(level, state);
    const bodies = game.bodies(begun);
    const from = knotOf(begun, tick, craft, centre);
    if (!from) break;
    const index = indexOfBody(bodies, craft);
    const wanted = Math.floor((TURN_PER_LEAP * turningTime(bodies, laws, index)) / step);
    const next = cloneState(state);
    const leap = (): ReturnType<ChangeKit['leap']> =>
      kit.leap(level, next, clamp(wanted, 1, Math.min(longest, end - tick)));
    const { ticks, events } = withWorkLimit(MOST_LEAP_WORK, leap, () => ({ ticks: 0, events: [] }));
    yield;
    if (ticks === 0) break;
    const touch = events.find(({ type, a, b }) => type !== 'impulse' && (a === craft || b === craft));
    const to = knotOf(next, tick + ticks, craft, centre);
    // A cubic cannot turn a corner, so it is crept up on.
    if ((touch || !to) && ticks > 1) {
      longest = Math.floor(ticks / 2);
      continue;
    }
    // A body that is launched from the floor touches it as it leaves.
    if (touch && (tick > flight.tick || !to))
      waypoints.push(waypointOf(flight, touch, tick + Number(Boolean(to))));
    isOver = waypoints.length > 0 || !to;
    if (!to) break;
    for (let i = 1; i <= ticks; i++) {
      const { x, y } = i === ticks ? to : between(from, to, (tick + i) * step);
      points.push(x, y);
    }
    const isLast = isOver || tick + ticks === end;
    for (const id of watched) {
      const [before, after] = [knotOf(begun, tick, id, craft), knotOf(next, tick + ticks, id, craft)];
      if (!before || !after) continue;
      const radius = bodies.radius[indexOfBody(bodies, id)];
      if (length(before.x, before.y) > Math.max(radius, TOGETHER * length(from.x, from.y))) parted.add(id);
      if (!parted.has(id)) continue;
      const nearest =
        turningPoint(before, after) ?? (isLast && closing(after) && targets.includes(id) && after);
      const gap = nearest ? length(nearest.x, nearest.y) : Infinity;
      if (!nearest || gap >= (passings.get(id)?.gap ?? Infinity)) continue;
      const own = between(from, to, nearest.time);
      passings.set(id, {
        id,
        name: flight.nameOf(id),
        isGoal: targets.includes(id),
        tick: Math.round(nearest.time / step),
        x: own.x + nearest.x,
        y: own.y + nearest.y,
        radius,
        gap,
        speed: length(nearest.vx, nearest.vy),
      });
    }
    const after = game.bodies(next);
    if (centre >= 0 && plan.some((burn) => burn.tick === tick))
      orbits.set(tick, orbitOf(after, laws, indexOfBody(after, craft), indexOfBody(after, centre)));
    if (centre >= 0 && tick >= lastBurn)
      turned += Math.atan2(from.x * to.y - from.y * to.x, from.x * to.x + from.y * to.y);
    [state, tick] = [next, tick + ticks];
  }
  return {
    plan,
    craft,
    centre,
    firstTick: flight.tick,
    lastTick: tick,
    points,
    waypoints,
    approaches: [...passings.values()],
    orbits,
    fuel: new Map(),
    outcome: isOver ? 'lost' : undefined,
  };
}
