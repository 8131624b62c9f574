import { TICKS_PER_SECOND } from '../../../core/game.ts';
import type { Course } from '../model/course.ts';
import { padOf } from '../model/course.ts';
import { angleToward, fly, launch } from '../model/flight.ts';
import {
  ANGLE_STEPS_PER_DEGREE,
  type Flight,
  FULL_POWER,
  HALF_TURN,
  type Progress,
  type Shot,
  wrapAngle,
} from '../model/flight-state.ts';
import { motionAt } from '../model/track.ts';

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
/** In ticks flown times parts. It keeps a search of the largest levels to seconds. */
const WORK_LIMIT = 1e9;

/** From 0 to 1: how likely an unsteady hand is to land a shot aimed at this window. */
export function landingChance({ degrees, seconds, percent }: Window): number {
  return (
    1 / ((1 + WOBBLE.degrees / degrees) * (1 + WOBBLE.seconds / seconds) * (1 + WOBBLE.percent / percent))
  );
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

/** Moves a landing shot to the middle of its room for error, and measures that room. */
function measure(
  course: Course,
  progress: Progress,
  found: Shot,
  fromClock: number,
  lands: (shot: Shot) => boolean,
): Window {
  const shot = { ...found };
  const span = (field: keyof Shot, min: number, max: number): [number, number] => {
    let [low, high] = [shot[field], shot[field]];
    while (high < max && lands({ ...shot, [field]: high + 1 })) high++;
    while (
      low > min &&
      high - low < (field === 'clock' ? cycleTicks : Infinity) &&
      lands({ ...shot, [field]: low - 1 })
    )
      low--;
    return [low, high];
  };
  const { cycleTicks, stage } = course;
  const spans = {
    clock: () => span('clock', fromClock, shot.clock + cycleTicks - 1),
    power: () => span('power', stage.minPower, FULL_POWER),
    angle: () => span('angle', shot.angle - HALF_TURN / 4, shot.angle + HALF_TURN / 4),
  };
  const width = ([low, high]: [number, number]): number => high - low + 1;
  // A cycle later, a window that opens before the earliest launch is seen whole.
  if (cycleTicks > 1 && lands({ ...shot, clock: shot.clock + cycleTicks })) shot.clock += cycleTicks;
  let angles = 0;
  for (const field of ['clock', 'power', 'angle'] as const) {
    const [low, high] = spans[field]();
    shot[field] = Math.round((low + high) / 2);
    angles = width([low, high]);
  }
  const ticks = width(spans.clock());
  const powers = width(spans.power());
  while (shot.clock - cycleTicks >= fromClock && lands({ ...shot, clock: shot.clock - cycleTicks }))
    shot.clock -= cycleTicks;
  shot.angle = wrapAngle(shot.angle);
  return {
    shot,
    flight: fly(course, launch(course, progress, shot)),
    degrees: angles / ANGLE_STEPS_PER_DEGREE,
    seconds: ticks >= cycleTicks ? Infinity : ticks / TICKS_PER_SECOND,
    percent: powers > FULL_POWER - stage.minPower ? Infinity : powers,
  };
}

/** The most forgiving shot found from the present pad to the next perch or the prize. */
export function widestWindow(
  course: Course,
  progress: Progress,
  { fromClock = 0, snacks = 0, stepDegrees = 1 }: Search = {},
): Window | undefined {
  const met = new Uint8Array(course.owners);
  let work = 0;
  const lands = (shot: Shot): boolean => {
    if (work > WORK_LIMIT) return false;
    const flight = fly(course, launch(course, progress, { ...shot, angle: wrapAngle(shot.angle) }, met));
    work += flight.ticks * course.parts.length;
    return flight.outcome === 'landed' && flight.snacks >= snacks;
  };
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
  work = 0;
  return runs
    .sort((a, b) => b.length - a.length)
    .slice(0, WINDOWS_MEASURED)
    .map(({ shot }) => measure(course, progress, shot, fromClock, lands))
    .sort((a, b) => landingChance(b) - landingChance(a))[0];
}

/** The widest window among those that eat the most snacks. */
export function tastiestWindow(course: Course, progress: Progress, search: Search = {}): Window | undefined {
  let best = widestWindow(course, progress, search);
  const left = course.parts.filter((part) => part.kind === 'snack' && !progress.met[part.owner]).length;
  while (best && best.flight.snacks < left) {
    const tastier = widestWindow(course, progress, { ...search, snacks: best.flight.snacks + 1 });
    if (!tastier) break;
    best = tastier;
  }
  return best;
}

/** Aimed right at the next target, at full power. */
export function straightShot(course: Course, { reached }: Progress, clock: number): Shot {
  const angle = angleToward(
    motionAt(padOf(course, reached), clock),
    motionAt(course.parts[reached].track, clock),
  );
  return { angle, power: FULL_POWER, clock };
}
