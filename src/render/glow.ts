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

const SHOCK_RAYS = 56;

/** The front of a blast: a bright rim at radius 1, with a haze behind it. The colour may have its own alpha. */
export const shockSprite: (colour: string) => Sprite = spriteFamily((colour: string) => ({
  extent: 1,
  onlyPx: 192,
  paint(pen) {
    const solid = colour.slice(0, 7);
    pen.globalAlpha = Number.parseInt(colour.slice(7) || 'ff', 16) / 255;
    const front = radial(pen, 0, 0, 1, [
      [0.55, withAlpha(solid, 0)],
      [0.85, withAlpha(solid, 0.3)],
      [0.95, withAlpha(solid, 0.75)],
      [0.975, solid],
      [1, withAlpha(solid, 0)],
    ]);
    disc(pen, 0, 0, 1, front);
    // Torn into rays, since a whole ring would pass for a bubble.
    const rays = pen.createConicGradient(0, 0, 0);
    for (let ray = 0; ray <= SHOCK_RAYS; ray++)
      rays.addColorStop(ray / SHOCK_RAYS, withAlpha('#000000', Math.sin((ray % SHOCK_RAYS) ** 2) ** 4));
    pen.globalAlpha = 1;
    pen.globalCompositeOperation = 'destination-in';
    disc(pen, 0, 0, 1, rays);
  },
}));
