import type { BodiesView } from '../../core/game.ts';
import type { Laws } from '../../core/model.ts';
import type { Bodies } from '../bodies.ts';
import { accelerations } from '../forces.ts';
import { Vectors } from '../vectors.ts';

/** Takes one step of this length. */
export type Integrator = (bodies: Bodies, laws: Laws, time: number) => void;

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
