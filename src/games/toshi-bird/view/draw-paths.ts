import { disc, strokeWith, trace } from '../../../render/paint.ts';
import type { Pen } from '../../../render/sprite.ts';
import type { Viewport } from '../../../render/viewport.ts';
import type { PathPoint } from '../model/flight.ts';

const TICKS_PER_DOT = 3;

export function strokePath(
  pen: Pen,
  path: readonly PathPoint[],
  colour: string,
  width: number,
  from = 0,
  to: number = path.length,
): void {
  pen.beginPath();
  for (let i = Math.max(0, from); i < Math.min(to, path.length); i++) {
    const { x, y, jump } = path[i];
    if (jump) pen.moveTo(x, y);
    else pen.lineTo(x, y);
  }
  strokeWith(pen, colour, width);
}

/** Never thinner on a small screen than this many CSS pixels. */
function atLeast(viewport: Viewport, size: number, px: number): number {
  return Math.max(size, px / viewport.camera.scale);
}

/** Dots are equal times apart, so their spacing shows the speed. */
export function drawAimLine(viewport: Viewport, path: readonly PathPoint[]): void {
  const { pen } = viewport;
  strokePath(pen, path, '#ffe9b030', atLeast(viewport, 2, 1));
  for (let i = TICKS_PER_DOT; i < path.length; i += TICKS_PER_DOT) {
    const size = atLeast(viewport, 5, 3.4) * (1 - (0.5 * i) / path.length);
    disc(pen, path[i].x, path[i].y, size * 1.4, '#070b1e90');
    disc(pen, path[i].x, path[i].y, size, '#fff3cf');
  }
}

/** Earlier shots, oldest first. The latest is the brightest; each ends in a cross. */
export function drawMisses(viewport: Viewport, paths: readonly PathPoint[][]): void {
  const { pen } = viewport;
  const width = atLeast(viewport, 2.2, 1.4);
  paths.forEach((path, i) => {
    const age = paths.length - 1 - i;
    const colour = age === 0 ? '#ffd98a' : '#b9c8ff';
    pen.globalAlpha = age === 0 ? 0.7 : 0.42 - 0.06 * age;
    pen.setLineDash([width * 3, width * 4]);
    strokePath(pen, path, colour, width);
    pen.setLineDash([]);
    const { x, y } = path[path.length - 1];
    for (const slant of [-7, 7]) {
      trace(pen, [x - 7, y - slant, x + 7, y + slant]);
      strokeWith(pen, colour, width * 1.3);
    }
  });
  pen.globalAlpha = 1;
}

/** The flight so far, which flares into a comet's tail behind Toshi. */
export function drawWake(
  viewport: Viewport,
  path: readonly PathPoint[],
  ticks: number,
  radius: number,
  colour: string,
): void {
  strokePath(viewport.pen, path, `${colour}b0`, atLeast(viewport, 2.5, 1.5), 0, ticks);
  for (let step = 1; step <= 6; step++) {
    strokePath(viewport.pen, path, `${colour}1c`, (radius * step) / 4.5, ticks - 28 + 4 * step, ticks);
  }
}
