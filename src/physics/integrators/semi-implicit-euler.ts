import { drift } from '../drift.ts';
import { type Integrator, kick, totalAccelerations } from './integrator.ts';

/** First order, but symplectic: it moves by the new velocity, so energy wobbles and does not drift. */
export const semiImplicitEuler: Integrator = (bodies, laws, time) => {
  kick(bodies, totalAccelerations(bodies, laws), time);
  drift(bodies, time);
};
