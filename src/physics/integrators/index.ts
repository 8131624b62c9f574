import { euler } from './euler.ts';
import type { Integrator } from './integrator.ts';
import { leapfrog } from './leapfrog.ts';
import { rk4 } from './rk4.ts';
import { semiImplicitEuler } from './semi-implicit-euler.ts';

export const INTEGRATOR_NAMES = ['auto', 'euler', 'semi-implicit-euler', 'leapfrog', 'rk4'] as const;

export type IntegratorName = (typeof INTEGRATOR_NAMES)[number];

/** The textbook methods, which take one step for each tick. */
export const integrators: Readonly<Record<Exclude<IntegratorName, 'auto'>, Integrator>> = {
  euler,
  'semi-implicit-euler': semiImplicitEuler,
  leapfrog,
  rk4,
};
