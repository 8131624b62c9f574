import { length, type Point, TAU } from '../../../core/geometry.ts';
import type { Level } from '../model/level.ts';
import { motionOf, SHIP, type State, shipMotion } from '../model/state.ts';

/** The period and greatest height of a body's orbit if the suns were one point; Infinity if it never returns. */
export function orbitOf(
  level: Level,
  state: State,
  index: number = SHIP,
): { seconds: number; highest: number } {
  const { x, y, vx, vy } = motionOf(state, index);
  const pull = level.gravity * state.reference.mass;
  const axis = 1 / (2 / length(x, y) - (vx * vx + vy * vy) / pull);
  if (!(axis > 0)) return { seconds: Infinity, highest: Infinity };
  const eccentricity = Math.sqrt(Math.max(0, 1 - (x * vy - y * vx) ** 2 / (pull * axis)));
  return { seconds: TAU * Math.sqrt(axis ** 3 / pull), highest: axis * (1 + eccentricity) };
}

/** How far from the reference point anything worth reaching can be. */
export function playRadius({ rim, belt }: Level): number {
  return Math.max(rim, belt.outer);
}

/** The way to burn for a ship that has left the level and will not soon fall back, else nothing. */
export function wayBack(level: Level, state: State): Point | undefined {
  const { x, y, vx, vy } = shipMotion(state);
  const height = length(x, y);
  const edge = playRadius(level);
  const outward = (x * vx + y * vy) / height;
  const leaving = height > 0.6 * edge && outward > 0 && orbitOf(level, state).highest > 2 * edge;
  const homeSpeed = Math.max(level.kick, Math.sqrt((level.gravity * state.reference.mass) / height));
  const lingering = height > 1.1 * edge && outward > -0.4 * homeSpeed;
  if (height === 0 || height < level.belt.outer || !(leaving || lingering)) return undefined;
  // Aims to one side of the sun, the side on which the ship already passes it.
  const aside = x * vy - y * vx < 0 ? -0.5 : 0.5;
  const perPx = homeSpeed / height;
  return { x: (-0.8 * x - aside * y) * perPx - vx, y: (-0.8 * y + aside * x) * perPx - vy };
}
