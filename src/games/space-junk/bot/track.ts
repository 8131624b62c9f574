import { SECONDS_PER_TICK } from '../../../core/game.ts';
import { length } from '../../../core/geometry.ts';

/** The bot looks ahead in steps of this many ticks. */
export const STEP_TICKS = 2;
export const STEP_SECONDS = STEP_TICKS * SECONDS_PER_TICK;

/** Where something will be at each step. */
export interface Track {
  x: Float64Array;
  y: Float64Array;
  /** No step is longer than this. */
  stride: number;
}

export function createTrack(steps: number): Track {
  // Views of one buffer cost less to make than two buffers.
  const both = new Float64Array(2 * (steps + 1));
  return { x: both.subarray(0, steps + 1), y: both.subarray(steps + 1), stride: 0 };
}

export function measureStride(track: Track, from: number, to: number): void {
  const { x, y } = track;
  let longest = 0;
  for (let step = from; step < to; step++) {
    const dx = x[step + 1] - x[step];
    const dy = y[step + 1] - y[step];
    longest = Math.max(longest, dx * dx + dy * dy);
  }
  track.stride = Math.sqrt(longest);
}

export function apart(a: Track, b: Track, step: number): number {
  return length(b.x[step] - a.x[step], b.y[step] - a.y[step]);
}

export interface Pass {
  distance: number;
  step: number;
}

const pass: Pass = { distance: 0.5, step: 0 };

/**
 * The closest that two tracks come between two steps, if that is nearer than `within`; else `step` is −1.
 * It looks no further than the first pass nearer than `reach`. The result is overwritten by the next call.
 */
export function closestPass(
  a: Track,
  b: Track,
  from: number,
  to: number,
  reach: number,
  within: number,
): Pass {
  const closing = a.stride + b.stride + 1e-9;
  let nearest = within;
  let when = -1;
  for (let step = from; step < to; step++) {
    const dx = b.x[step] - a.x[step];
    const dy = b.y[step] - a.y[step];
    const gap = length(dx, dy) - nearest;
    if (nearest < reach && gap > 1) break;
    if (gap > closing) {
      step += Math.floor(Math.min(gap / closing, to)) - 1;
      continue;
    }
    const moveX = b.x[step + 1] - a.x[step + 1] - dx;
    const moveY = b.y[step + 1] - a.y[step + 1] - dy;
    const along = Math.max(
      0,
      Math.min(1, -(dx * moveX + dy * moveY) / (moveX * moveX + moveY * moveY + 1e-9)),
    );
    const distance = length(dx + moveX * along, dy + moveY * along);
    if (distance < nearest) {
      nearest = distance;
      when = step;
    }
  }
  pass.distance = nearest;
  pass.step = when;
  return pass;
}
