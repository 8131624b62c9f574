import type { BodiesView } from '../core/game.ts';

export interface ForceLaw {
  /** Newton's G. */
  gravity: number;
  /** Coulomb's k. */
  coulomb: number;
}

/** Even points have this much contact, so that no force can overflow or divide by zero. */
export const LEAST_CONTACT = 1e-30;

/** `inverseCube` for a contact that already holds `LEAST_CONTACT`, which a hot loop adds once. */
export function paddedInverseCube(distanceSquared: number, contact: number): number {
  const reachSquared = Math.max(distanceSquared, contact * contact);
  // The root and the division are both slow; written so, neither waits for the other.
  return Math.sqrt(reachSquared) * (1 / (reachSquared * reachSquared));
}

/**
 * 1 / max(distance, contact)³: inverse-square outside contact, falling to zero inside it.
 * Body j accelerates body i by (G·mj − k·qi·qj/mi) times this times the vector from i to j.
 */
export function inverseCube(distanceSquared: number, contact: number): number {
  return paddedInverseCube(distanceSquared, contact + LEAST_CONTACT);
}

/** The potential that goes with `inverseCube`: 1 / distance outside contact, and a parabola inside it. */
export function inverseDistance(distanceSquared: number, contact: number): number {
  const depth = Math.max(0, contact * contact - distanceSquared);
  return (distanceSquared + 1.5 * depth) * inverseCube(distanceSquared, contact);
}

/** G·mj − k·qi·qj/mi: how strongly body i is drawn toward body j. A massless body has no charge. */
export function attraction(bodies: BodiesView, law: ForceLaw, i: number, j: number): number {
  const { mass, charge, held } = bodies;
  if (held[i]) return 0;
  const charges = charge[i] * charge[j];
  const repulsion = charges !== 0 && mass[i] !== 0 && mass[j] !== 0 ? (law.coulomb * charges) / mass[i] : 0;
  return law.gravity * mass[j] - repulsion;
}
