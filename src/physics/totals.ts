import type { BodiesView } from '../core/game.ts';
import type { Laws } from '../core/model.ts';
import { mutualEnergy } from './forces.ts';

export interface Totals {
  /** Of the positive masses, held ones included; so is the centre of mass. */
  mass: number;
  centreX: number;
  centreY: number;
  centreVx: number;
  centreVy: number;
  kinetic: number;
  /** Gravity and charge between bodies, and uniform gravity measured from the origin. */
  potential: number;
  energy: number;
  momentumX: number;
  momentumY: number;
  /** About the origin. Positive is from x toward y, which is clockwise on screen. */
  angularMomentum: number;
}

/** What the laws conserve, where no held body or wall takes up a part. */
export function totals(bodies: BodiesView, laws: Laws): Totals {
  const { count, x, y, vx, vy, held } = bodies;
  let mass = 0;
  let momentX = 0;
  let momentY = 0;
  let momentumX = 0;
  let momentumY = 0;
  let kinetic = 0;
  let angularMomentum = 0;
  let potential = mutualEnergy(bodies, laws);
  for (let i = 0; i < count; i++) {
    const own = Math.max(0, bodies.mass[i]);
    mass += own;
    momentX += own * x[i];
    momentY += own * y[i];
    momentumX += own * vx[i];
    momentumY += own * vy[i];
    kinetic += (own * (vx[i] * vx[i] + vy[i] * vy[i])) / 2;
    angularMomentum += own * (x[i] * vy[i] - y[i] * vx[i]);
    if (!held[i]) potential -= own * (laws.uniformGravityX * x[i] + laws.uniformGravityY * y[i]);
  }
  const perMass = mass > 0 ? 1 / mass : 0;
  return {
    mass,
    centreX: momentX * perMass,
    centreY: momentY * perMass,
    centreVx: momentumX * perMass,
    centreVy: momentumY * perMass,
    kinetic,
    potential,
    energy: kinetic + potential,
    momentumX,
    momentumY,
    angularMomentum,
  };
}
