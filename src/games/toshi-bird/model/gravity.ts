import { SECONDS_PER_TICK } from '../../../core/game.ts';
import type { Point } from '../../../core/geometry.ts';
import { spend } from '../../../core/work.ts';
import { inverseCube } from '../../../physics/force-law.ts';
import type { Course } from './course.ts';
import { trackX, trackY } from './track.ts';

const kick = { x: 0.5, y: 0.5 };

/** The velocity that one tick's pull adds to a disc of this radius. The next call overwrites it. */
export function kickAt(
  { attractors, level }: Course,
  x: number,
  y: number,
  clock: number,
  radius: number,
): Point {
  spend(attractors.length);
  let sumX = 0;
  let sumY = 0;
  for (let i = 0; i < attractors.length; i++) {
    const { track, mass, radius: surface } = attractors[i];
    const dx = trackX(track, clock) - x;
    const dy = trackY(track, clock) - y;
    const strength = mass * inverseCube(dx * dx + dy * dy, surface + radius);
    sumX += strength * dx;
    sumY += strength * dy;
  }
  kick.x = level.gravity * sumX * SECONDS_PER_TICK;
  kick.y = level.gravity * sumY * SECONDS_PER_TICK;
  return kick;
}
