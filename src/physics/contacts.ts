import { spend } from '../core/work.ts';
import type { Bodies } from './bodies.ts';
import { withRoom } from './scratch.ts';
import { timeOfContact } from './sweep.ts';
import { SweptGrid } from './swept-grid.ts';

/** With no more seekers than this, a pass over all bodies for each is quicker than a grid. */
const FEW_SEEKERS = 8;
/** The search ends here. Only a heap of hundreds of bodies at one place comes near it. */
const MAX_CONTACTS = 250_000;
const CANDIDATE_WORK = 4;

/**
 * Finds the bodies that touch during a step, at any speed. Call `mark`, move the bodies (adding and
 * removing none), then call `find`. It is scratch space: keep one outside the game's state.
 */
export class ContactFinder {
  /** Contacts are in order of time, then of `a`, then of `b`. */
  count = 0;
  /** The index of the body whose kind lists the other's; the lower index if each lists the other. */
  a = new Int32Array();
  b = new Int32Array();
  /** The fraction of the step at which they first touch: 0 if they started in contact. */
  time = new Float64Array();
  /** Where each body was when marked. */
  fromX = new Float64Array();
  fromY = new Float64Array();
  /** The bodies whose kind lists any other. */
  private seekers = new Int32Array();
  private readonly grid = new SweptGrid();

  mark({ count, x, y }: Bodies): void {
    this.fromX = withRoom(this.fromX, count);
    this.fromY = withRoom(this.fromY, count);
    for (let i = 0; i < count; i++) {
      this.fromX[i] = x[i];
      this.fromY[i] = y[i];
    }
  }

  /** `touches[k]` has bit n set if kind k meets kind n. It is quickest to list a pair on its rarer kind only. */
  find(bodies: Bodies, kind: ArrayLike<number>, touches: ArrayLike<number>): void {
    const { count } = bodies;
    const { grid } = this;
    this.seekers = withRoom(this.seekers, count);
    const { seekers } = this;
    let seekerCount = 0;
    let sought = 0;
    for (let i = 0; i < count; i++) {
      if (!touches[kind[i]]) continue;
      seekers[seekerCount++] = i;
      sought |= touches[kind[i]];
    }
    const few = seekerCount <= FEW_SEEKERS;
    if (!few) grid.fill(bodies, this.fromX, this.fromY, seekers, seekerCount);
    const candidates = few ? seekers : grid.near;
    this.count = 0;
    for (let b = 0; b < count && this.count < MAX_CONTACTS; b++) {
      const bit = 1 << kind[b];
      if (!(sought & bit)) continue;
      const candidateCount = few ? seekerCount : grid.findNear(b);
      spend(CANDIDATE_WORK * candidateCount);
      for (let k = 0; k < candidateCount; k++) {
        const a = candidates[k];
        if (touches[kind[a]] & bit && (a < b || !(touches[kind[b]] & (1 << kind[a]))))
          this.test(bodies, a, b);
      }
    }
    this.sort();
  }

  private test({ x, y, radius }: Bodies, a: number, b: number): void {
    const dx = this.fromX[b] - this.fromX[a];
    const dy = this.fromY[b] - this.fromY[a];
    const time = timeOfContact(dx, dy, x[b] - x[a] - dx, y[b] - y[a] - dy, radius[a] + radius[b]);
    if (time > 1) return;
    const contact = this.count++;
    if (contact === this.a.length) this.grow();
    this.a[contact] = a;
    this.b[contact] = b;
    this.time[contact] = time;
  }

  private grow(): void {
    this.a = withRoom(this.a, this.count);
    this.b = withRoom(this.b, this.count);
    this.time = withRoom(this.time, this.count);
  }

  /** Shell sort, since the built-in sorts cannot order three columns in place. */
  private sort(): void {
    const { count, a, b, time } = this;
    let gap = 1;
    while (3 * gap < count) gap = 3 * gap + 1;
    for (; gap > 0; gap = (gap - 1) / 3) {
      for (let i = gap; i < count; i++) {
        const ownA = a[i];
        const ownB = b[i];
        const ownTime = time[i];
        let at = i;
        for (let j = i - gap; j >= 0 && (time[j] - ownTime || a[j] - ownA || b[j] - ownB) > 0; j -= gap) {
          a[at] = a[j];
          b[at] = b[j];
          time[at] = time[j];
          at = j;
        }
        a[at] = ownA;
        b[at] = ownB;
        time[at] = ownTime;
      }
    }
  }
}
