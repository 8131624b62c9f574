import { followConics } from '../../../physics/kepler.ts';
import { between, type Waypoint } from '../tracks.ts';

/** A moment at which two bodies stopped closing in. */
export interface Approach {
  time: number;
  distance: number;
  speed: number;
}

const BISECTIONS = 40;
/** On a circle, the distance changes only by rounding, which is less than this share of the speed. */
const ROUNDING = 1e-7;

function opening({ x, y, vx, vy }: Waypoint): number {
  return x * vx + y * vy;
}

function isClosing(at: Waypoint): boolean {
  const rate = opening(at);
  return (
    rate < 0 && rate * rate > ROUNDING ** 2 * (at.x * at.x + at.y * at.y) * (at.vx * at.vx + at.vy * at.vy)
  );
}

/** Where the two would be if nothing but their own pull acted. */
function unperturbed({ x, y, vx, vy, time: from }: Waypoint, pull: number, time: number): Waypoint {
  const span = time - from;
  if (pull <= 0 || span <= 0) return { x: x + vx * span, y: y + vy * span, vx, vy, time };
  const conic = Float64Array.of(x, y, vx, vy, pull);
  followConics(conic, 0, 1, span);
  return { x: conic[0], y: conic[1], vx: conic[2], vy: conic[3], time };
}

function sum(a: Waypoint, b: Waypoint, sign: number): Waypoint {
  return {
    x: a.x + sign * b.x,
    y: a.y + sign * b.y,
    vx: a.vx + sign * b.vx,
    vy: a.vy + sign * b.vy,
    time: a.time,
  };
}

/** A change of velocity above this share of the speed, in one step, is a burn or a bounce. */
const SUDDEN = 0.2;

/** How far, and how fast, a sudden change has taken the pair off its way. `miss` is that at the end of the step. */
function afterKick(miss: Waypoint, time: number): Waypoint {
  const { x, y, vx, vy } = miss;
  const kickTime = miss.time - (x * vx + y * vy) / (vx * vx + vy * vy);
  if (time < kickTime) return { x: 0, y: 0, vx: 0, vy: 0, time };
  return { x: x - vx * (miss.time - time), y: y - vy * (miss.time - time), vx, vy, time };
}

/**
 * The closest approach within one step, from one body's motion relative to the other at its two ends. A whole
 * swing-by can fit in a step, so the way between them is the pair's own conic plus a cubic for all else.
 */
export function approachBetween(before: Waypoint, after: Waypoint, pull: number): Approach | undefined {
  if (!isClosing(before) || isClosing(after)) return undefined;
  const none = sum(before, before, -1);
  const missBy = (tried: number): Waypoint => sum(after, unperturbed(before, tried, after.time), -1);
  const size = ({ x, y }: Waypoint): number => Math.hypot(x, y);
  // Bodies that bounce or pass through each other follow no conic.
  const used = size(missBy(pull)) < size(missBy(0)) ? pull : 0;
  const miss = missBy(used);
  const speedOf = ({ vx, vy }: Waypoint): number => Math.hypot(vx, vy);
  const isSudden = speedOf(miss) > SUDDEN * Math.max(speedOf(before), speedOf(after));
  const at = (time: number): Waypoint =>
    sum(unperturbed(before, used, time), isSudden ? afterKick(miss, time) : between(none, miss, time), 1);
  let [low, high] = [before.time, after.time];
  for (let i = 0; i < BISECTIONS; i++) {
    const middle = (low + high) / 2;
    if (isClosing(at(middle))) low = middle;
    else high = middle;
  }
  // The speed is that of arrival, before any burn or bounce.
  const nearest = at(low);
  return { time: low, distance: Math.min(size(nearest), size(before), size(after)), speed: speedOf(nearest) };
}
