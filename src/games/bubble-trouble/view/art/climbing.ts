import type { Box } from '../../../../core/geometry.ts';
import { disc, line, oval } from '../../../../render/paint.ts';
import type { Pen } from '../../../../render/sprite.ts';
import { block, rectangle, rivet } from './masonry.ts';
import { INK } from './palette.ts';

/** What shooters climb and stand on. Every painter works in px. */

export const LADDER_WIDTH = 30;
const RUNG_PX = 17;
const PLANK_PX = 14;
const HANDRAIL_PX = 26;
const ROPE = '#e8cf94';

export function paintLadder(pen: Pen, x: number, top: number, height: number): void {
  const left = x - LADDER_WIDTH / 2;
  for (const [colour, grow] of [
    [`${INK}b0`, 1.5],
    ['#e2b264', 0],
  ] as const) {
    pen.beginPath();
    for (const rail of [left, left + LADDER_WIDTH - 4])
      pen.rect(rail - grow, top - 9 - grow, 4 + 2 * grow, height + 9 + grow);
    for (let y = top + 2; y < top + height - 6; y += RUNG_PX)
      pen.rect(left, y - grow, LADDER_WIDTH, 3.5 + 2 * grow);
    pen.fillStyle = colour;
    pen.fill();
  }
  for (const rail of [left + 2, left + LADDER_WIDTH - 2]) disc(pen, rail, top - 9, 3.4, '#fbe6a8');
}

/** A solid beam, with moss along the side that is walked on. */
export function paintPlatform(pen: Pen, { x, y, width, height }: Box): void {
  rectangle(pen, x, y, width, height, INK, 3);
  block(pen, { x: x + 0.8, y: y + 0.8, width: width - 1.6, height: height - 1.6 }, '#a86a38', 3);
  for (let along = 10; along < width - 6; along += 70) rivet(pen, x + along, y + height - 6, '#5c341c', 1.8);
  rectangle(pen, x, y, width, 4, '#7fd858', 2);
  for (let along = 7; along < width - 6; along += 23)
    oval(pen, x + along, y + 3, 6, 2.5 + (along % 3), '#58b848');
}

/** Slats with gaps between them, since bubbles and shots pass through. */
export function paintBridge(pen: Pen, x: number, y: number, width: number): void {
  const spans = Math.max(1, Math.round(width / 110));
  const span = width / spans;
  let ropes = `M${x} ${y + 2}h${width}`;
  for (let i = 0; i <= spans; i++) {
    ropes += `M${x + i * span} ${y}v${-HANDRAIL_PX}`;
    if (i < spans) ropes += `q${span / 2} 18 ${span} 0`;
  }
  line(pen, ropes, `${ROPE}90`, 1.8);
  const planks = Math.max(2, Math.round(width / PLANK_PX));
  for (const [colour, depth] of [
    ['#6e4020', 7],
    ['#f0c47c', 4],
  ] as const) {
    pen.fillStyle = colour;
    for (let i = 0; i < planks; i++) pen.fillRect(x + (i * (width - 8)) / (planks - 1), y, 8, depth);
  }
}
