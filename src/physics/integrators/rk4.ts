import { Vectors } from '../vectors.ts';
import { type Integrator, totalAccelerations } from './integrator.ts';

/** Each stage's share of the step's slope, and how far into the step the next stage looks. */
const STAGES = [
  { weight: 1 / 6, next: 1 / 2 },
  { weight: 1 / 3, next: 1 / 2 },
  { weight: 1 / 3, next: 1 },
  { weight: 1 / 6, next: 0 },
];

const startPosition = new Vectors();
const startVelocity = new Vectors();
const endPosition = new Vectors();
const endVelocity = new Vectors();

/** The classical Runge–Kutta method: fourth order for four force evaluations. Energy slowly drifts. */
export const rk4: Integrator = (bodies, laws, time) => {
  const { count, x, y, vx, vy } = bodies;
  startPosition.copy(count, x, y);
  endPosition.copy(count, x, y);
  startVelocity.copy(count, vx, vy);
  endVelocity.copy(count, vx, vy);
  for (const { weight, next } of STAGES) {
    const acceleration = totalAccelerations(bodies, laws);
    const [position, velocity] = next ? [startPosition, startVelocity] : [endPosition, endVelocity];
    for (let i = 0; i < count; i++) {
      endPosition.x[i] += vx[i] * weight * time;
      endPosition.y[i] += vy[i] * weight * time;
      endVelocity.x[i] += acceleration.x[i] * weight * time;
      endVelocity.y[i] += acceleration.y[i] * weight * time;
      x[i] = position.x[i] + vx[i] * next * time;
      y[i] = position.y[i] + vy[i] * next * time;
      vx[i] = velocity.x[i] + acceleration.x[i] * next * time;
      vy[i] = velocity.y[i] + acceleration.y[i] * next * time;
    }
  }
};
