import { advanceBodies, type TickLaw } from '../../../physics/advance.ts';
import { Kind } from './kinds.ts';
import type { Level } from './level.ts';
import type { JunkBodies, Reference } from './state.ts';

/** Suns and planets weigh at least this; their pull is followed in substeps. */
export const HEAVY_MASS = 0.01;

const law: TickLaw = { gravity: 0.5, coulomb: 0.5, heavyMass: HEAVY_MASS };

/** One tick of gravity and charge: the game, its previews and its bot all move bodies with this. */
export function moveBodies(level: Level, bodies: JunkBodies): void {
  law.gravity = level.gravity;
  law.coulomb = level.coulomb;
  advanceBodies(bodies, law);
}

function sumInto(reference: Reference, bodies: JunkBodies, sunsOnly: boolean): void {
  const { count, kind, mass, x, y, vx, vy } = bodies;
  reference.mass = reference.x = reference.y = reference.vx = reference.vy = 0;
  for (let i = 0; i < count; i++) {
    if (sunsOnly && kind[i] !== Kind.sun) continue;
    reference.mass += mass[i];
    reference.x += mass[i] * x[i];
    reference.y += mass[i] * y[i];
    reference.vx += mass[i] * vx[i];
    reference.vy += mass[i] * vy[i];
  }
}

/** Finds the point that orbits, the rim and the belt are measured from. */
export function locateReference(reference: Reference, bodies: JunkBodies): void {
  sumInto(reference, bodies, true);
  if (reference.mass === 0) sumInto(reference, bodies, false);
  reference.x /= reference.mass;
  reference.y /= reference.mass;
  reference.vx /= reference.mass;
  reference.vy /= reference.mass;
}
