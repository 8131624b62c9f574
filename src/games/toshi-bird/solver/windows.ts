import { TICKS_PER_SECOND } from '../../../core/game.ts';
import type { Course } from '../model/course.ts';
import { playOut } from '../model/flight.ts';
import {
  ANGLE_STEPS_PER_DEGREE,
  type Flight,
  FULL_POWER,
  HALF_TURN,
  type Progress,
  type Shot,
  wrapAngle,
} from '../model/flight-state.ts';

/** A shot that does what was wanted, in the middle of its room for error. */
export interface Window {
  shot: Shot;
  flight: Flight;
  /** How far each of the three can vary alone. Infinity where it does not matter. */
  degrees: number;
  /** Of the launch or of the flap, whichever is tighter. */
  seconds: number;
  percent: number;
}

/** What a shot is for. */
export type Goal = (flight: Flight) => boolean;

export function landingWith(snacks: number): Goal {
  return (flight) => flight.outcome === 'landed' && flight.snacks >= snacks;
}

export interface Search {
  /** The earliest launch. */
  fromClock?: number;
  /** Any landing, unless given. */
  goal?: Goal;
  /** Shots already played out from this pad, which searches for several goals can share. */
  known?: Map<string, Flight>;
  /** The spacing of the angles tried; narrower windows may go unseen. */
  stepDegrees?: number;
}

/** The errors of an unsteady hand. Against a window of the same width, each halves the chance to land. */
const WOBBLE = { degrees: 4, seconds: 0.25, percent: 5 };
const MAX_ROWS = 60;
const MAX_POWER_ROWS = 13;
const MIN_TICKS_BETWEEN_ROWS = 6;
const WINDOWS_MEASURED = 10;
/** A shot that knocks things over costs some hundred times as much, so fewer are tried. */
const AMONG_LOOSE = {
  stepDegrees: 2,
  strides: { angle: 5, power: 2, clock: 5, flapTick: 5 },
  rows: 8,
  windowsMeasured: 3,
  flapTicks: [25, 50, 85],
};
const LONGEST_FLAP_WINDOW_TICKS = 60;
const FLAP_TICKS = [15, 30, 45, 60, 80, 100, 125, 150, 180];
/** In pulls computed. It keeps a search of the largest levels to seconds. */
const WORK_LIMIT = 1e8;
/** Watching a part for contact costs about this much of a pull. */
const WORK_PER_PART = 1 / 8;
const WORK_PER_STIRRED_PIECE = 6;

/** From 0 to 1: how likely an unsteady hand is to land a shot aimed at this window. */
export function landingChance({ degrees, seconds, percent }: Window): number {
  return (
    1 / ((1 + WOBBLE.degrees / degrees) * (1 + WOBBLE.seconds / seconds) * (1 + WOBBLE.percent / percent))
  );
}

/** Tells whether shots meet the goal, until it has done `workLimit` of work; after that none does. */
function judge(
  course: Course,
  progress: Progress,
  { goal = landingWith(0), known }: Search,
  workLimit: number,
): (shot: Shot) => boolean {
  const met = new Uint8Array(course.owners);
  let work = 0;
  return ({ angle, power, clock, flapTick }) => {
    const key = known ? `${angle} ${power} ${clock} ${flapTick}` : '';
    const seen = known?.get(key);
    if (seen) return goal(seen);
    // A flap that would come after the flight has ended is none.
    if (flapTick && (known?.get(`${angle} ${power} ${clock} undefined`)?.ticks ?? Infinity) <= flapTick)
      return false;
    if (work > workLimit) return false;
    const flight = playOut(course, progress, { angle: wrapAngle(angle), power, clock, flapTick }, met);
    const stirring = flight.stirred ? WORK_PER_STIRRED_PIECE * course.pieces.length : 0;
    work +=
      (flight.clock - clock) * (course.attractors.length + WORK_PER_PART * course.parts.length + stirring);
    known?.set(key, flight);
    return goal(flight);
  };
}

/** Moves a landing shot to the middle of its room for error, and measures that room. */
export function windowAround(course: Course, progress: Progress, found: Shot, search: Search = {}): Window {
  const { fromClock = 0 } = search;
  const { cycleTicks, stage } = course;
  const lands = judge(course, progress, search, WORK_LIMIT / WINDOWS_MEASURED);
  const shot = { ...found };
  const span = (
    field: keyof Shot,
    min: number,
    max: number,
    most: number,
  ): { middle: number; width: number } => {
    const stride = course.pieces.length > 0 ? AMONG_LOOSE.strides[field] : 1;
    let low = shot[field] ?? 0;
    let high = low;
    while (high + stride <= max && high - low + 1 < most && lands({ ...shot, [field]: high + stride }))
      high += stride;
    while (low - stride >= min && high - low + 1 < most && lands({ ...shot, [field]: low - stride }))
      low -= stride;
    return { middle: low + stride * Math.round((high - low) / stride / 2), width: high - low + 1 };
  };
  const clocks = (): ReturnType<typeof span> => span('clock', fromClock, Infinity, cycleTicks);
  const powers = (): ReturnType<typeof span> => span('power', stage.minPower, FULL_POWER, Infinity);
  const flaps = (): ReturnType<typeof span> => span('flapTick', 1, Infinity, LONGEST_FLAP_WINDOW_TICKS);
  const shiftCycle = (ticks: number): boolean => {
    const clock = shot.clock + ticks;
    const works = cycleTicks > 1 && clock >= fromClock && lands({ ...shot, clock });
    if (works) shot.clock = clock;
    return works;
  };
  // A cycle later, a window that opens before the earliest launch is seen whole.
  shiftCycle(cycleTicks);
  shot.clock = clocks().middle;
  shot.power = powers().middle;
  if (shot.flapTick) shot.flapTick = flaps().middle;
  const angles = span('angle', -Infinity, Infinity, HALF_TURN);
  shot.angle = wrapAngle(angles.middle);
  const [ticks, percent] = [clocks().width, powers().width];
  const flapTicks = shot.flapTick ? flaps().width : Infinity;
  while (shiftCycle(-cycleTicks));
  return {
    shot,
    flight: playOut(course, progress, shot),
    degrees: angles.width / ANGLE_STEPS_PER_DEGREE,
    seconds: Math.min(ticks >= cycleTicks ? Infinity : ticks, flapTicks) / TICKS_PER_SECOND,
    percent: percent > FULL_POWER - stage.minPower ? Infinity : percent,
  };
}

/** The launch times, powers and flaps to try each angle at. */
function rowsOf({ stage, cycleTicks, pieces }: Course, fromClock: number): Omit<Shot, 'angle'>[] {
  const span = FULL_POWER - stage.minPower;
  const mostRows = pieces.length > 0 ? AMONG_LOOSE.rows : MAX_ROWS;
  const powers = Math.min(span + 1, mostRows, cycleTicks > 1 || stage.flap ? 4 : MAX_POWER_ROWS);
  const clocks = Math.min(
    Math.ceil(cycleTicks / MIN_TICKS_BETWEEN_ROWS),
    Math.floor(mostRows / Math.sqrt(powers)),
  );
  const rows = Array.from({ length: powers * clocks }, (_, row) => ({
    power: FULL_POWER - (span && Math.round((span * (row % powers)) / (powers - 1))),
    clock: fromClock + Math.floor((cycleTicks * Math.floor(row / powers)) / clocks),
  }));
  const flapTicks = pieces.length > 0 && rows.length > 1 ? AMONG_LOOSE.flapTicks : FLAP_TICKS;
  const flapping = stage.flap
    ? flapTicks.flatMap((flapTick) => rows.map((row) => ({ ...row, flapTick })))
    : [];
  return [...rows, ...flapping];
}

/** The most forgiving shot found from the present pad that meets the goal. */
export function widestWindow(course: Course, progress: Progress, search: Search = {}): Window | undefined {
  const { fromClock = 0, stepDegrees = course.pieces.length > 0 ? AMONG_LOOSE.stepDegrees : 1 } = search;
  const lands = judge(course, progress, search, WORK_LIMIT);
  const step = Math.round(stepDegrees * ANGLE_STEPS_PER_DEGREE);
  const runs: { shot: Shot; length: number }[] = [];
  for (const { power, clock, flapTick } of rowsOf(course, fromClock)) {
    let length = 0;
    for (let angle = -HALF_TURN; angle < HALF_TURN + step; angle += step) {
      if (angle < HALF_TURN && lands({ angle, power, clock, flapTick })) length++;
      else if (length > 0) {
        runs.push({ shot: { angle: angle - step * Math.ceil(length / 2), power, clock, flapTick }, length });
        length = 0;
      }
    }
  }
  return runs
    .sort((a, b) => b.length - a.length)
    .slice(0, course.pieces.length > 0 ? AMONG_LOOSE.windowsMeasured : WINDOWS_MEASURED)
    .map(({ shot }) => windowAround(course, progress, shot, search))
    .sort((a, b) => landingChance(b) - landingChance(a))[0];
}

/** The widest window among those that eat the most snacks. */
export function tastiestWindow(course: Course, progress: Progress, search: Search = {}): Window | undefined {
  const left = course.parts.filter((part) => part.kind === 'snack' && !progress.met[part.owner]).length;
  let best = widestWindow(course, progress, search);
  while (best && best.flight.snacks < left) {
    const tastier = widestWindow(course, progress, { ...search, goal: landingWith(best.flight.snacks + 1) });
    if (!tastier) break;
    best = tastier;
  }
  return best;
}
