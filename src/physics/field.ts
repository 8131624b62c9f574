import type { BodiesView } from '../core/game.ts';
import type { Point } from '../core/geometry.ts';
import type { Laws } from '../core/model.ts';
import { inverseCube, inverseDistance } from './force-law.ts';

export interface FieldSample extends Point {
  potential: number;
}

function sourcesAt(bodies: BodiesView, weights: ArrayLike<number>, scale: number, at: Point): FieldSample {
  const { count, x, y, radius } = bodies;
  let fieldX = 0;
  let fieldY = 0;
  let potential = 0;
  for (let i = 0; i < count; i++) {
    if (weights[i] === 0) continue;
    const dx = x[i] - at.x;
    const dy = y[i] - at.y;
    const pull = weights[i] * inverseCube(dx * dx + dy * dy, radius[i]);
    fieldX += pull * dx;
    fieldY += pull * dy;
    potential -= weights[i] * inverseDistance(dx * dx + dy * dy, radius[i]);
  }
  return { x: scale * fieldX, y: scale * fieldY, potential: scale * potential };
}

/** The acceleration and the potential energy per unit mass of a point placed here. One pass over the bodies. */
export function gravityAt(bodies: BodiesView, laws: Laws, at: Point): FieldSample {
  const field = sourcesAt(bodies, bodies.mass, laws.gravity, at);
  field.x += laws.uniformGravityX;
  field.y += laws.uniformGravityY;
  field.potential -= laws.uniformGravityX * at.x + laws.uniformGravityY * at.y;
  return field;
}

/** The force and the potential energy per unit charge of a point placed here. */
export function electricFieldAt(bodies: BodiesView, laws: Laws, at: Point): FieldSample {
  return sourcesAt(bodies, bodies.charge, -laws.coulomb, at);
}
