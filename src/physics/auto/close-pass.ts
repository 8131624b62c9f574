import { length } from '../../core/geometry.ts';
import { merge } from '../collisions/merge.ts';
import { attraction, inverseCube } from '../force-law.ts';
import { difference, type Group } from '../group.ts';
import type { Rules, World } from '../world.ts';
import type { Care } from './care.ts';
import { moveAsOne } from './pair-as-one.ts';

// Two bodies that all but meet move so fast at their closest that rounding alone would spoil their
// energy. Nothing else matters to them for so short a time, so they are carried past on an exact conic.

/** The pass counts as close once they will come this many times closer than they are. */
const DEPTH = 30;
/** All other forces part the two by less than this part of their own pull. */
const ISOLATION = 1e-11;
/** Others are so far that to them the two are one body, and pass so slowly that this stays true. */
const NEAREST_OTHER = 1e4;
/** An aim truer than this part of the two's starting distances from the origin is head-on, to rounding. */
const HEAD_ON = 4e-15;
/** Head-on points this near, by the same measure, merge whatever else is happening. */
const MET = 1e-9;

function isIsolated(
  group: Group,
  rules: Rules,
  a: number,
  b: number,
  distance: number,
  time: number,
): boolean {
  const { count, x, y, xLow, yLow, vx, vy, radius, held, gone } = group;
  let partingX = (held[a] - held[b]) * rules.uniformGravityX;
  let partingY = (held[a] - held[b]) * rules.uniformGravityY;
  for (let other = 0; other < (b < group.sources ? count : group.sources); other++) {
    if (other === a || other === b || gone[other]) continue;
    for (const [body, sign] of [
      [a, -1],
      [b, 1],
    ]) {
      const dx = difference(x, xLow, body, other);
      const dy = difference(y, yLow, body, other);
      const contact = radius[body] + radius[other];
      const passing = length(vx[other] - vx[a], vy[other] - vy[a]) * time;
      if (length(dx, dy) < NEAREST_OTHER * distance + passing) return false;
      const pull = sign * attraction(group, rules, body, other) * inverseCube(dx * dx + dy * dy, contact);
      partingX += pull * dx;
      partingY += pull * dy;
    }
  }
  return (
    length(partingX, partingY) * distance * distance <
    ISOLATION * (attraction(group, rules, a, b) + attraction(group, rules, b, a))
  );
}

/** Takes in every other point at the same place too, or a heap of them would cost a survey each. */
function mergeWithCoincident(group: Group, world: World, a: number, b: number): void {
  const { count, sources, x, y, xLow, yLow, radius, held, gone } = group;
  const { rules } = world;
  merge(group, world, a, b);
  let heir = gone[a] ? b : a;
  for (let other = 0; other < count && heir < sources; other++) {
    if (other === heir || held[other] || radius[other] > 0) continue;
    if (difference(x, xLow, heir, other) !== 0 || difference(y, yLow, heir, other) !== 0) continue;
    if (attraction(group, rules, other, heir) <= 0) continue;
    merge(group, world, heir, other);
    if (gone[heir]) heir = other;
  }
}

/**
 * If the two are about to pass very close, takes them past; if they are points about to meet head-on,
 * merges them, since their force has no limit. Returns the time taken, or -1 if neither is so.
 */
export function takeClosePass(
  group: Group,
  world: World,
  a: number,
  b: number,
  left: number,
  care: Care,
  moveOn: (time: number) => void,
): number {
  const { x, y, xLow, yLow, vx, vy, radius, startDistance } = group;
  const { rules } = world;
  const dx = difference(x, xLow, a, b);
  const dy = difference(y, yLow, a, b);
  const dvx = vx[b] - vx[a];
  const dvy = vy[b] - vy[a];
  const distance = length(dx, dy);
  const contact = radius[a] + radius[b];
  const mu = attraction(group, rules, a, b) + attraction(group, rules, b, a);
  const spin = dx * dvy - dy * dvx;
  if (mu <= 0 || dx * dvx + dy * dvy > 0 || DEPTH * spin * spin > 2 * mu * distance) return -1;
  const speed = length(dvx, dvy);
  const time = (2 * distance) / speed;
  const spare = distance && speed * speed - (2 * mu) / distance;
  const size = Math.max(startDistance[a], startDistance[b], length(x[a], y[a]), distance);
  const headOn = contact === 0 && !(Math.abs(spin) > HEAD_ON * size * Math.sqrt(mu / size + Math.abs(spare)));
  if (headOn && (care.trustsAim || distance <= MET * size)) {
    if (distance > MET * size && !(time <= left && isIsolated(group, rules, a, b, distance, time))) return -1;
    mergeWithCoincident(group, world, a, b);
    return 0;
  }
  // From much farther out on a hyperbola, the conic's own formulas lose their digits.
  if (Math.abs(spare) * distance > mu || spin * spin < 4 * mu * contact || time > left) return -1;
  if (rules.walls && time * speed > MET * size) return -1;
  if (!isIsolated(group, rules, a, b, distance, time)) return -1;
  moveAsOne(group, rules, a, b, time, moveOn);
  return time;
}
