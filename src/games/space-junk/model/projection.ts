import { indexOfBody } from '../../../core/body-index.ts';
import {
  type Approach,
  costOf,
  type FlightPlan,
  firstDifference,
  type Projection,
  type Waypoint,
} from '../../../core/flight-plan.ts';
import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { length, TAU } from '../../../core/geometry.ts';
import { withDecimalMark } from '../../../core/locale.ts';
import { cloneState } from '../../../core/state.ts';
import type { Steps } from '../../../core/steps.ts';
import { shownText, t, tIn } from '../../../core/words.ts';
import { burnTicks, plannedBurn } from './autopilot.ts';
import { fuelLeft } from './engine.ts';
import { isGoal, Kind, TRAITS } from './kinds.ts';
import type { Level } from './level.ts';
import { HEAVY_MASS } from './motion.ts';
import { bodyName } from './names.ts';
import { nearest } from './nearest.ts';
import { owesBeltTime } from './outcome.ts';
import { type JunkEvent, SHIP, type State, shipMotion } from './state.ts';
import { step } from './step.ts';
import { speedsWanted } from './visits.ts';

/** After its last burn or goal, a plan is followed for this many laps or this long, whichever ends first. */
const AHEAD = { laps: 1.15, ticks: 40 * TICKS_PER_SECOND };
const MOST_TICKS = 600 * TICKS_PER_SECOND;
const MOST_WATCHED = { goals: 8, planets: 4 };
const TICKS_PER_CHECKPOINT = 120;
/** In pairs of bodies: the work between two pauses, and all that a crowded level is given. */
const WORK = { perStep: 4000, perTick: 60, most: 20_000_000 };
const LOSSES = { damage: t('Wrecked'), time: t('Out of time'), fuel: t('Out of fuel') };

/** A copy of the flight so far, from which it can be taken up again. */
interface Checkpoint {
  state: State;
  /** The angle swept round the reference point since the last burn or goal, and the tick of that. */
  swept: number;
  since: number;
  lastGoalTick: number;
  waypoints: Waypoint[];
}

interface Watched {
  id: number;
  kind: number;
  name: string;
  radius: number;
  /** x and y at each tick, until the body is gone. */
  points: number[];
}

/** A projection, and what lets the next one start where the two plans part. */
export interface Flight extends Projection {
  checkpoints: readonly Checkpoint[];
  watched: readonly Watched[];
}

function watchedIn(level: Level, state: State): Watched[] {
  const { id, kind, radius, mass } = state.bodies;
  return [
    ...nearest(state, MOST_WATCHED.goals, (each) => isGoal(level, each)),
    ...nearest(state, MOST_WATCHED.planets, (each) => each === Kind.planet).filter(
      (i) => mass[i] >= HEAVY_MASS,
    ),
  ].map((i) => ({
    id: id[i],
    kind: kind[i],
    name: level.bodies[id[i] - 1]?.name ? bodyName(level, state, i) : TRAITS[kind[i]].label,
    radius: radius[i],
    points: [],
  }));
}

function waypointOf(level: Level, tick: number, { type, kind, damage }: JunkEvent): Waypoint | undefined {
  const { section, label } = TRAITS[kind];
  if (type === 'ram') return { tick, kind: 'goal', label: tIn('on a path', 'Ram') };
  if (type === 'collect')
    return {
      tick,
      kind: 'goal',
      label: kind === Kind.station ? tIn('on a path', 'Dock') : tIn('on a path', 'Catch'),
    };
  if (type === 'explosion' && isGoal(level, kind))
    return { tick, kind: 'goal', label: tIn('on a path', 'Hit') };
  if (type !== 'hull' || (damage === 0 && ['pickup', 'station', 'pirate'].includes(section)))
    return undefined;
  if (kind === Kind.pirate) return { tick, kind: 'danger', label: t('Too slow to ram') };
  return {
    tick,
    kind: 'danger',
    label: kind === Kind.propellant ? t('Hits debris') : t('Hits {kind}', { kind: shownText(label) }),
  };
}

/** Flies one tick, and notes what it ran into. */
function flyOn(level: Level, progress: Checkpoint, plan: FlightPlan): void {
  const { state, waypoints } = progress;
  const { x, y, vx, vy } = shipMotion(state);
  const owed = owesBeltTime(level, state);
  const goals = state.goalsLeft;
  const events: JunkEvent[] = [];
  const burn = plannedBurn(level, state, plan);
  step(level, state, { burn }, events);
  const { tick } = state;
  for (const event of events) {
    const found = waypointOf(level, tick, event);
    const last = waypoints.at(-1);
    // One crash throws debris that strikes again and again.
    const isEcho = found?.kind === 'danger' && last?.kind === 'danger' && tick - last.tick < TICKS_PER_SECOND;
    if (found && !isEcho) waypoints.push(found);
  }
  if (owed && !owesBeltTime(level, state)) waypoints.push({ tick, kind: 'goal', label: t('Ring done') });
  if (state.lostBy) waypoints.push({ tick, kind: 'danger', label: LOSSES[state.lostBy] });
  progress.swept += Math.abs(x * vy - y * vx) / (x * x + y * y + 1) / TICKS_PER_SECOND;
  if (state.goalsLeft < goals) progress.lastGoalTick = tick;
  if (burn !== 0 || state.goalsLeft < goals) [progress.swept, progress.since] = [0, tick];
}

/** The nearest of a path's passes of a body after step `from`. Moving apart from the start is no pass. */
function closestStep(ship: readonly number[], body: readonly number[], from: number): [number, number] {
  let [best, least] = [-1, Infinity];
  let [before, isClosing] = [-Infinity, false];
  for (let at = from; 2 * at < body.length; at++) {
    const apart = length(body[2 * at] - ship[2 * at], body[2 * at + 1] - ship[2 * at + 1]);
    if (isClosing && apart >= before && before < least) [best, least] = [at - 1, before];
    [before, isClosing] = [apart, apart < before];
  }
  return isClosing && before < least ? [body.length / 2 - 1, before] : [best, least];
}

function approachOf(
  level: Level,
  ship: number[],
  body: Watched,
  firstTick: number,
  from: number,
): Approach[] {
  const { id, kind, name, radius, points } = body;
  const [at, apart] = closestStep(ship, points, from - firstTick);
  if (at < 1 || points.length < ship.length) return [];
  const [leadX, leadY] = [2 * at, 2 * at + 1].map(
    (i) => (points[i] - points[i - 2] - ship[i] + ship[i - 2]) * TICKS_PER_SECOND,
  );
  const gap = Math.max(0, apart - radius - level.ship.radius);
  const speed = length(leadX, leadY);
  const { least, most } = speedsWanted(level, kind);
  const fault =
    speed > most
      ? t('speeds differ by {speed} (at most {most})', {
          speed: Math.ceil(speed),
          most: withDecimalMark(most),
        })
      : speed < least
        ? t('speeds differ by {speed} (at least {least})', {
            speed: Math.floor(speed),
            least: withDecimalMark(least),
          })
        : undefined;
  const lead = { x: leadX / level.kick, y: leadY / level.kick };
  const [x, y] = [points[2 * at], points[2 * at + 1]];
  return [
    {
      id,
      name,
      isGoal: kind !== Kind.planet,
      tick: firstTick + at,
      x,
      y,
      radius,
      gap,
      lead: speed > most ? lead : undefined,
      fault,
    },
  ];
}

function setOut(
  level: Level,
  state: State,
): Pick<Flight, 'firstTick' | 'points' | 'checkpoints' | 'watched'> {
  const { tick } = state;
  const first = { state: cloneState(state), swept: 0, since: tick, lastGoalTick: tick, waypoints: [] };
  return { firstTick: tick, points: [], checkpoints: [first], watched: watchedIn(level, state) };
}

/**
 * Flies a plan on a copy of the whole game, so that what it shows is what will happen, to the last bit.
 * Only the first step reads `state`. Given an `earlier` flight that the run has kept to so far, it flies
 * only what differs.
 */
export function* project(level: Level, state: State, plan: FlightPlan, earlier?: Flight): Steps<Flight> {
  const now = state.tick;
  const base = earlier ?? setOut(level, state);
  const parting = earlier ? firstDifference(earlier.plan, plan) : now;
  const { firstTick } = base;
  const planEnd = Math.max(now, ...plan.map((burn) => burn.tick + burnTicks(level, burn)));
  const kept = base.checkpoints.filter(
    ({ state: { tick } }, i) => i === 0 || tick <= Math.min(parting, planEnd),
  );
  const progress = cloneState(kept[kept.length - 1]);
  const known = 2 * (progress.state.tick - firstTick);
  const points = base.points.slice(0, known);
  const watched = base.watched.map((body) => ({ ...body, points: body.points.slice(0, known) }));
  const fuel = new Map(earlier?.fuel);
  const { bodies, reference } = progress.state;
  const note = (index: number, into: number[]): void => {
    if (index >= 0) into.push(bodies.x[index] - reference.x, bodies.y[index] - reference.y);
  };
  for (let work = 0, pause = WORK.perStep; ; ) {
    const { tick, phase } = progress.state;
    note(SHIP, points);
    for (const body of watched) note(indexOfBody(bodies, body.id), body.points);
    if (plan.some((burn) => burn.tick === tick)) fuel.set(tick, fuelLeft(level, progress.state));
    if (tick <= planEnd) [progress.swept, progress.since] = [0, tick];
    const isFarEnough = progress.swept > AHEAD.laps * TAU || tick - progress.since >= AHEAD.ticks;
    if (phase !== 'playing' || isFarEnough || tick - now >= MOST_TICKS || work > WORK.most) break;
    flyOn(level, progress, plan);
    if (progress.state.tick % TICKS_PER_CHECKPOINT === 0) kept.push(cloneState(progress));
    work += WORK.perTick + bodies.count * bodies.count;
    if (work < pause) continue;
    pause = work + WORK.perStep;
    yield;
  }
  const { tick: lastTick, phase } = progress.state;
  const firstBurn = plan.find((burn) => burn.tick >= now && costOf(burn) > 0)?.tick ?? now;
  const from = Math.min(lastTick, Math.max(firstBurn, progress.lastGoalTick));
  return {
    plan,
    firstTick,
    lastTick,
    points,
    waypoints: progress.waypoints,
    approaches: watched.flatMap((body) =>
      approachOf(level, points, body, firstTick, body.kind === Kind.planet ? now : from),
    ),
    fuel,
    outcome: phase === 'playing' ? undefined : phase,
    checkpoints: kept,
    watched,
  };
}
