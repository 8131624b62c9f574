import { disc, radial, withAlpha } from './paint.ts';
import { type Sprite, spriteFamily } from './sprite.ts';

/** A soft light of one colour that fades to nothing at radius 1. */
export const glowSprite: (colour: string) => Sprite = spriteFamily((colour: string) => ({
  extent: 1,
  onlyPx: 128,
  paint(pen) {
    const stops = [0, 0.15, 0.3, 0.5, 0.75, 1].map((at) => [at, withAlpha(colour, (1 - at) ** 2.4)] as const);
    disc(pen, 0, 0, 1, radial(pen, 0, 0, 1, stops));
  },
}));

/** A colour that is clear in the middle and thickens toward the corners. */
export const tintSprite: (colour: string) => Sprite = spriteFamily((colour: string) => ({
  extent: 1,
  onlyPx: 256,
  paint(pen) {
    pen.fillStyle = radial(pen, 0, 0, Math.SQRT2, [
      [0.5, withAlpha(colour, 0)],
      [1, withAlpha(colour, 0.45)],
    ]);
    pen.fillRect(-1, -1, 2, 2);
  },
}));
