import { SECONDS_PER_TICK } from '../core/game.ts';
import type { Bodies } from './bodies.ts';
import { drift } from './drift.ts';
import type { ForceLaw } from './force-law.ts';
import { addChargePush, addHeavyPull, addLightPull } from './pulls.ts';
import { allowedCoarseness, assignRoles, createRoles } from './roles.ts';

export interface TickLaw extends ForceLaw {
  /** The pull of bodies with at least this mass is followed in substeps. */
  heavyMass: number;
}

const SUBSTEPS = 4;
const HALF_SUBSTEP_SECONDS = SECONDS_PER_TICK / SUBSTEPS / 2;

const roles = createRoles();
const substepKick: ForceLaw = { gravity: 0.5, coulomb: 0.5 };
const tickKick: ForceLaw = { gravity: 0.5, coulomb: 0.5 };

/**
 * Moves bodies on by one tick of a game: leapfrog substeps under the heavy bodies' gravity and the
 * charges, with the light bodies' gravity on each other as one kick half way through. It keeps
 * nothing between calls, so bodies may come and go freely. Held bodies coast.
 */
export function advanceBodies(bodies: Bodies, law: TickLaw): void {
  const { vx, vy } = bodies;
  assignRoles(roles, bodies, law);
  roles.coarseness = allowedCoarseness(bodies, roles);
  tickKick.gravity = law.gravity * SECONDS_PER_TICK;
  substepKick.gravity = tickKick.gravity / SUBSTEPS;
  substepKick.coulomb = (law.coulomb * SECONDS_PER_TICK) / SUBSTEPS;
  for (let substep = 0; substep < SUBSTEPS; substep++) {
    if (substep === SUBSTEPS / 2) addLightPull(bodies, roles, tickKick, vx, vy);
    drift(bodies, HALF_SUBSTEP_SECONDS);
    addHeavyPull(bodies, roles, substepKick, vx, vy);
    addChargePush(bodies, roles, substepKick, vx, vy);
    drift(bodies, HALF_SUBSTEP_SECONDS);
  }
}
