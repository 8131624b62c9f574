import { indexOfBody } from '../../core/body-index.ts';
import type { BodiesView } from '../../core/game.ts';
import { centreOfMass, type Totals } from '../../physics/totals.ts';
import type { Instant } from './reference-frame.ts';

export interface Sample extends Instant {
  /** Left out of most samples of a crowd, where it costs as much as a tick. */
  totals?: Totals;
  /** The watched bodies at the time, if some bodies were left out. */
  watched?: string;
}

/** When to sample, and which bodies. Plain data, so that a worker can do it. */
export interface Sampling {
  /** The number of ticks between samples. */
  stride: number;
  /** How many of the lowest ids. */
  leading: number;
  /** The ids of any others, ascending. */
  watched: readonly number[];
}

export function takeSample(bodies: BodiesView, time: number, { leading, watched }: Sampling): Sample {
  const indices = Array.from({ length: Math.min(bodies.count, leading) }, (_, i) => i);
  for (const id of watched) {
    const index = indexOfBody(bodies, id);
    if (index >= leading) indices.push(index);
  }
  const pick = (column: ArrayLike<number>): number[] => indices.map((i) => column[i]);
  return {
    time,
    count: indices.length,
    id: pick(bodies.id),
    x: pick(bodies.x),
    y: pick(bodies.y),
    vx: pick(bodies.vx),
    vy: pick(bodies.vy),
    mass: pick(bodies.mass),
    centre: centreOfMass(bodies),
    watched: indices.length < bodies.count ? watched.join() : undefined,
  };
}
