import type { Laws } from '../../core/model.ts';
import type { Group } from '../group.ts';

type Walls = NonNullable<Laws['walls']>;

/** Each wall's direction from inside the box. */
export const WALLS = [
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 1 },
] as const;
type Wall = (typeof WALLS)[number];

/** A point has no size of its own, so it takes this part of the size of what it meets. */
const POINT_SIZE = 0.01;

/** The length by which a contact's tolerances are measured. */
export function pairSize({ radius }: Group, a: number, b: number): number {
  return Math.min(radius[a], radius[b]) || POINT_SIZE * (radius[a] + radius[b]);
}

export function wallSize({ radius }: Group, walls: Walls, body: number): number {
  const room = Math.min(walls.right - walls.left, walls.bottom - walls.top);
  return Math.min(radius[body], room) || POINT_SIZE * room;
}

/** For a body at this offset from its place. One too large for the box fits exactly, so it is wedged in the middle. */
export function wallGap(
  group: Group,
  walls: Walls,
  wall: Wall,
  body: number,
  offsetX: number,
  offsetY: number,
): number {
  const low = wall.x ? walls.left : walls.top;
  const high = wall.x ? walls.right : walls.bottom;
  const place = wall.x ? group.x[body] : group.y[body];
  const offset = wall.x ? offsetX : offsetY;
  const radius = Math.min(group.radius[body], (high - low) / 2);
  return wall.x + wall.y > 0 ? high - place - radius - offset : place - low - radius + offset;
}

/** The least time in which a gap can close, if it now opens at `opening` and is pressed by at most `closing`. */
export function timeToClose(gap: number, opening: number, closing: number): number {
  const impact = Math.sqrt(opening * opening + 2 * closing * gap);
  if (opening >= 0 && closing === 0) return Infinity;
  return opening > 0 ? (impact + opening) / closing : (2 * gap) / (impact - opening);
}
