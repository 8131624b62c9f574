import { TICKS_PER_SECOND } from '../../../core/game.ts';
import type { Course } from '../model/course.ts';
import { fly, launch } from '../model/flight.ts';
import {
  ANGLE_STEPS_PER_DEGREE,
  type Flight,
  FULL_POWER,
  HALF_TURN,
  type Progress,
  type Shot,
  wrapAngle,
} from '../model/flight-state.ts';

/** A shot that lands, in the middle of its room for error. */
export interface Window {
  shot: Shot;
  flight: Flight;
  /** How far each of the three can vary alone. Infinity where it does not matter. */
  degrees: number;
  seconds: number;
  percent: number;
}

export interface Search {
  /** The earliest launch. */
  fromClock?: number;
  /** Only a landing with at least this many snacks counts. */
  snacks?: number;
  /** The spacing of the angles tried; narrower windows may go unseen. */
  stepDegrees?: number;
}

/** The errors of an unsteady hand. Against a window of the same width, each halves the chance to land. */
const WOBBLE = { degrees: 4, seconds: 0.25, percent: 5 };
const MAX_ROWS = 60;
const MAX_POWER_ROWS = 13;
const MIN_TICKS_BETWEEN_ROWS = 6;
const WINDOWS_MEASURED = 10;
/** In pulls computed. It keeps a search of the largest levels to seconds. */
const WORK_LIMIT = 1e8;
/** Watching a part for contact costs about this much of a pull. */
const WORK_PER_PART = 1 / 8;

/** From 0 to 1: how likely an unsteady hand is to land a shot aimed at this window. */
export function landingChance({ degrees, seconds, percent }: Window): number {
  return (
    1 / ((1 + WOBBLE.degrees / degrees) * (1 + WOBBLE.seconds / seconds) * (1 + WOBBLE.percent / percent))
  );
}

/** Tells whether shots land, until it has done `workLimit` of work; after that none does. */
function judge(
  course: Course,
  progress: Progress,
  snacks: number,
  workLimit: number,
): (shot: Shot) => boolean {
  const met = new Uint8Array(course.owners);
  let work = 0;
  return ({ angle, power, clock }) => {
    if (work > workLimit) return false;
    const flight = fly(course, launch(course, progress, { angle: wrapAngle(angle), power, clock }, met));
    work += flight.ticks * (course.attractors.length + WORK_PER_PART * course.parts.length);
    return flight.outcome === 'landed' && flight.snacks >= snacks;
  };
}

/** Moves a landing shot to the middle of its room for error, and measures that room. */
export function windowAround(
  course: Course,
  progress: Progress,
  found: Shot,
  { fromClock = 0, snacks = 0 }: Search = {},
): Window {
  const { cycleTicks, stage } = course;
  const lands = judge(course, progress, snacks, WORK_LIMIT / WINDOWS_MEASURED);
  const shot = { ...found };
  const span = (
    field: keyof Shot,
    min: number,
    max: number,
    most: number,
  ): { middle: number; width: number } => {
    let [low, high] = [shot[field], shot[field]];
    while (high < max && high - low + 1 < most && lands({ ...shot, [field]: high + 1 })) high++;
    while (low > min && high - low + 1 < most && lands({ ...shot, [field]: low - 1 })) low--;
    return { middle: Math.round((low + high) / 2), width: high - low + 1 };
  };
  const clocks = (): ReturnType<typeof span> => span('clock', fromClock, Infinity, cycleTicks);
  const powers = (): ReturnType<typeof span> => span('power', stage.minPower, FULL_POWER, Infinity);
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
  const angles = span('angle', -Infinity, Infinity, HALF_TURN);
  shot.angle = wrapAngle(angles.middle);
  const [ticks, percent] = [clocks().width, powers().width];
  while (shiftCycle(-cycleTicks));
  return {
    shot,
    flight: fly(course, launch(course, progress, shot)),
    degrees: angles.width / ANGLE_STEPS_PER_DEGREE,
    seconds: ticks === cycleTicks ? Infinity : ticks / TICKS_PER_SECOND,
    percent: percent > FULL_POWER - stage.minPower ? Infinity : percent,
  };
}

/** The launch times and powers to try each angle at. */
function rowsOf({ stage, cycleTicks }: Course, fromClock: number): Omit<Shot, 'angle'>[] {
  const span = FULL_POWER - stage.minPower;
  const powers = Math.min(span + 1, cycleTicks > 1 ? 4 : MAX_POWER_ROWS);
  const clocks = Math.min(
    Math.ceil(cycleTicks / MIN_TICKS_BETWEEN_ROWS),
    Math.floor(MAX_ROWS / Math.sqrt(powers)),
  );
  return Array.from({ length: powers * clocks }, (_, row) => ({
    power: FULL_POWER - (span && Math.round((span * (row % powers)) / (powers - 1))),
    clock: fromClock + Math.floor((cycleTicks * Math.floor(row / powers)) / clocks),
  }));
}

/** The most forgiving shot found from the present pad to the next perch or the prize. */
export function widestWindow(course: Course, progress: Progress, search: Search = {}): Window | undefined {
  const { fromClock = 0, snacks = 0, stepDegrees = 1 } = search;
  const lands = judge(course, progress, snacks, WORK_LIMIT);
  const step = Math.round(stepDegrees * ANGLE_STEPS_PER_DEGREE);
  const runs: { shot: Shot; length: number }[] = [];
  for (const { power, clock } of rowsOf(course, fromClock)) {
    let length = 0;
    for (let angle = -HALF_TURN; angle < HALF_TURN + step; angle += step) {
      if (angle < HALF_TURN && lands({ angle, power, clock })) length++;
      else if (length > 0) {
        runs.push({ shot: { angle: angle - step * Math.ceil(length / 2), power, clock }, length });
        length = 0;
      }
    }
  }
  return runs
    .sort((a, b) => b.length - a.length)
    .slice(0, WINDOWS_MEASURED)
    .map(({ shot }) => windowAround(course, progress, shot, search))
    .sort((a, b) => landingChance(b) - landingChance(a))[0];
}

/** The widest window among those that eat the most snacks. */
export function tastiestWindow(course: Course, progress: Progress, search: Search = {}): Window | undefined {
  const left = course.parts.filter((part) => part.kind === 'snack' && !progress.met[part.owner]).length;
  let best = widestWindow(course, progress, search);
  while (best && best.flight.snacks < left) {
    const tastier = widestWindow(course, progress, { ...search, snacks: best.flight.snacks + 1 });
    if (!tastier) break;
    best = tastier;
  }
  return best;
}
