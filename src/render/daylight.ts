import { signal } from '@preact/signals';
import { caption, channelsOf, colourOf } from './paint.ts';
import type { Pen } from './sprite.ts';

/** True while the field is dark ink on white, for a projector in a lit room. */
export const daylight = signal(false);

export const PAPER = '#ffffff';

const darkened = new Map<string, string>();

/** A shade of a night colour that stands out on white. */
export function daylightShade(colour: string): string {
  let shade = darkened.get(colour);
  if (!shade) {
    const [red, green, blue] = channelsOf(colour);
    // Taking the grey out first keeps a pastel's hue, which darkening alone would muddy.
    const grey = 0.85 * Math.min(red, green, blue);
    shade = colourOf([red, green, blue].map((channel) => (channel - grey) * 0.8));
    darkened.set(colour, shade);
  }
  return shade;
}

/** A colour chosen for the night sky, as it is drawn just now. */
export function ink(colour: string): string {
  return daylight.peek() ? daylightShade(colour) : colour;
}

/** A `caption` that can be read on either background. */
export function inkCaption(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  colour: string,
  sizePx: number,
): void {
  caption(pen, text, x, y, ink(colour), sizePx, daylight.peek() ? PAPER : undefined);
}
