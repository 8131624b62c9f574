import { drift } from '../drift.ts';
import { type Integrator, kick, totalAccelerations } from './integrator.ts';

/** Second order and symplectic, for one force evaluation, taken half way through the step. */
export const leapfrog: Integrator = (bodies, laws, time) => {
  drift(bodies, time / 2);
  kick(bodies, totalAccelerations(bodies, laws), time);
  drift(bodies, time / 2);
};
