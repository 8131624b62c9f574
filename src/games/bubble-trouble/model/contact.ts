import { clamp } from '../../../core/geometry.ts';
import { timeOfContact } from '../../../physics/sweep.ts';
import type { Bubble } from './state.ts';

/** An upright segment with a thickness: the shape of a shooter, a rope and (with no length) a bullet. */
export interface Capsule {
  x: number;
  top: number;
  bottom: number;
  radius: number;
  /** How far it moved during the tick to get here. */
  movedX: number;
  movedY: number;
}

/** When in the tick just run the bubble first touched the capsule, as a fraction; Infinity if never. */
export function timeOfTouch(bubble: Bubble, capsule: Capsule): number {
  const reach = bubble.radius + capsule.radius;
  const dx = bubble.fromX - capsule.x + capsule.movedX;
  const moveX = bubble.x - bubble.fromX - capsule.movedX;
  if (Math.abs(dx) > reach + Math.abs(moveX)) return Infinity;

  const y = bubble.fromY + capsule.movedY;
  const moveY = bubble.y - bubble.fromY - capsule.movedY;
  const atSide = clamp((Math.abs(dx) - reach) / (Math.abs(moveX) || 1), 0, 1);
  // The side is met where the bubble first comes within reach; each end is a disc.
  const nearest = clamp(y + moveY * atSide, capsule.top, capsule.bottom);
  return Math.min(
    timeOfContact(dx, y - nearest, moveX, moveY, reach),
    timeOfContact(dx, y - capsule.top, moveX, moveY, reach),
    timeOfContact(dx, y - capsule.bottom, moveX, moveY, reach),
  );
}
