import { indexOfBody } from '../../core/body-index.ts';
import type { BodiesView } from '../../core/game.ts';
import type { GameModel, Laws } from '../../core/model.ts';
import { centreOfMass, type Totals, totals } from '../../physics/totals.ts';
import type { ShownRun } from '../field/playfield.ts';
import type { Instant } from './reference-frame.ts';

/** Above this many bodies a tick is too slow to run twice, so the past is only what was seen. */
export const CROWD_BODIES = 1000;
/** A crowd's potential energy costs about as much as a tick, so it takes at most this share of the time. */
const POTENTIAL_SHARE = 0.02;
const NO_FORCES: Laws = { gravity: 0, coulomb: 0, uniformGravityX: 0, uniformGravityY: 0 };

export interface Sample extends Instant {
  /** In most samples of a crowd, the potential and the total energy are NaN. */
  totals?: Totals;
  /** The watched bodies at the time, if some bodies were left out. */
  watched?: string;
}

/** When to sample, and which bodies. Plain data, so that a worker can do it. */
export interface Sampling {
  /** The number of ticks from one slot to the next. */
  stride: number;
  /** How many slots are kept for each doubling of their age. */
  density: number;
  /** How many of the lowest ids. */
  leading: number;
  /** The ids of any others, ascending. */
  watched: readonly number[];
}

/** The totals that take only one pass over the bodies. */
export function quickTotals(bodies: BodiesView): Totals {
  return { ...totals(bodies, NO_FORCES), potential: Number.NaN, energy: Number.NaN };
}

/** Takes samples of a run, on the page or in a worker. */
export class Sampler {
  private readonly model: GameModel;
  private readonly run: ShownRun;
  private potentialDueMs = 0;

  constructor(model: GameModel, run: ShownRun) {
    this.model = model;
    this.run = run;
  }

  /** The run's present tick. `whole` asks for every total, whatever it costs. */
  take({ leading, watched }: Sampling, whole = false): Sample {
    const { game, level, state, tick } = this.run;
    const bodies = game.bodies(state);
    const indices = Array.from({ length: Math.min(bodies.count, leading) }, (_, i) => i);
    for (const id of watched) {
      const index = indexOfBody(bodies, id);
      if (index >= leading) indices.push(index);
    }
    const pick = (column: ArrayLike<number>): number[] => indices.map((i) => column[i]);
    return {
      time: tick * game.secondsPerTick(level),
      count: indices.length,
      id: pick(bodies.id),
      x: pick(bodies.x),
      y: pick(bodies.y),
      vx: pick(bodies.vx),
      vy: pick(bodies.vy),
      mass: pick(bodies.mass),
      centre: centreOfMass(bodies),
      watched: indices.length < bodies.count ? watched.join() : undefined,
      totals: this.totalsOf(bodies, whole),
    };
  }

  private totalsOf(bodies: BodiesView, whole: boolean): Totals {
    const laws = this.model.laws(this.run.level, this.run.state);
    if (bodies.count <= CROWD_BODIES) return totals(bodies, laws);
    const startMs = performance.now();
    if (!whole && startMs < this.potentialDueMs) return quickTotals(bodies);
    const sum = totals(bodies, laws);
    this.potentialDueMs = startMs + (performance.now() - startMs) / POTENTIAL_SHARE;
    return sum;
  }
}
