import { spend } from '../core/work.ts';
import type { Group } from './group.ts';
import { withRoom } from './scratch.ts';
import { timeOfContact } from './sweep.ts';
import { SweptGrid } from './swept-grid.ts';
import { Vectors } from './vectors.ts';

/** With no more seekers than this, a pass over all bodies for each is quicker than a grid. */
const FEW_SEEKERS = 12;
const WORK = { body: 40, candidate: 3 };

const grid = new SweptGrid();
const end = new Vectors();
let seekers = new Int32Array();
let isSeeker = new Uint8Array();

/** The pairs of a group that come near each other. Two tracers, or two held bodies, are no pair. */
export class NearPairs {
  count = 0;
  /** `a` is the lower index. */
  a = new Int32Array();
  b = new Int32Array();

  /**
   * Lists the pairs whose discs of radius `reach` meet as they move straight on for `time`, or along
   * the chords of their parabolas if `accelerated`. Returns false if it stopped after `most` pairs.
   */
  find(group: Group, reach: Float64Array, time: number, most: number, accelerated = false): boolean {
    const { count, sources, x, y, vx, vy, ax, ay, held, gone } = group;
    const { x: endX, y: endY } = end.makeRoom(count);
    seekers = withRoom(seekers, count);
    isSeeker = withRoom(isSeeker, count);
    let tracersSeek = false;
    for (let i = 0; i < count; i++) {
      endX[i] = x[i] + (accelerated ? vx[i] + (ax[i] * time) / 2 : vx[i]) * time;
      endY[i] = y[i] + (accelerated ? vy[i] + (ay[i] * time) / 2 : vy[i]) * time;
      tracersSeek ||= i >= sources && reach[i] > 0;
    }
    let seekerCount = 0;
    for (let i = 0; i < count; i++) {
      isSeeker[i] = +(i < sources && !gone[i] && (tracersSeek || reach[i] > 0));
      if (isSeeker[i]) seekers[seekerCount++] = i;
    }
    const few = seekerCount <= FEW_SEEKERS;
    if (!few) {
      spend(WORK.body * count);
      grid.fill({ count, x: endX, y: endY, radius: reach }, x, y, seekers, seekerCount);
    }
    const candidates = few ? seekers : grid.near;
    this.count = 0;
    for (let b = 0; b < count; b++) {
      if (gone[b]) continue;
      const candidateCount = few ? seekerCount : grid.findNear(b);
      spend(WORK.candidate * candidateCount);
      for (let k = 0; k < candidateCount; k++) {
        const a = candidates[k];
        if ((isSeeker[b] && a >= b) || (held[a] && held[b])) continue;
        const dx = x[b] - x[a];
        const dy = y[b] - y[a];
        const moveX = endX[b] - endX[a] - dx;
        const moveY = endY[b] - endY[a] - dy;
        if (timeOfContact(dx, dy, moveX, moveY, reach[a] + reach[b]) <= 1) this.add(a, b);
      }
      if (this.count > most) return false;
    }
    return true;
  }

  add(one: number, other: number): void {
    const pair = this.count++;
    if (pair === this.a.length) {
      this.a = withRoom(this.a, this.count);
      this.b = withRoom(this.b, this.count);
    }
    this.a[pair] = Math.min(one, other);
    this.b[pair] = Math.max(one, other);
  }
}

/** Memory for pairs stays in step with the bodies, yet a thousand bodies may all touch. */
export function mostPairs({ count }: Group): number {
  return 600_000 + 32 * count;
}
