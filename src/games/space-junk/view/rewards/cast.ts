import type { Point } from '../../../../core/geometry.ts';
import { lookIn } from '../../../../render/looks.ts';
import type { Pen } from '../../../../render/sprite.ts';
import { put } from '../../../../render/staging.ts';
import { paintHull, plumeSprite, SHIP_LOOKS, type ShipLook } from '../art/ship.ts';

export const lookOf = (id?: string): ShipLook => lookIn<ShipLook>(SHIP_LOOKS, id);

export function paintShip(
  pen: Pen,
  look: ShipLook,
  seconds: number,
  { x, y, radius, heading, damage = 0 }: Point & { radius: number; heading: number; damage?: number },
): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(heading);
  pen.scale(radius, radius);
  put(pen, plumeSprite(look.colours.flame), -0.84, 0, 2.6 + 0.15 * Math.sin(seconds * 23 + radius));
  paintHull(pen, look, damage);
  pen.restore();
}
