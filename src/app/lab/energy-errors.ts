import type { BodiesView } from '../../core/game.ts';
import type { Laws } from '../../core/model.ts';
import { gravityAt } from '../../physics/field.ts';
import { totals } from '../../physics/totals.ts';

const MOST_ERRORS = 1200;

/** The largest relative error in energy so far, at every `stride` ticks from 0. */
export interface ErrorLog {
  errors: number[];
  stride: number;
}

/** The total energy and the size of its parts. Bodies without mass count per unit mass, where they are all that moves. */
function energyOf(bodies: BodiesView, laws: Laws, perMass: boolean): { total: number; size: number } {
  let { kinetic, potential } = perMass ? { kinetic: 0, potential: 0 } : totals(bodies, laws);
  for (let i = 0; perMass && i < bodies.count; i++) {
    if (bodies.mass[i] !== 0 || bodies.held[i]) continue;
    kinetic += (bodies.vx[i] ** 2 + bodies.vy[i] ** 2) / 2;
    potential += gravityAt(bodies, laws, { x: bodies.x[i], y: bodies.y[i] }).potential;
  }
  return { total: kinetic + potential, size: kinetic + Math.abs(potential) };
}

/** Follows how far a run's energy strays from that of its start. */
export class EnergyErrors {
  log: ErrorLog = { errors: [0], stride: 1 };
  private readonly laws: Laws;
  private readonly perMass: boolean;
  private readonly start: { total: number; size: number };
  private worst = 0;

  constructor(bodies: BodiesView, laws: Laws) {
    const hasMassless = Array.from(
      { length: bodies.count },
      (_, i) => bodies.mass[i] === 0 && !bodies.held[i],
    ).includes(true);
    this.laws = laws;
    this.perMass = hasMassless && energyOf(bodies, laws, false).size === 0;
    this.start = energyOf(bodies, laws, this.perMass);
  }

  /** Call once for each tick, in order. */
  note(tick: number, bodies: BodiesView): void {
    const { errors, stride } = this.log;
    const { total, size } = energyOf(bodies, this.laws, this.perMass);
    this.worst = Math.max(this.worst, Math.abs(total - this.start.total) / (this.start.size || size || 1));
    if (tick % stride !== 0 || errors.push(this.worst) <= MOST_ERRORS) return;
    this.log = { errors: errors.filter((_, i) => i % 2 === 0), stride: 2 * stride };
  }
}
