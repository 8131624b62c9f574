import { clamp, distance, lerp, type Point } from '../../../core/geometry.ts';

/** A creeping finger moves the aim this share as far, which is the fine adjustment. */
const FINE_GAIN = 0.3;
const FINE_PX_PER_TICK = 1.5;
const COARSE_PX_PER_TICK = 7;
/** A finger rolls as it lifts. Movement this small and this late is not meant. */
const ROLL_PX = 8;
const ROLL_TICKS = 4;

/** Turns a finger's drag, given once a tick in CSS pixels, into the point that it aims at. */
export class Finger {
  private readonly recent: { finger: Point; aim: Point }[];

  constructor({ x, y }: Point) {
    this.recent = [{ finger: { x, y }, aim: { x, y } }];
  }

  dragTo({ x, y }: Point): Point {
    const last = this.recent[this.recent.length - 1];
    const haste =
      (distance(last.finger, { x, y }) - FINE_PX_PER_TICK) / (COARSE_PX_PER_TICK - FINE_PX_PER_TICK);
    const fine = {
      x: last.aim.x + (x - last.finger.x) * FINE_GAIN,
      y: last.aim.y + (y - last.finger.y) * FINE_GAIN,
    };
    // A quick move brings the aim back under the finger.
    const catchUp = clamp(haste, 0, 1);
    const aim = { x: lerp(fine.x, x, catchUp), y: lerp(fine.y, y, catchUp) };
    if (this.recent.push({ finger: { x, y }, aim }) > ROLL_TICKS) this.recent.shift();
    return aim;
  }

  liftAt(point: Point): Point {
    const [settled] = this.recent;
    return distance(settled.finger, point) < ROLL_PX ? settled.aim : this.dragTo(point);
  }
}
