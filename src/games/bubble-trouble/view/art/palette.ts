import { colourOf } from '../../../../render/paint.ts';

export const ACCENT = '#ff6ad5';
export const INK = '#0b1030';
export const GOLD = '#ffd257';
export const ICE = '#bdf1ff';
export const DANGER = '#ff4d62';
/** The classic game's floor and ceiling are blue lines. */
export const BOUNDARY = '#4da8ff';

/** A saturated colour as `#rrggbb`, which is the form that the painters take. */
export function colourOfHue(hue: number, lightness = 0.62): string {
  const reach = 0.95 * Math.min(lightness, 1 - lightness);
  const channels = [0, 8, 4].map((offset) => {
    const sector = (offset + hue / 30) % 12;
    const level = lightness - reach * Math.max(-1, Math.min(sector - 3, 9 - sector, 1));
    return 255 * level;
  });
  return colourOf(channels);
}
