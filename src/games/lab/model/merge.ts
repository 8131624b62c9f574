import { length, lerp } from '../../../core/geometry.ts';
import { type Bodies, removeBodies } from '../../../physics/bodies.ts';
import { withRoom } from '../../../physics/scratch.ts';
import type { LabEvent } from './state.ts';

/** Body a's part of any change in the pair's relative motion; the rest is b's. One of them must be free. */
export function shareOfChange({ mass, held }: Bodies, a: number, b: number): number {
  if (held[a] || held[b]) return held[b];
  return mass[a] + mass[b] > 0 ? mass[b] / (mass[a] + mass[b]) : 0.5;
}

/** Merges bodies pair by pair, and removes the absorbed ones together, so that indices hold until `finish`. */
export class Merger {
  /** For each absorbed body, one more than the index of the body that took it in; else 0. */
  private absorbedBy = new Int32Array();
  private merged = false;

  /** Keeps mass, charge, momentum, the centre of mass and the area. The pinned or heavier body remains. */
  merge(bodies: Bodies, first: number, second: number, events: LabEvent[]): void {
    const { id, x, y, vx, vy, mass, radius, charge, held } = bodies;
    this.absorbedBy = withRoom(this.absorbedBy, bodies.count);
    const one = this.heirOf(first);
    const other = this.heirOf(second);
    if (one === other || (held[one] && held[other])) return;
    const [a, b] = shareOfChange(bodies, one, other) <= 0.5 ? [one, other] : [other, one];
    const share = shareOfChange(bodies, a, b);
    for (const column of [x, y, vx, vy]) column[a] = lerp(column[a], column[b], share);
    mass[a] += mass[b];
    charge[a] += charge[b];
    radius[a] = length(radius[a], radius[b]);
    this.absorbedBy[b] = a + 1;
    this.merged = true;
    events.push({ type: 'merge', a: id[a], b: id[b] });
  }

  finish(bodies: Bodies): void {
    if (!this.merged) return;
    removeBodies(bodies, this.absorbedBy);
    this.absorbedBy.fill(0);
    this.merged = false;
  }

  private heirOf(body: number): number {
    while (this.absorbedBy[body]) body = this.absorbedBy[body] - 1;
    return body;
  }
}
