import { disc, line, mix, radial } from '../../../render/paint.ts';
import { type Sprite, spriteFamily } from '../../../render/sprite.ts';

/** A ball that is lit from the upper left. */
export const ballSprite: (colour: string) => Sprite = spriteFamily((colour: string) => ({
  extent: 1.02,
  paint(pen) {
    const shading = radial(pen, -0.35, -0.4, 1.55, [
      [0, mix(colour, '#ffffff', 0.7)],
      [0.35, colour],
      [1, mix(colour, '#0a1030', 0.6)],
    ]);
    disc(pen, 0, 0, 1, shading);
  },
}));

function mark(data: string, extent: number, colour: string, width: number): Sprite {
  return { extent, paint: (pen) => line(pen, data, colour, width) };
}

export const plusSprite = mark('M-.5 0H.5M0-.5V.5', 1, '#10162e', 0.26);
export const minusSprite = mark('M-.5 0H.5', 1, '#10162e', 0.26);
/** Four clamps around a pinned body. */
export const pinSprite = mark('M.8.8l.3.3M-.8.8l-.3.3M.8-.8l.3-.3M-.8-.8l-.3-.3', 1.25, '#8794c4', 0.16);
