import type { BodiesView } from '../../core/game.ts';
import type { Laws } from '../../core/model.ts';
import { type Bodies, createBodies } from '../bodies.ts';
import { accelerations } from '../forces.ts';
import { Vectors } from '../vectors.ts';

/** Bodies with what `auto` carries from one substep to the next. */
export interface IntegratedBodies extends Bodies {
  /** What rounding has left out of `x` and `y`. It keeps close encounters accurate far from the origin. */
  xLow: Float64Array;
  yLow: Float64Array;
  /** The longest substep to try next. */
  substepLimit: number;
}

export function createIntegratedBodies(): IntegratedBodies {
  return {
    ...createBodies(),
    xLow: new Float64Array(),
    yLow: new Float64Array(),
    substepLimit: Number.MAX_VALUE,
  };
}

/** Takes one step of at most `time`, and returns the time taken. Only `auto` ever takes less. */
export type Integrator = (bodies: IntegratedBodies, laws: Laws, time: number) => number;

const acceleration = new Vectors();

/** Mutual forces and uniform gravity together. The next call overwrites the result. */
export function totalAccelerations(bodies: BodiesView, laws: Laws): Vectors {
  const { count, held } = bodies;
  const { x, y } = acceleration.makeRoom(count);
  accelerations(bodies, laws, x, y);
  for (let i = 0; i < count; i++) {
    if (held[i]) continue;
    x[i] += laws.uniformGravityX;
    y[i] += laws.uniformGravityY;
  }
  return acceleration;
}

export function kick({ count, vx, vy }: Bodies, { x, y }: Vectors, time: number): void {
  for (let i = 0; i < count; i++) {
    vx[i] += x[i] * time;
    vy[i] += y[i] * time;
  }
}
