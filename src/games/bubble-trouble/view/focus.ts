import { clamp } from '../../../core/geometry.ts';
import type { State } from '../model/state.ts';

/** The narrowest view then still shows 150 px behind the player. */
const MOST_LEAD_PX = 100;

/** Where a camera that cannot show the whole field should look: near the player, toward the bubbles. */
export function focusOf({ shooters: [player], bubbles }: State): number {
  let left = player.x;
  let right = player.x;
  for (const { x, radius, waitTicks } of bubbles) {
    if (waitTicks > 0) continue;
    left = Math.min(left, x - radius);
    right = Math.max(right, x + radius);
  }
  return clamp((left + right) / 2, player.x - MOST_LEAD_PX, player.x + MOST_LEAD_PX);
}
