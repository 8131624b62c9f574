import { SECONDS_PER_TICK } from '../core/game.ts';
import type { Bodies } from './bodies.ts';
import { drift } from './drift.ts';
import type { ForceLaw } from './force-law.ts';
import { addChargePush, addHeavyPull, addLightPull } from './pulls.ts';
import { allowedCoarseness, assignRoles, COARSEST, createRoles } from './roles.ts';

export interface TickLaw extends ForceLaw {
  /** The pull of bodies with at least this mass is followed in substeps. */
  heavyMass: number;
}

const SUBSTEPS = 4;
const SUBSTEP_SECONDS = SECONDS_PER_TICK / SUBSTEPS;
const HALF_SUBSTEP_SECONDS = SUBSTEP_SECONDS / 2;
/** More bodies than this, far outpulled by their sun, get their pull on each other once in so many ticks. */
export const SWARM = { bodies: 3000, ticks: 3 };

const roles = createRoles();
const substepKick: ForceLaw = { gravity: 0.5, coulomb: 0.5 };
const lightKick: ForceLaw = { gravity: 0.5, coulomb: 0.5 };

/**
 * Moves bodies on by one tick of a game: leapfrog substeps under the heavy bodies' gravity and the
 * charges, with the light bodies' gravity on each other as one kick half way through the ticks that
 * it stands for. It keeps nothing between calls, so bodies may come and go freely. Held bodies coast.
 */
export function advanceBodies(bodies: Bodies, law: TickLaw, tick: number): void {
  const { vx, vy } = bodies;
  assignRoles(roles, bodies, law);
  roles.coarseness = allowedCoarseness(bodies, roles);
  const lightTicks = bodies.count > SWARM.bodies && roles.coarseness === COARSEST ? SWARM.ticks : 1;
  const lightIsDue = tick % lightTicks === lightTicks >> 1;
  lightKick.gravity = law.gravity * SECONDS_PER_TICK * lightTicks;
  substepKick.gravity = law.gravity * SUBSTEP_SECONDS;
  substepKick.coulomb = law.coulomb * SUBSTEP_SECONDS;
  drift(bodies, HALF_SUBSTEP_SECONDS);
  for (let substep = 1; substep <= SUBSTEPS; substep++) {
    addHeavyPull(bodies, roles, substepKick, vx, vy);
    addChargePush(bodies, roles, substepKick, vx, vy);
    if (lightIsDue && substep === SUBSTEPS / 2) {
      drift(bodies, HALF_SUBSTEP_SECONDS);
      addLightPull(bodies, roles, lightKick, vx, vy);
      drift(bodies, HALF_SUBSTEP_SECONDS);
    } else if (substep < SUBSTEPS) drift(bodies, SUBSTEP_SECONDS);
  }
  drift(bodies, HALF_SUBSTEP_SECONDS);
}
