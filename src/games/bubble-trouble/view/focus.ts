import { clamp } from '../../../core/geometry.ts';
import { laneOf } from '../model/lanes.ts';
import type { Level } from '../model/schema.ts';
import type { State } from '../model/state.ts';

/** The narrowest view then still shows 150 px behind the player. */
const MOST_LEAD_PX = 100;

/** Where a camera that cannot show the whole field should look: near a player and toward the bubbles, or at their lane. */
export function focusOf(level: Level, { shooters, bubbles }: State, seat: number): number {
  if (level.versus) {
    const lane = laneOf(level, seat);
    return (lane.left + lane.right) / 2;
  }
  const player = shooters[seat];
  let left = player.x;
  let right = player.x;
  for (const { x, radius, waitTicks } of bubbles) {
    if (waitTicks > 0) continue;
    left = Math.min(left, x - radius);
    right = Math.max(right, x + radius);
  }
  return clamp((left + right) / 2, player.x - MOST_LEAD_PX, player.x + MOST_LEAD_PX);
}
