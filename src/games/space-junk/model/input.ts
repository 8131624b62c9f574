import * as v from 'valibot';
import { inputField } from '../../../core/fields.ts';
import { type Point, TAU } from '../../../core/geometry.ts';
import { atan2, cos, sin } from '../../../core/maths.ts';
import { t } from '../../../core/words.ts';

/** Steps of 3°, which include the eight directions of a keyboard. */
export const DIRECTIONS = 120;

/** `burn` is the way to accelerate: 0 for none, 1 for right, then clockwise on the screen. */
export const inputSchema = v.strictObject({ burn: inputField(t('Burn direction'), 0, DIRECTIONS) });
export type Input = v.InferOutput<typeof inputSchema>;

/** Rounding leaves about 1e-16 where a direction along an axis should have 0. */
const exact = (part: number): number => (Math.abs(part) < 1e-12 ? 0 : part);

/** The unit vector of each value of `burn`. */
export const BURN_VECTORS: readonly Point[] = Array.from({ length: DIRECTIONS + 1 }, (_, burn) => {
  const angle = ((burn - 1) * TAU) / DIRECTIONS;
  return burn === 0 ? { x: 0, y: 0 } : { x: exact(cos(angle)), y: exact(sin(angle)) };
});

/** The value of `burn` nearest to a vector; 0 for no vector. */
export function burnToward(x: number, y: number): number {
  if (x === 0 && y === 0) return 0;
  return ((Math.round((atan2(y, x) / TAU) * DIRECTIONS) + DIRECTIONS) % DIRECTIONS) + 1;
}

/** A value of `burn` turned clockwise by some steps; no burn stays none. */
export function turned(burn: number, steps: number): number {
  return burn === 0 ? 0 : 1 + ((burn - 1 + steps + DIRECTIONS) % DIRECTIONS);
}
