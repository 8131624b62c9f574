import { drift } from '../drift.ts';
import { type Integrator, kick, totalAccelerations } from './integrator.ts';

/** First order: moves by the old velocity and speeds up by the old force, so orbits spiral outward. */
export const euler: Integrator = (bodies, laws, time) => {
  const acceleration = totalAccelerations(bodies, laws);
  drift(bodies, time);
  kick(bodies, acceleration, time);
};
