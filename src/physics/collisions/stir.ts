import type { Group } from '../group.ts';
import type { Rules } from '../world.ts';
import { wallSize } from './gaps.ts';
import { HOP } from './supports.ts';

/** In a lumped substep, no body moves by more than this part of the smallest one's radius. */
const LUMPED_TRAVEL = 0.25;

/** The extremes of the group last measured. */
export const stir = {
  /** Against the walls, or else against the first body. */
  speed: 0.5,
  acceleration: 0.5,
  smallest: 0.5,
};

export function measureStir(group: Group, { walls }: Rules): void {
  const { count, vx, vy, ax, ay, radius, gone } = group;
  let first = 0;
  while (first < count && gone[first]) first++;
  const baseX = walls ? 0 : vx[first];
  const baseY = walls ? 0 : vy[first];
  let speed = 0;
  let acceleration = 0;
  let smallest = Infinity;
  for (let i = first; i < count; i++) {
    if (gone[i]) continue;
    speed = Math.max(speed, (vx[i] - baseX) * (vx[i] - baseX) + (vy[i] - baseY) * (vy[i] - baseY));
    acceleration = Math.max(acceleration, ax[i] * ax[i] + ay[i] * ay[i]);
    smallest = Math.min(smallest, radius[i] || (walls ? wallSize(group, walls, i) : Infinity));
  }
  stir.speed = Math.sqrt(speed);
  stir.acceleration = Math.sqrt(acceleration);
  stir.smallest = smallest;
}

/** The longest substep within which the measured group's impacts may be lumped together. */
export function lumpTime(): number {
  const { speed, acceleration, smallest } = stir;
  return Math.min((LUMPED_TRAVEL * smallest) / speed, Math.sqrt((8 * HOP.lumped * smallest) / acceleration));
}
