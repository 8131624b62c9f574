import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { length, type Point, TAU } from '../../../core/geometry.ts';
import { cos, sin } from '../../../core/maths.ts';
import type { Mover } from './level.ts';

/** A set path. The position at a tick is `origin + arm × shape[tick]`, multiplied as complex numbers. */
export interface Track {
  originX: number;
  originY: number;
  armX: number;
  armY: number;
  /** 1 for something that stands still. */
  periodTicks: number;
  headStartTicks: number;
  shape: Float64Array;
}

const SHAPES: Record<Mover['motion'], (fraction: number) => [number, number]> = {
  still: () => [0, 0],
  sweep: (fraction) => [1 - Math.abs(1 - 2 * fraction), 0],
  clockwise: (fraction) => [cos(TAU * fraction), sin(TAU * fraction)],
  anticlockwise: (fraction) => [cos(TAU * fraction), -sin(TAU * fraction)],
};

// Periods are whole ticks and limited, so this cannot grow without bound.
const tables = new Map<string, Float64Array>();

function shapeTable(motion: Mover['motion'], periodTicks: number): Float64Array {
  const key = `${motion} ${periodTicks}`;
  let table = tables.get(key);
  if (!table) {
    table = new Float64Array(2 * periodTicks);
    for (let tick = 0; tick < periodTicks; tick++) table.set(SHAPES[motion](tick / periodTicks), 2 * tick);
    tables.set(key, table);
  }
  return table;
}

/** The path of `point`, which is carried rigidly by `mover`, as each rock is by its wall. */
export function trackOf(mover: Mover, point: Point = mover): Track {
  const { motion, pathX, pathY } = mover;
  const periodTicks = motion === 'still' ? 1 : Math.round(mover.periodSeconds * TICKS_PER_SECOND);
  const orbits = motion === 'clockwise' || motion === 'anticlockwise';
  return {
    originX: orbits ? pathX : point.x,
    originY: orbits ? pathY : point.y,
    armX: orbits ? point.x - pathX : pathX - mover.x,
    armY: orbits ? point.y - pathY : pathY - mover.y,
    periodTicks,
    headStartTicks: Math.round(mover.phase * periodTicks),
    shape: shapeTable(motion, periodTicks),
  };
}

export function stillAt({ x, y }: Point): Track {
  return trackOf({ x, y, motion: 'still', pathX: x, pathY: y, periodSeconds: 0, phase: 0 });
}

export function trackX(track: Track, clock: number): number {
  if (track.periodTicks === 1) return track.originX;
  const at = 2 * ((clock + track.headStartTicks) % track.periodTicks);
  return track.originX + track.armX * track.shape[at] - track.armY * track.shape[at + 1];
}

export function trackY(track: Track, clock: number): number {
  if (track.periodTicks === 1) return track.originY;
  const at = 2 * ((clock + track.headStartTicks) % track.periodTicks);
  return track.originY + track.armY * track.shape[at] + track.armX * track.shape[at + 1];
}

/** Where something on a track is at the start of a tick, and its velocity during that tick. */
export function motionAt(track: Track, clock: number): Point & { vx: number; vy: number } {
  const x = trackX(track, clock);
  const y = trackY(track, clock);
  const vx = (trackX(track, clock + 1) - x) * TICKS_PER_SECOND;
  const vy = (trackY(track, clock + 1) - y) * TICKS_PER_SECOND;
  return { x, y, vx, vy };
}

/** No tick moves it further than this. */
export function longestStride(track: Track): number {
  return track.periodTicks === 1 ? 0 : (TAU * length(track.armX, track.armY)) / track.periodTicks;
}
