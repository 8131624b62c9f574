import { SECONDS_PER_TICK, TICKS_PER_SECOND } from '../../../core/game.ts';
import { clamp, type Point, RADIANS_PER_DEGREE } from '../../../core/geometry.ts';
import { atan2, cos, sin } from '../../../core/maths.ts';
import { inverseCube } from '../../../physics/force-law.ts';
import { coast, moveAmong } from './contact.ts';
import { type Course, type Part, padOf } from './course.ts';
import {
  ANGLE_STEPS_PER_DEGREE,
  type EventSink,
  type Flight,
  FULL_POWER,
  type Progress,
  type Shot,
} from './flight-state.ts';
import { Lookout } from './lookout.ts';
import { motionAt, trackX, trackY } from './track.ts';

export const RADIANS_PER_ANGLE_STEP = RADIANS_PER_DEGREE / ANGLE_STEPS_PER_DEGREE;

export function angleToward(from: Point, to: Point): number {
  return Math.round(atan2(from.y - to.y, to.x - from.x) / RADIANS_PER_ANGLE_STEP);
}

export function noProgress(course: Course): Progress {
  return { reached: 0, met: new Uint8Array(course.owners) };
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
  };
}

function pull(attractors: Part[], gravity: number, flight: Flight): void {
  const { x, y, vx, vy, clock } = flight;
  let sumX = 0;
  let sumY = 0;
  for (let i = 0; i < attractors.length; i++) {
    const { track, mass, reach } = attractors[i];
    const dx = trackX(track, clock) - x;
    const dy = trackY(track, clock) - y;
    const strength = mass * inverseCube(dx * dx + dy * dy, reach);
    sumX += strength * dx;
    sumY += strength * dy;
  }
  const kickX = gravity * sumX * SECONDS_PER_TICK;
  const kickY = gravity * sumY * SECONDS_PER_TICK;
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
  const { width, height, margin, gravity } = level;
  const longestTicks = level.flightSeconds * TICKS_PER_SECOND;
  const slack = level.nearMissGap + 2;
  lookout.forget(parts);
  let travelled = 0;
  for (let flown = 0; flown < ticks && flight.outcome === 'flying'; flown++) {
    pull(course.attractors, gravity, flight);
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
    const { x, y } = flight;
    if (x < -margin || x > width + margin || y < -margin || y > height + margin) flight.outcome = 'strayed';
    else if (flight.ticks >= longestTicks) flight.outcome = 'tired';
  }
  return flight;
}

export interface PathPoint extends Point {
  /** Toshi came here through a wormhole, so no line joins it to the point before. */
  jump: boolean;
}

/** Where a shot is at launch and after each tick. */
export function tracePath(
  course: Course,
  progress: Progress,
  shot: Shot,
  ticks: number = Infinity,
): PathPoint[] {
  const flight = launch(course, progress, shot);
  const path = [{ x: flight.x, y: flight.y, jump: true }];
  while (flight.outcome === 'flying' && flight.ticks < ticks) {
    const { warps } = flight;
    fly(course, flight, 1);
    path.push({ x: flight.x, y: flight.y, jump: flight.warps > warps });
  }
  return path;
}

/** The true start of the flight that this shot would make. */
export function aimLine(course: Course, progress: Progress, shot: Shot): PathPoint[] {
  return tracePath(course, progress, shot, Math.round(course.level.aimLineSeconds * TICKS_PER_SECOND));
}
