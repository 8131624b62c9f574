import { ADAPTIVE_BODY_LIMIT, auto } from './auto.ts';
import { euler } from './euler.ts';
import type { Integrator } from './integrator.ts';
import { leapfrog } from './leapfrog.ts';
import { rk4 } from './rk4.ts';
import { semiImplicitEuler } from './semi-implicit-euler.ts';

export const INTEGRATOR_NAMES = ['auto', 'euler', 'semi-implicit-euler', 'leapfrog', 'rk4'] as const;

export type IntegratorName = (typeof INTEGRATOR_NAMES)[number];

export const integrators: Readonly<Record<IntegratorName, Integrator>> = {
  auto,
  euler,
  'semi-implicit-euler': semiImplicitEuler,
  leapfrog,
  rk4,
};

/** The method that really runs when `asked` is asked for on this many bodies. */
export function integratorInUse(asked: IntegratorName, bodyCount: number): IntegratorName {
  return asked === 'auto' && bodyCount > ADAPTIVE_BODY_LIMIT ? 'leapfrog' : asked;
}
