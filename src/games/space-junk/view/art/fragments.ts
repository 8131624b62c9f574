import { polygon } from '../../../../render/paint.ts';
import { type Sprite, spriteFamily } from '../../../../render/sprite.ts';
import { starPoints } from './parts.ts';

/** A four-pointed twinkle. It looks nothing like propellant, so nobody takes it for a danger. */
export const glintSprite: (colour: string) => Sprite = spriteFamily((colour: string) => ({
  extent: 1,
  onlyPx: 64,
  paint(pen) {
    polygon(pen, starPoints(4, 1, 0.24), colour);
    polygon(pen, starPoints(4, 0.55, 0.13), '#ffffff');
  },
}));
