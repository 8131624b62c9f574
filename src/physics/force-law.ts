export interface ForceLaw {
  /** Newton's G. */
  gravity: number;
  /** Coulomb's k. */
  coulomb: number;
}

/**
 * 1 / max(distance, contact)³: inverse-square outside contact, falling to zero inside it.
 * Body j accelerates body i by (G·mj − k·qi·qj/mi) times this times the vector from i to j.
 */
export function inverseCube(distanceSquared: number, contact: number): number {
  const reachSquared = Math.max(distanceSquared, contact * contact);
  return reachSquared > 0 ? 1 / (reachSquared * Math.sqrt(reachSquared)) : 0;
}
