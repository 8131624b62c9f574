import type { BodiesView } from '../core/game.ts';
import { createCloud, dropWeightless } from './cloud.ts';
import type { ForceLaw } from './force-law.ts';
import { chargePasses, gatherCharges, gatherMasses } from './gather.ts';
import { sumEnergy } from './multipole/multipole.ts';
import { sumPairEnergy } from './pair-sum.ts';
import { addChargePush, addHeavyPull, addLightPull } from './pulls.ts';
import { assignRoles, createRoles } from './roles.ts';

/** A body this many times heavier than the rest would carry its error to all of them, so it is summed exactly. */
const HEAVY_RATIO = 20;

const roles = createRoles();
const threshold = { heavyMass: 0 };
const cloud = createCloud();

function assignRolesByMass(bodies: BodiesView): void {
  const { count, mass } = bodies;
  let heaviest = 0;
  let rest = 0;
  for (let i = 0; i < count; i++) {
    rest += Math.max(0, Math.min(heaviest, mass[i]));
    heaviest = Math.max(heaviest, mass[i]);
  }
  threshold.heavyMass = (HEAVY_RATIO * rest) / count;
  assignRoles(roles, bodies, threshold);
}

/**
 * Writes every body's acceleration into `ax` and `ay`. Held bodies get 0. Small scenes are summed
 * exactly, and large ones by the multipole method; either way, momentum is conserved to rounding.
 * `coarseness` is as in `Roles`.
 */
export function accelerations(
  bodies: BodiesView,
  law: ForceLaw,
  ax: Float64Array,
  ay: Float64Array,
  coarseness = 0,
): void {
  for (let i = 0; i < bodies.count; i++) {
    ax[i] = 0;
    ay[i] = 0;
  }
  assignRolesByMass(bodies);
  roles.coarseness = coarseness;
  if (law.gravity !== 0) addHeavyPull(bodies, roles, law, ax, ay);
  addLightPull(bodies, roles, law, ax, ay);
  addChargePush(bodies, roles, law, ax, ay);
}

/** The potential energy of gravity and charge between the bodies, whose slope is the force above. */
export function mutualEnergy(bodies: BodiesView, { gravity, coulomb }: ForceLaw): number {
  assignRolesByMass(bodies);
  const { heavyCount } = roles;
  let energy = 0;
  if (gravity !== 0) {
    gatherMasses(cloud, bodies, roles, 0);
    energy -= gravity * sumPairEnergy(cloud.points, 0, heavyCount, 0, bodies.count);
    gatherMasses(cloud, bodies, roles, heavyCount);
    dropWeightless(cloud);
    energy -= gravity * sumEnergy(cloud);
  }
  for (const pass of chargePasses(bodies, roles)) {
    gatherCharges(cloud, bodies, roles, pass);
    energy += pass.times * coulomb * sumEnergy(cloud);
  }
  return energy;
}
