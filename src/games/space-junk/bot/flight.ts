import { inverseCube } from '../../../physics/force-law.ts';
import type { Motion } from '../model/state.ts';
import { measureStride, STEP_SECONDS, type Track } from './track.ts';

/** A sun or planet, as the bot's forecasts feel it. */
export interface Attractor {
  track: Track;
  radius: number;
  /** G times its mass. */
  strength: number;
}

export interface Flyer extends Motion {
  radius: number;
}

/** Moves a light body on from one step to the next, by leapfrog under the attractors. */
export function flyStep(flyer: Flyer, attractors: Attractor[], step: number): void {
  const x = flyer.x + (flyer.vx * STEP_SECONDS) / 2;
  const y = flyer.y + (flyer.vy * STEP_SECONDS) / 2;
  let ax = 0;
  let ay = 0;
  for (let n = 0; n < attractors.length; n++) {
    const { track, radius, strength } = attractors[n];
    const dx = (track.x[step] + track.x[step + 1]) / 2 - x;
    const dy = (track.y[step] + track.y[step + 1]) / 2 - y;
    const pull = strength * inverseCube(dx * dx + dy * dy, radius + flyer.radius);
    ax += pull * dx;
    ay += pull * dy;
  }
  flyer.vx += ax * STEP_SECONDS;
  flyer.vy += ay * STEP_SECONDS;
  flyer.x = x + (flyer.vx * STEP_SECONDS) / 2;
  flyer.y = y + (flyer.vy * STEP_SECONDS) / 2;
}

/** Lets a body coast from one step to another, and writes down where it goes. */
export function coast(flyer: Flyer, attractors: Attractor[], track: Track, from: number, to: number): void {
  track.x[from] = flyer.x;
  track.y[from] = flyer.y;
  for (let step = from; step < to; step++) {
    flyStep(flyer, attractors, step);
    track.x[step + 1] = flyer.x;
    track.y[step + 1] = flyer.y;
  }
}

export function coastingTrack(
  flyer: Flyer,
  attractors: Attractor[],
  track: Track,
  from: number,
  to: number,
): Track {
  coast(flyer, attractors, track, from, to);
  measureStride(track, from, to);
  return track;
}
