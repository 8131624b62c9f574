import type { BodiesView } from '../core/game.ts';
import { attraction, type ForceLaw } from './force-law.ts';
import { withRoom } from './scratch.ts';

/** The pairs of a small scene in which at least one body accelerates the other. It is scratch space. */
export class PairTable {
  count = 0;
  a = new Int32Array();
  b = new Int32Array();
  /** From a to b. */
  dx = new Float64Array();
  dy = new Float64Array();
  contact = new Float64Array();
  /** How strongly each is drawn toward the other. */
  onA = new Float64Array();
  onB = new Float64Array();
  /** How long the pair's force takes to change: the shorter of its passing and its falling time. */
  time = new Float64Array();
  /** The pair with the shortest time, or -1 if there is no pair. */
  quickest = -1;

  fill(bodies: BodiesView, law: ForceLaw): void {
    const { count, x, y, vx, vy, radius } = bodies;
    this.makeRoom((count * (count - 1)) / 2);
    this.count = 0;
    this.quickest = -1;
    for (let a = 0; a < count; a++) {
      for (let b = a + 1; b < count; b++) {
        const onA = attraction(bodies, law, a, b);
        const onB = attraction(bodies, law, b, a);
        if (onA === 0 && onB === 0) continue;
        const dx = x[b] - x[a];
        const dy = y[b] - y[a];
        const dvx = vx[b] - vx[a];
        const dvy = vy[b] - vy[a];
        const contact = radius[a] + radius[b];
        const reach = Math.max(Math.sqrt(dx * dx + dy * dy), contact);
        const speedSquared = Math.max(dvx * dvx + dvy * dvy, (Math.abs(onA) + Math.abs(onB)) / reach);
        const pair = this.count++;
        this.a[pair] = a;
        this.b[pair] = b;
        this.dx[pair] = dx;
        this.dy[pair] = dy;
        this.contact[pair] = contact;
        this.onA[pair] = onA;
        this.onB[pair] = onB;
        this.time[pair] = reach / Math.sqrt(speedSquared);
        if (pair === 0 || this.time[pair] < this.time[this.quickest]) this.quickest = pair;
      }
    }
  }

  get shortestTime(): number {
    return this.quickest < 0 ? Infinity : this.time[this.quickest];
  }

  private makeRoom(pairs: number): void {
    if (pairs <= this.a.length) return;
    for (const name of ['a', 'b'] as const) this[name] = withRoom(this[name], pairs);
    for (const name of ['dx', 'dy', 'contact', 'onA', 'onB', 'time'] as const) {
      this[name] = withRoom(this[name], pairs);
    }
  }
}
