import { lookIn } from '../../../../render/looks.ts';
import { line } from '../../../../render/paint.ts';
import type { Pen, Sprite } from '../../../../render/sprite.ts';
import { put } from '../../../../render/staging.ts';
import { COXINHA } from '../art/food.ts';
import { paintDrawing, toshiSprite } from '../art/sprites.ts';
import { type Mood, TOSHI_LOOKS, type ToshiLook } from '../art/toshi.ts';

export const lookOf = (id?: string): ToshiLook => lookIn<ToshiLook>(TOSHI_LOOKS, id);

/** Without the bubble that marks it as a target. */
export const lunchSprite: Sprite = { extent: 1, paint: (pen) => paintDrawing(pen, COXINHA) };

interface Bird {
  x: number;
  y: number;
  radius: number;
  mood: Mood;
  heading?: number;
}

/** Heading left, a bird is mirrored rather than upside down. */
export function paintBird(pen: Pen, look: ToshiLook, seconds: number, bird: Bird): void {
  const { x, y, radius, mood, heading = 0 } = bird;
  const across = Math.cos(heading);
  const flutter = 0.14 * Math.sin(seconds * 9 + radius);
  pen.save();
  pen.translate(x, y);
  pen.scale(across < 0 ? -radius : radius, radius);
  pen.rotate(0.6 * Math.atan2(Math.sin(heading), Math.abs(across)));
  line(pen, `M-.6 .72Q-1.1 ${0.7 + flutter} -1.55 ${0.5 - flutter}`, look.colours.scarf, 0.24);
  put(pen, toshiSprite(mood, look), 0, 0, 1);
  pen.restore();
}
