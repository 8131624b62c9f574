import { advanceBodies, type TickLaw } from '../../../physics/advance.ts';
import { Kind } from './kinds.ts';
import type { Level } from './level.ts';
import type { JunkBodies, Reference } from './state.ts';

/** Suns and planets weigh at least this; their pull is followed in substeps. */
export const HEAVY_MASS = 0.01;

const law: TickLaw = { gravity: 0.5, coulomb: 0.5, heavyMass: HEAVY_MASS };

/** One tick of gravity and charge: the game, its previews and its bot all move bodies with this. */
export function moveBodies(level: Level, bodies: JunkBodies, tick: number): void {
  law.gravity = level.gravity;
  law.coulomb = level.coulomb;
  advanceBodies(bodies, law, tick);
}

/** Finds the point that orbits, the rim and the belt are measured from. */
export function locateReference(reference: Reference, bodies: JunkBodies): void {
  const { count, kind, mass, x, y, vx, vy } = bodies;
  // Suns are never removed, so none lingers in the column past `count`.
  const hasSun = kind.includes(Kind.sun);
  let total = 0;
  let sumX = 0;
  let sumY = 0;
  let sumVx = 0;
  let sumVy = 0;
  for (let i = 0; i < count; i++) {
    if (hasSun && kind[i] !== Kind.sun) continue;
    total += mass[i];
    sumX += mass[i] * x[i];
    sumY += mass[i] * y[i];
    sumVx += mass[i] * vx[i];
    sumVy += mass[i] * vy[i];
  }
  reference.mass = total;
  reference.x = sumX / total;
  reference.y = sumY / total;
  reference.vx = sumVx / total;
  reference.vy = sumVy / total;
}
