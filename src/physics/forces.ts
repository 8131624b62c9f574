import type { BodiesView } from '../core/game.ts';
import { type ForceLaw, inverseCube, inverseDistance } from './force-law.ts';

/** Writes every body's acceleration into `ax` and `ay`. Held bodies get 0. */
export function accelerations(bodies: BodiesView, law: ForceLaw, ax: Float64Array, ay: Float64Array): void {
  const { count, x, y, mass, radius, charge, held } = bodies;
  ax.fill(0, 0, count);
  ay.fill(0, 0, count);
  for (let i = 0; i < count; i++) {
    for (let j = i + 1; j < count; j++) {
      const dx = x[j] - x[i];
      const dy = y[j] - y[i];
      const falloff = inverseCube(dx * dx + dy * dy, radius[i] + radius[j]);
      const repulsion = law.coulomb * charge[i] * charge[j];
      const onI = (law.gravity * mass[j] - (repulsion && repulsion / mass[i])) * falloff;
      const onJ = (law.gravity * mass[i] - (repulsion && repulsion / mass[j])) * falloff;
      ax[i] += onI * dx;
      ay[i] += onI * dy;
      ax[j] -= onJ * dx;
      ay[j] -= onJ * dy;
    }
    if (held[i]) ax[i] = ay[i] = 0;
  }
}

export function mutualEnergy(bodies: BodiesView, law: ForceLaw): number {
  const { count, x, y, mass, radius, charge } = bodies;
  let energy = 0;
  for (let i = 0; i < count; i++) {
    for (let j = i + 1; j < count; j++) {
      const dx = x[j] - x[i];
      const dy = y[j] - y[i];
      const strength = law.coulomb * charge[i] * charge[j] - law.gravity * mass[i] * mass[j];
      energy += strength * inverseDistance(dx * dx + dy * dy, radius[i] + radius[j]);
    }
  }
  return energy;
}
