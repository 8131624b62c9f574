import { SECONDS_PER_TICK } from '../../../../core/game.ts';
import type { Solid } from './solid.ts';

/** More than half of the gap at which solids count as touching. */
const MARGIN_PX = 1;

/** A circle round all that each solid can touch in this tick. A typed array turns most pairs away far sooner than solids do. */
export class Reaches {
  private circles = new Float64Array(0);

  set(index: number, { x, y, vx, vy, spin, radius }: Solid): void {
    if (3 * index >= this.circles.length) {
      const grown = new Float64Array(6 * (index + 1));
      grown.set(this.circles);
      this.circles = grown;
    }
    const stride = (Math.abs(vx) + Math.abs(vy) + Math.abs(spin) * radius) * SECONDS_PER_TICK;
    this.circles[3 * index] = x;
    this.circles[3 * index + 1] = y;
    this.circles[3 * index + 2] = radius + stride + MARGIN_PX;
  }

  /** The first index from `from` whose circle overlaps that of `index`, or else `end`. */
  nextNear(index: number, from: number, end: number): number {
    const { circles } = this;
    const x = circles[3 * index];
    const y = circles[3 * index + 1];
    const reach = circles[3 * index + 2];
    for (let other = from; other < end; other++) {
      const dx = circles[3 * other] - x;
      const dy = circles[3 * other + 1] - y;
      const far = circles[3 * other + 2] + reach;
      if (dx * dx + dy * dy <= far * far) return other;
    }
    return end;
  }
}
