import { clamp } from '../core/geometry.ts';
import { strokeWith, trace } from './paint.ts';
import type { Pen } from './sprite.ts';

/** Each step is a stroke of its own, so a short path gets fewer. */
const FADE_STEPS = { least: 4, most: 8 };
const POINTS_PER_STEP = 7;

/** Strokes x0, y0, x1, y1, … with an alpha that runs from `fromAlpha` to `toAlpha`. */
export function drawFadingPath(
  pen: Pen,
  points: ArrayLike<number>,
  colour: string,
  width: number,
  fromAlpha: number,
  toAlpha: number,
  count: number = points.length / 2,
): void {
  const alpha = pen.globalAlpha;
  const steps = clamp(Math.floor(count / POINTS_PER_STEP), FADE_STEPS.least, FADE_STEPS.most);
  // Round caps would overlap at the joins and show as beads.
  pen.lineCap = 'butt';
  for (let step = 0; step < steps; step++) {
    const from = Math.floor((step * (count - 1)) / steps);
    const to = Math.floor(((step + 1) * (count - 1)) / steps);
    if (to <= from) continue;
    pen.globalAlpha = alpha * (fromAlpha + ((toAlpha - fromAlpha) * (step + 0.5)) / steps);
    trace(pen, points, from, to + 1);
    strokeWith(pen, colour, width);
  }
  pen.lineCap = 'round';
  pen.globalAlpha = alpha;
}

/** The latest places of one body. */
export class Trail {
  readonly points: number[] = [];
  private readonly most: number;

  constructor(most: number) {
    this.most = most;
  }

  add(x: number, y: number): void {
    if (this.points.push(x, y) > 2 * this.most) this.points.splice(0, 2);
  }

  clear(): void {
    this.points.length = 0;
  }

  draw(pen: Pen, colour: string, width: number, alpha = 0.7): void {
    drawFadingPath(pen, this.points, colour, width, 0, alpha);
  }
}
