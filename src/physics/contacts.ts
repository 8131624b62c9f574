import type { Bodies } from './bodies.ts';
import { withRoom } from './scratch.ts';
import { timeOfContact } from './sweep.ts';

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
    const { count, x, y, radius } = bodies;
    const { fromX, fromY } = this;
    this.count = 0;
    for (let a = 0; a < count; a++) {
      const wanted = touches[kind[a]];
      if (!wanted) continue;
      for (let b = 0; b < count; b++) {
        if (!(wanted & (1 << kind[b])) || (b <= a && touches[kind[b]] & (1 << kind[a]))) continue;
        const dx = fromX[b] - fromX[a];
        const dy = fromY[b] - fromY[a];
        const time = timeOfContact(dx, dy, x[b] - x[a] - dx, y[b] - y[a] - dy, radius[a] + radius[b]);
        if (time > 1) continue;
        let at = this.count++;
        this.a = withRoom(this.a, this.count);
        this.b = withRoom(this.b, this.count);
        this.time = withRoom(this.time, this.count);
        for (; at > 0 && this.time[at - 1] > time; at--) {
          this.a[at] = this.a[at - 1];
          this.b[at] = this.b[at - 1];
          this.time[at] = this.time[at - 1];
        }
        this.a[at] = a;
        this.b[at] = b;
        this.time[at] = time;
      }
    }
  }
}
