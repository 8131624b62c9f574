import type { Bodies } from './bodies.ts';

/** Moves every body in a straight line. */
export function drift({ count, x, y, vx, vy }: Bodies, time: number): void {
  for (let i = 0; i < count; i++) {
    x[i] += vx[i] * time;
    y[i] += vy[i] * time;
  }
}
