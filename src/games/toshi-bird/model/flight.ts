import { SECONDS_PER_TICK, TICKS_PER_SECOND } from '../../../core/game.ts';
import { clamp, length, type Point, RADIANS_PER_DEGREE } from '../../../core/geometry.ts';
import { atan2, cos, sin } from '../../../core/maths.ts';
import { spend } from '../../../core/work.ts';
import { coast, moveAmong } from './contact.ts';
import { type Course, isBeyondBounds, padOf } from './course.ts';
import {
  ANGLE_STEPS_PER_DEGREE,
  type EventSink,
  type Flight,
  FULL_POWER,
  type Progress,
  type Shot,
} from './flight-state.ts';
import { kickAt } from './gravity.ts';
import { Lookout } from './lookout.ts';
import { copyOf, heapOf } from './loose/heap.ts';
import { tumble } from './loose/tumble.ts';
import { motionAt } from './track.ts';

export const RADIANS_PER_ANGLE_STEP = RADIANS_PER_DEGREE / ANGLE_STEPS_PER_DEGREE;

export function angleToward(from: Point, to: Point): number {
  return Math.round(atan2(from.y - to.y, to.x - from.x) / RADIANS_PER_ANGLE_STEP);
}

export function noProgress(course: Course): Progress {
  return { reached: 0, met: new Uint8Array(course.owners), heap: heapOf(course.pieces) };
}

/** Toshi leaves his pad with its velocity added to the launch's. A search may lend a `met` to reuse. */
export function launch(
  course: Course,
  progress: Progress,
  shot: Shot,
  met: Uint8Array = new Uint8Array(course.owners),
): Flight {
  const pad = motionAt(padOf(course, progress.reached), shot.clock);
  const speed =
    (course.level.launchSpeed * clamp(shot.power, course.stage.minPower, FULL_POWER)) / FULL_POWER;
  const radians = shot.angle * RADIANS_PER_ANGLE_STEP;
  met.set(progress.met);
  return {
    outcome: 'flying',
    reached: progress.reached,
    met,
    heap: progress.heap,
    x: pad.x,
    y: pad.y,
    vx: pad.vx + speed * cos(radians),
    vy: pad.vy - speed * sin(radians),
    clock: shot.clock,
    ticks: 0,
    skimming: -1,
    leaving: -1,
    warps: 0,
    snacks: 0,
    nearMisses: 0,
    stunts: 0,
    curveRadians: 0,
    flapTick: course.stage.flap ? (shot.flapTick ?? -1) : -1,
    stirred: false,
    stuckTicks: 0,
    settlingTicks: 0,
  };
}

export function canFlap({ stage }: Course, flight: Flight): boolean {
  return stage.flap && flight.outcome === 'flying' && flight.flapTick < 0;
}

/** A flap speeds Toshi up along his path. */
function flap({ level }: Course, flight: Flight, events?: EventSink): void {
  const speed = length(flight.vx, flight.vy);
  const gain = speed > 0 ? 1 + level.flapSpeed / speed : 1;
  flight.vx *= gain;
  flight.vy *= gain;
  events?.push({ type: 'flap', x: flight.x, y: flight.y });
}

function pull(course: Course, flight: Flight): void {
  const { x, y, vx, vy, clock } = flight;
  const { x: kickX, y: kickY } = kickAt(course, x, y, clock, course.level.toshiRadius);
  flight.vx = vx + kickX;
  flight.vy = vy + kickY;
  // The kick's square in the divisor keeps a turn at a standstill from counting without bound.
  const sideways = Math.abs(vx * kickY - vy * kickX);
  if (sideways > 0) flight.curveRadians += sideways / (1 + vx * vx + vy * vy + kickX * kickX + kickY * kickY);
}

const lookout = new Lookout();

/**
 * Flies for up to `ticks` ticks. The game, the aim line, the solver and the shot map all fly here.
 * Longer calls skip parts that are provably out of reach, which changes no result.
 */
export function fly(course: Course, flight: Flight, ticks: number = Infinity, events?: EventSink): Flight {
  const { parts, level } = course;
  const longestTicks = level.flightSeconds * TICKS_PER_SECOND;
  const slack = level.nearMissGap + 2;
  spend(parts.length);
  lookout.forget(parts);
  let travelled = 0;
  for (let flown = 0; flown < ticks && flight.outcome === 'flying'; flown++) {
    if (flight.ticks === flight.flapTick) flap(course, flight, events);
    pull(course, flight);
    if (course.pieces.length > 0) tumble(course, flight, events);
    const before = travelled;
    travelled += (Math.abs(flight.vx) + Math.abs(flight.vy)) * SECONDS_PER_TICK + course.longestStride;
    if (travelled < lookout.nextDue) coast(flight, 1);
    else {
      lookout.scan(parts, flight, before, travelled, slack);
      if (moveAmong(course, flight, lookout.nearby, lookout.count, events)) lookout.forget(parts);
    }
    flight.clock++;
    flight.ticks++;
    if (flight.outcome !== 'flying') break;
    if (isBeyondBounds(level, flight)) flight.outcome = 'strayed';
    else if (flight.ticks >= longestTicks) flight.outcome = 'tired';
  }
  return flight;
}

/** Once a flight has ended, lets what it knocked go on for up to `ticks` ticks, or until all is at rest. */
export function settle(course: Course, flight: Flight, ticks: number = Infinity, events?: EventSink): Flight {
  for (let tick = 0; tick < ticks && flight.heap.moving; tick++) {
    tumble(course, flight, events);
    flight.clock++;
  }
  return flight;
}

/** A shot from its launch until all is at rest. */
export function playOut(course: Course, progress: Progress, shot: Shot, met?: Uint8Array): Flight {
  return settle(course, fly(course, launch(course, progress, shot, met)));
}

/** A landing secures all that a flight did. After a miss only the damage stays. */
export function progressAfter(progress: Progress, flight: Flight): Progress {
  const { reached, met } = flight.outcome === 'landed' ? flight : progress;
  return { reached, met, heap: flight.heap };
}

export interface PathPoint extends Point {
  /** Toshi came here through a wormhole, so no line joins it to the point before. */
  jump: boolean;
}

/** Flies on until the flight is `ticks` old, and adds its place after each tick to `path`. */
export function extendPath(course: Course, flight: Flight, path: PathPoint[], ticks: number): PathPoint[] {
  if (path.length === 0) path.push({ x: flight.x, y: flight.y, jump: true });
  while (flight.outcome === 'flying' && flight.ticks < ticks) {
    const { warps } = flight;
    fly(course, flight, 1);
    path.push({ x: flight.x, y: flight.y, jump: flight.warps > warps });
  }
  return path;
}

/** Where a shot is at launch and after each tick. */
export function tracePath(
  course: Course,
  progress: Progress,
  shot: Shot,
  ticks: number = Infinity,
): PathPoint[] {
  return extendPath(course, launch(course, progress, shot), [], ticks);
}

function aimLineTicks({ level }: Course): number {
  return Math.round(level.aimLineSeconds * TICKS_PER_SECOND);
}

/** The true start of the flight that this shot would make. */
export function aimLine(course: Course, progress: Progress, shot: Shot): PathPoint[] {
  return tracePath(course, progress, shot, aimLineTicks(course));
}

/** The true start of where a flap at this moment would take him. */
export function flapLine(course: Course, flight: Flight): PathPoint[] {
  const heap = flight.stirred ? copyOf(flight.heap) : flight.heap;
  const flapping = { ...flight, heap, met: flight.met.slice(), flapTick: flight.ticks };
  return extendPath(course, flapping, [], flight.ticks + aimLineTicks(course));
}
