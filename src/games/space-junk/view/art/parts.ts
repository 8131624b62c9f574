import { TAU } from '../../../../core/geometry.ts';
import { disc, radial, ring, withAlpha } from '../../../../render/paint.ts';
import type { Pen, Sprite } from '../../../../render/sprite.ts';

/** How far the light around a body reaches, in radii. */
const AURA = 1.45;

function aura(pen: Pen, colour: string): void {
  const light = radial(pen, 0, 0, AURA, [
    [0.4, withAlpha(colour, 0.04)],
    [1 / AURA, withAlpha(colour, 0.17)],
    [1.12 / AURA, withAlpha(colour, 0.06)],
    [1, withAlpha(colour, 0)],
  ]);
  disc(pen, 0, 0, AURA, light);
  ring(pen, 0, 0, 0.98, withAlpha(colour, 0.45), 0.03);
}

/** Every body collides as a disc. Its halo marks that disc's edge, whatever shape stands inside. */
export function haloed(colour: string, paint: (pen: Pen) => void): Sprite {
  return {
    extent: AURA,
    paint(pen) {
      aura(pen, colour);
      paint(pen);
    },
  };
}

/** The corners of a star whose points lie at `outer` and whose notches lie at `inner`. */
export function starPoints(points: number, outer: number, inner: number): number[] {
  return Array.from({ length: 2 * points }, (_, i) => {
    const reach = i % 2 ? inner : outer;
    const angle = (i * TAU) / (2 * points);
    return [reach * Math.sin(angle), -reach * Math.cos(angle)];
  }).flat();
}

/** Paints a part and its mirror image across the x axis. */
export function mirrored(pen: Pen, paint: () => void): void {
  for (let side = 0; side < 2; side++) {
    paint();
    pen.scale(1, -1);
  }
}

/** Paints a part several times, evenly around the centre. */
export function around(pen: Pen, times: number, paint: () => void): void {
  for (let i = 0; i < times; i++) {
    paint();
    pen.rotate(TAU / times);
  }
}

/** Paints one picture inside another. */
export function inset(
  pen: Pen,
  picture: Pick<Sprite, 'paint'>,
  x: number,
  y: number,
  radius: number,
  angle = 0,
): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  pen.scale(radius, radius);
  picture.paint(pen);
  pen.restore();
}
