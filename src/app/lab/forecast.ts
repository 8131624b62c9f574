import { indexOfBody } from '../../core/body-index.ts';
import { burnAxes, type FlightPlan, type Projection, type Waypoint } from '../../core/flight-plan.ts';
import type { BodiesView, Game } from '../../core/game.ts';
import { clamp, length, type Point, TAU } from '../../core/geometry.ts';
import type { Laws } from '../../core/model.ts';
import { cloneState } from '../../core/state.ts';
import type { Steps } from '../../core/steps.ts';
import { shownText, t } from '../../core/words.ts';
import { withWorkLimit } from '../../core/work.ts';
import type { ChangeKit, SceneEvent, SceneLevel } from '../../games/scene-contract.ts';
import { attraction } from '../../physics/force-law.ts';
import { type Orbit, orbitOf } from '../../physics/orbit.ts';
import { AT_REST, kinematicsAt, relative } from '../inspector/reference-frame.ts';
import { between, type Waypoint as Knot } from '../inspector/tracks.ts';
import { type Leap, type Passing, PassingWatch, type Target, turningPoint } from './passings.ts';

/** A leap turns the craft by about this many radians, over which a cubic is right to some parts in a million. */
const TURN_PER_LEAP = 0.2;
/** A little over a lap, since the count runs fast on an oval. */
const OTHERS_TURN = 1.3 * TAU;
const LEAST_CLIMB = 1e-6;
const LEAST_LEAPS = 24;
const MOST = { leaps: 4000, ticks: 200_000, watched: 16 };
/** The path ends at a leap that needs more work than this, which is about a frame's worth. */
const MOST_LEAP_WORK = 3e6;

/** A leap as seen from the body that the craft goes round just then, whose id is `around`. */
interface Leg {
  lastTick: number;
  around: number;
  leap: Leap;
}

/** Where a body of a scene will go. */
export interface Forecast extends Projection {
  /** The ids of the craft, and of the body that its places are measured from; −1 for the origin. */
  craft: number;
  centre: number;
  approaches: Passing[];
  /** By the tick of each burn, the orbit that it gives. */
  orbits: Map<number, Orbit & { around: number }>;
  /** By id, where the other bodies go: a target all the way, and the rest for a lap. */
  otherPaths: Map<number, Point[]>;
  /** The tick nearest to `about`, from `from` on, at which the craft is at one end of its orbit. */
  endOfOrbit(kind: 'nearest' | 'farthest', about: number, from: number): number | undefined;
  /** The id of what the craft goes round at a tick, which a burn there is measured from. */
  aroundAt(tick: number): number;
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
  /** The id of what the craft goes round among these bodies, or −1. */
  centreAmong(bodies: BodiesView): number;
  targets: readonly Target[];
  /** Whether to find how near it passes other bodies too. */
  watchesAll: boolean;
  /** Without a target the path goes on for one lap after the last burn, but for no more ticks than this. */
  ticksAfter: number;
  lastTick: number;
  nameOf(id: number): string;
}

function knotOf(bodies: BodiesView, id: number, origin: number, time: number): Knot | undefined {
  const [index, from] = [indexOfBody(bodies, id), indexOfBody(bodies, origin)];
  if (index < 0 || (origin >= 0 && from < 0)) return undefined;
  return { ...relative(kinematicsAt(bodies, index), from < 0 ? AT_REST : kinematicsAt(bodies, from)), time };
}

/** How long a body takes to turn by a radian about whatever bends its path most sharply. */
function turningTime(bodies: BodiesView, laws: Laws, craft: number): number {
  if (craft < 0 || bodies.held[craft]) return Infinity;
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

function waypointOf({ craft, targets, nameOf }: Flight, event: SceneEvent, tick: number): Waypoint {
  const other = event.a === craft ? event.b : event.a;
  if (other === undefined) return { tick, kind: 'danger', label: t('Hits the edge') };
  const isGoal = targets.some(({ id, isHit }) => isHit && id === other);
  return {
    tick,
    kind: isGoal ? 'goal' : 'danger',
    label: t('Hits {name}', { name: shownText(nameOf(other)) }),
  };
}

function watchesFor(flight: Flight, bodies: BodiesView, centre: number): PassingWatch[] {
  const { level, targets, craft, watchesAll } = flight;
  const others = Array.from(
    { length: watchesAll ? Math.min(level.bodies.length, MOST.watched) : 0 },
    (_, id) => id,
  );
  return [...new Set([...targets.map(({ id }) => id), ...others.filter((id) => id !== centre)])]
    .filter((id) => id !== craft && indexOfBody(bodies, id) >= 0)
    .map((id) => {
      const body = { id, name: flight.nameOf(id), radius: bodies.radius[indexOfBody(bodies, id)] };
      return new PassingWatch(
        body,
        level.step,
        targets.find((target) => target.id === id),
      );
    });
}

/** Flies a plan on a copy of the scene, by its own rules, in leaps that are joined by cubics. */
export function* forecast(flight: Flight, plan: FlightPlan): Steps<Forecast> {
  const { game, kit, level, laws, craft } = flight;
  const { step } = level;
  let { state, tick } = flight;
  const opening = game.bodies(kit.afterChangesNow(level, state));
  const centre = flight.centreAmong(opening);
  // A body that is only to be orbited is a target until the craft has got there.
  const targets = flight.targets.filter(({ id, isHit, within }) => id !== centre || isHit || within > 0);
  const lastBurn = Math.max(tick, plan.at(-1)?.tick ?? 0);
  const reach = targets.length > 0 ? Infinity : lastBurn + flight.ticksAfter;
  const end = Math.min(reach, flight.lastTick, tick + MOST.ticks);
  const first = knotOf(opening, craft, centre, 0) ?? AT_REST;
  const points = [first.x, first.y];
  const watches = watchesFor({ ...flight, targets }, opening, centre);
  const waypoints: Waypoint[] = [];
  const legs: Leg[] = [];
  const orbits: Forecast['orbits'] = new Map();
  const others = level.bodies.length > MOST.watched ? [] : level.bodies.map((_, id) => id);
  /** By id, the radians that each path has still to turn. */
  const toTurn = new Map(others.filter((id) => id !== craft && id !== centre).map((id) => [id, OTHERS_TURN]));
  for (const { id } of targets) toTurn.set(id, Infinity);
  const otherPaths = new Map([...toTurn.keys()].map((id): [number, Point[]] => [id, []]));
  let [turned, longest] = [0, Math.ceil(Math.min(flight.ticksAfter, end - tick) / LEAST_LEAPS)];
  let isOver = false;

  while (tick < end && legs.length < MOST.leaps && !isOver && Math.abs(turned) < TAU) {
    const before = game.bodies(kit.afterChangesNow(level, state));
    const index = indexOfBody(before, craft);
    if (index < 0) break;
    const turningTimes = new Map(
      [...toTurn.keys()].map((id) => [id, turningTime(before, laws, indexOfBody(before, id))]),
    );
    const wanted = Math.floor(
      (TURN_PER_LEAP * Math.min(turningTime(before, laws, index), ...turningTimes.values())) / step,
    );
    const next = cloneState(state);
    const { ticks, events } = withWorkLimit(
      MOST_LEAP_WORK,
      () => kit.leap(level, next, clamp(wanted, 1, Math.min(longest, end - tick))),
      () => ({ ticks: 0, events: [] }),
    );
    yield;
    if (ticks === 0) break;
    const after = game.bodies(next);
    const leapOf = (id: number, origin: number): Leap | undefined => {
      const [from, to] = [
        knotOf(before, id, origin, tick * step),
        knotOf(after, id, origin, (tick + ticks) * step),
      ];
      return from && to && [from, to];
    };
    const own = leapOf(craft, centre);
    const touch = events.find(({ type, a, b }) => type !== 'impulse' && (a === craft || b === craft));
    // A cubic cannot turn a corner, so it is crept up on.
    if ((touch || !own) && ticks > 1) {
      longest = Math.floor(ticks / 2);
      continue;
    }
    // A body that is launched from the floor touches it as it leaves.
    if (touch && (tick > flight.tick || !own))
      waypoints.push(waypointOf(flight, touch, own ? tick + 1 : tick));
    isOver = waypoints.length > 0 || !own;
    if (!own) break;
    const [from, to] = own;
    for (let i = 1; i <= ticks; i++) {
      const { x, y } = i === ticks ? to : between(from, to, (tick + i) * step);
      points.push(x, y);
    }
    for (const watch of watches) {
      const seen = leapOf(watch.id, craft);
      if (seen) watch.follow(own, seen, isOver || tick + ticks === end);
    }
    for (const [id, left] of toTurn) {
      const leap = leapOf(id, centre);
      if (leap) otherPaths.get(id)?.push(leap[0], between(...leap, (tick + ticks / 2) * step), leap[1]);
      toTurn.set(id, left - (ticks * step) / (turningTimes.get(id) as number));
      if (!leap || !((toTurn.get(id) as number) > 0)) toTurn.delete(id);
    }
    const around = flight.centreAmong(before);
    legs.push({ lastTick: tick + ticks - 1, around, leap: leapOf(craft, around) ?? own });
    const orbit =
      indexOfBody(after, around) >= 0 &&
      plan.some((burn) => burn.tick === tick) &&
      orbitOf(after, laws, indexOfBody(after, craft), indexOfBody(after, around));
    if (orbit) orbits.set(tick, { ...orbit, around });
    if (centre >= 0 && tick >= lastBurn && targets.length === 0)
      turned += Math.atan2(from.x * to.y - from.y * to.x, from.x * to.x + from.y * to.y);
    [state, tick] = [next, tick + ticks];
  }
  const legAt = (at: number): Leg | undefined => legs.find(({ lastTick }) => at <= lastTick) ?? legs.at(-1);
  return {
    plan,
    craft,
    centre,
    firstTick: flight.tick,
    lastTick: tick,
    points,
    waypoints,
    approaches: watches.flatMap(({ best }) => best ?? []),
    orbits,
    otherPaths,
    fuel: new Map(),
    outcome: isOver ? 'lost' : undefined,
    endOfOrbit(kind, about, from) {
      // On a circle, rounding alone would make ends.
      const isOval = ({ leap }: Leg): boolean =>
        leap.some(
          ({ x, y, vx, vy }) => Math.abs(x * vx + y * vy) > LEAST_CLIMB * length(x, y) * length(vx, vy),
        );
      const ticks = legs
        .filter(isOval)
        .flatMap(({ leap }) => turningPoint(leap, kind) ?? [])
        .map(({ time }) => Math.round(time / step))
        .filter((at) => at >= from);
      return ticks.sort((a, b) => Math.abs(a - about) - Math.abs(b - about))[0];
    },
    aroundAt: (at) => legAt(at)?.around ?? centre,
    axesAt(at) {
      const leap = legAt(at)?.leap;
      const { x, y, vx, vy } = leap ? between(...leap, clamp(at * step, leap[0].time, leap[1].time)) : first;
      return burnAxes({ x, y }, { x: vx, y: vy });
    },
  };
}
