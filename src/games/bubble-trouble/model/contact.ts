import { clamp } from '../../../core/geometry.ts';
import { timeOfContact } from '../../../physics/sweep.ts';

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

/** A bubble or a creature, and where it was a tick ago. */
export type Disc = Record<'x' | 'y' | 'fromX' | 'fromY' | 'radius', number>;

/** When in the tick just run the disc first touched the capsule, as a fraction; Infinity if never. */
export function timeOfTouch(disc: Disc, capsule: Capsule): number {
  const reach = disc.radius + capsule.radius;
  const dx = disc.fromX - capsule.x + capsule.movedX;
  const moveX = disc.x - disc.fromX - capsule.movedX;
  if (Math.abs(dx) > reach + Math.abs(moveX)) return Infinity;

  const y = disc.fromY + capsule.movedY;
  const moveY = disc.y - disc.fromY - capsule.movedY;
  const atSide = clamp((Math.abs(dx) - reach) / (Math.abs(moveX) || 1), 0, 1);
  // The side is met where the disc first comes within reach; each end is a disc.
  const nearest = clamp(y + moveY * atSide, capsule.top, capsule.bottom);
  return Math.min(
    timeOfContact(dx, y - nearest, moveX, moveY, reach),
    timeOfContact(dx, y - capsule.top, moveX, moveY, reach),
    timeOfContact(dx, y - capsule.bottom, moveX, moveY, reach),
  );
}
