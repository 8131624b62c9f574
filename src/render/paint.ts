import { clamp, lerp, TAU } from '../core/geometry.ts';
import type { Pen } from './sprite.ts';

/** Small strokes of the pen that all art is made of. Colours are `#rrggbb`. */

export type Fill = string | CanvasGradient;
export type Stops = readonly (readonly [offset: number, colour: string])[];

export const FONT = 'Outfit, system-ui, sans-serif';
/** Captions are all scaled from this size, because each new size has its letters shaped and cached afresh. */
const CAPTION_PX = 48;
const CAPTION_FONT = `600 ${CAPTION_PX}px ${FONT}`;

export function withAlpha(colour: string, alpha: number): string {
  return (
    colour +
    Math.round(alpha * 255)
      .toString(16)
      .padStart(2, '0')
  );
}

export function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

export function colourOf(channels: readonly number[]): string {
  return `#${channels.map((channel) => Math.round(channel).toString(16).padStart(2, '0')).join('')}`;
}

export function mix(from: string, to: string, fraction: number): string {
  const goal = channelsOf(to);
  return colourOf(channelsOf(from).map((channel, i) => lerp(channel, goal[i], fraction)));
}

function withStops(gradient: CanvasGradient, stops: Stops): CanvasGradient {
  for (const [offset, colour] of stops) gradient.addColorStop(offset, colour);
  return gradient;
}

export function radial(pen: Pen, x: number, y: number, radius: number, stops: Stops): CanvasGradient {
  return withStops(pen.createRadialGradient(x, y, 0, x, y, radius), stops);
}

export function linear(
  pen: Pen,
  x0: number,
  y0: number,
  x1: number,
  y1: number,
  stops: Stops,
): CanvasGradient {
  return withStops(pen.createLinearGradient(x0, y0, x1, y1), stops);
}

export function disc(pen: Pen, x: number, y: number, radius: number, fill: Fill): void {
  oval(pen, x, y, radius, radius, fill);
}

export function oval(
  pen: Pen,
  x: number,
  y: number,
  radiusX: number,
  radiusY: number,
  fill: Fill,
  angle = 0,
): void {
  pen.beginPath();
  pen.ellipse(x, y, radiusX, radiusY, angle, 0, TAU);
  pen.fillStyle = fill;
  pen.fill();
}

export function ring(pen: Pen, x: number, y: number, radius: number, stroke: Fill, width: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, TAU);
  strokeWith(pen, stroke, width);
}

export function strokeWith(pen: Pen, stroke: Fill, width: number): void {
  pen.strokeStyle = stroke;
  pen.lineWidth = width;
  pen.stroke();
}

/** Begins a path through `points`, given as x0, y0, x1, y1, … */
export function trace(pen: Pen, points: ArrayLike<number>, from = 0, to: number = points.length / 2): void {
  pen.beginPath();
  for (let i = from; i < to; i++) pen.lineTo(points[2 * i], points[2 * i + 1]);
}

export function polygon(pen: Pen, points: ArrayLike<number>, fill: Fill): void {
  trace(pen, points);
  pen.closePath();
  pen.fillStyle = fill;
  pen.fill();
}

/** Fills a shape given as SVG path data. */
export function shape(pen: Pen, data: string, fill: Fill): void {
  pen.fillStyle = fill;
  pen.fill(new Path2D(data));
}

/** Strokes a line given as SVG path data. */
export function line(pen: Pen, data: string, stroke: Fill, width: number): void {
  pen.strokeStyle = stroke;
  pen.lineWidth = width;
  pen.stroke(new Path2D(data));
}

/**
 * Stretches a picture that has no edges in it, such as a haze, without smoothing. With no graphics
 * card, a gradient or a smoothed picture over the whole screen takes three to six times as long.
 */
export function stretch(
  pen: Pen,
  image: CanvasImageSource,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  pen.imageSmoothingEnabled = false;
  pen.drawImage(image, x, y, width, height);
  pen.imageSmoothingEnabled = true;
}

export function arrow(
  pen: Pen,
  x: number,
  y: number,
  dx: number,
  dy: number,
  colour: string,
  width: number,
): void {
  const span = Math.hypot(dx, dy);
  if (span === 0) return;
  const head = Math.min(1, (width * 4.5) / span);
  const [neckX, neckY] = [x + dx * (1 - head), y + dy * (1 - head)];
  const [wingX, wingY] = [-dy * head * 0.55, dx * head * 0.55];
  trace(pen, [x, y, neckX, neckY]);
  strokeWith(pen, colour, width);
  polygon(pen, [x + dx, y + dy, neckX + wingX, neckY + wingY, neckX - wingX, neckY - wingY], colour);
}

/** Centred text with a dark edge, for figures that belong to a place in the field. Use in screen space. */
export function caption(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  colour: string,
  sizePx: number,
  edge = '#070b1ecc',
): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(sizePx / CAPTION_PX, sizePx / CAPTION_PX);
  pen.font = CAPTION_FONT;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.strokeStyle = edge;
  pen.lineWidth = CAPTION_PX / 5;
  pen.strokeText(text, 0, 0);
  pen.fillStyle = colour;
  pen.fillText(text, 0, 0);
  pen.restore();
}

/** A `caption` that moves sideways, and shrinks if it must, to stay between two edges in any language. */
export function captionWithin(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  colour: string,
  sizePx: number,
  { left, right }: { left: number; right: number },
): void {
  pen.save();
  pen.font = CAPTION_FONT;
  // With half a letter's height to spare, for the dark edge.
  const widthPerPx = pen.measureText(text).width / CAPTION_PX + 0.5;
  pen.restore();
  const fittingPx = Math.min(sizePx, (right - left) / widthPerPx);
  const half = (fittingPx * widthPerPx) / 2;
  caption(pen, text, clamp(x, left + half, right - half), y, colour, fittingPx);
}
