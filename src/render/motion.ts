import { indexOfBody } from '../core/body-index.ts';
import type { BodiesView } from '../core/game.ts';
import type { Point } from '../core/geometry.ts';

const NO_BODIES: Pick<BodiesView, 'count' | 'id'> = { count: 0, id: [] };

/** Positions between the last two ticks, so that movement is smooth at any frame rate or game speed. */
export class Motion {
  /** By index, as in the `BodiesView` last blended. */
  x = new Float64Array();
  y = new Float64Array();
  /** How far the picture is from the earlier tick (0) to the latest (1). */
  fraction = 1;
  private shown = NO_BODIES;
  private before = { count: 0, id: new Int32Array(), x: new Float64Array(), y: new Float64Array() };

  /** Notes where the bodies are, just before a tick moves them. */
  remember(bodies: BodiesView): void {
    if (this.before.id.length < bodies.count) {
      const room = 2 * bodies.count;
      this.before = {
        count: 0,
        id: new Int32Array(room),
        x: new Float64Array(room),
        y: new Float64Array(room),
      };
    }
    const { before } = this;
    before.count = bodies.count;
    for (let i = 0; i < bodies.count; i++) {
      before.id[i] = bodies.id[i];
      before.x[i] = bodies.x[i];
      before.y[i] = bodies.y[i];
    }
  }

  forget(): void {
    this.before.count = 0;
  }

  blend(bodies: BodiesView, fraction: number, secondsPerTick: number): void {
    if (this.x.length < bodies.count) {
      this.x = new Float64Array(2 * bodies.count);
      this.y = new Float64Array(2 * bodies.count);
    }
    const { before } = this;
    this.shown = bodies;
    this.fraction = fraction;
    for (let i = 0, old = 0; i < bodies.count; i++) {
      while (old < before.count && before.id[old] < bodies.id[i]) old++;
      const known = old < before.count && before.id[old] === bodies.id[i];
      const dx = known ? bodies.x[i] - before.x[old] : 0;
      const dy = known ? bodies.y[i] - before.y[old] : 0;
      // A body that moved much farther than its speed allows was put there, and must not be seen sliding.
      const reach = 4 * (Math.abs(bodies.vx[i]) + Math.abs(bodies.vy[i])) * secondsPerTick + bodies.radius[i];
      const back = Math.abs(dx) + Math.abs(dy) > reach ? 0 : 1 - fraction;
      this.x[i] = bodies.x[i] - dx * back;
      this.y[i] = bodies.y[i] - dy * back;
    }
  }

  /** Where to draw the body with this id, if it exists. */
  at(id: number): Point | undefined {
    const index = indexOfBody(this.shown, id);
    return index < 0 ? undefined : { x: this.x[index], y: this.y[index] };
  }
}
