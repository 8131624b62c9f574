import type { BodiesView } from '../core/game.ts';
import type { Laws } from '../core/model.ts';
import { mutualEnergy } from './forces.ts';

export interface CentreOfMass {
  mass: number;
  x: number;
  y: number;
  vx: number;
  vy: number;
}

/** Of the positive masses, held ones included. With no mass at all, it rests at the origin. */
export function centreOfMass({ count, x, y, vx, vy, mass }: BodiesView): CentreOfMass {
  const sum = { mass: 0, x: 0, y: 0, vx: 0, vy: 0 };
  for (let i = 0; i < count; i++) {
    if (mass[i] <= 0) continue;
    sum.mass += mass[i];
    sum.x += mass[i] * x[i];
    sum.y += mass[i] * y[i];
    sum.vx += mass[i] * vx[i];
    sum.vy += mass[i] * vy[i];
  }
  const total = sum.mass || 1;
  return { mass: sum.mass, x: sum.x / total, y: sum.y / total, vx: sum.vx / total, vy: sum.vy / total };
}

export interface Totals {
  /** Of the positive masses, held ones included; so are the momenta and the kinetic energy. */
  mass: number;
  kinetic: number;
  /** Gravity and charge between bodies, and uniform gravity measured from the origin. */
  potential: number;
  energy: number;
  momentumX: number;
  momentumY: number;
  /** About the origin. Positive is from x toward y, which is clockwise on screen. */
  angularMomentum: number;
}

/** What the laws conserve, where no held body or wall takes up a part. It costs about one force evaluation. */
export function totals(bodies: BodiesView, laws: Laws): Totals {
  const { count, x, y, vx, vy, held } = bodies;
  let mass = 0;
  let momentumX = 0;
  let momentumY = 0;
  let kinetic = 0;
  let angularMomentum = 0;
  let potential = mutualEnergy(bodies, laws);
  for (let i = 0; i < count; i++) {
    const own = Math.max(0, bodies.mass[i]);
    mass += own;
    momentumX += own * vx[i];
    momentumY += own * vy[i];
    kinetic += (own * (vx[i] * vx[i] + vy[i] * vy[i])) / 2;
    angularMomentum += own * (x[i] * vy[i] - y[i] * vx[i]);
    if (!held[i]) potential -= own * (laws.uniformGravityX * x[i] + laws.uniformGravityY * y[i]);
  }
  return { mass, kinetic, potential, energy: kinetic + potential, momentumX, momentumY, angularMomentum };
}
