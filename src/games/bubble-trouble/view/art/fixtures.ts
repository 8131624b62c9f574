import type { Box } from '../../../../core/geometry.ts';
import { linear, polygon, strokeWith, trace } from '../../../../render/paint.ts';
import type { Pen, Sprite } from '../../../../render/sprite.ts';
import { paintBridge, paintLadder, paintPlatform } from './climbing.ts';
import { block, rectangle, rivet, roundness } from './masonry.ts';
import { GOLD, INK } from './palette.ts';

export const BRICK_COLOUR = '#ffb36b';
export const SPIKE_HEIGHT = 16;
const BELT_DEPTH = 14;

function paintSlab(pen: Pen, box: Box, colour: string): void {
  const { x, y, width, height } = box;
  rectangle(pen, x, y, width, height, INK, 2);
  if (width > 4 && height > 7)
    block(pen, { x: x + 0.8, y: y + 0.8, width: width - 1.6, height: height - 1.6 }, colour);
  else rectangle(pen, x, y, width, height, colour);
}

export function paintSteel(pen: Pen, box: Box): void {
  const { x, y, width, height } = box;
  paintSlab(pen, box, '#8a9ad0');
  const inset = Math.min(9, width / 2, height / 2);
  const long = Math.max(width, height) - 2 * inset;
  const gaps = Math.max(1, Math.round(long / 40));
  for (let i = 0; i <= gaps; i++) {
    const along = inset + (long * i) / gaps;
    const [dx, dy] = width >= height ? [along, height / 2] : [width / 2, along];
    rivet(pen, x + dx, y + dy - 0.5, '#4a5688', 2.6);
  }
}

/** Cracks, not just colour, tell a brick from steel. */
export function paintBrick(pen: Pen, box: Box): void {
  const { x, y, width, height } = box;
  paintSlab(pen, box, BRICK_COLOUR);
  const cracks = Math.max(1, Math.round(width / 40));
  for (let crack = 0; crack < cracks; crack++) {
    const at = x + (width * (crack + 0.5)) / cracks;
    const jag = Math.min(5, width / 4) * (Math.round(at + y) % 3 ? 1 : -1);
    trace(pen, [
      at + jag,
      y + 1,
      at - jag,
      y + height * 0.4,
      at + jag / 2,
      y + height * 0.6,
      at - jag,
      y + height - 2,
    ]);
    strokeWith(pen, '#8a4520', 1.6);
  }
}

export function paintDoor(pen: Pen, box: Box, open: boolean): void {
  const { x, y, width, height } = box;
  // A shut door is a shutter with amber lights, and an open one's lintel shows green.
  rectangle(pen, x, y, width, height, roundness(pen, x, width, '#7c88b8'));
  rectangle(pen, x + 0.25 * width, y, 0.5 * width, height, INK);
  pen.fillStyle = open ? '#5ef2c0' : GOLD;
  for (let light = y + height - 26; light > y; light -= 32)
    pen.fillRect(x + 0.36 * width, light, 0.28 * width, 18);
  pen.fillStyle = '#c4d0f0';
  for (let band = y + height - 4; band > y; band -= 96) pen.fillRect(x, band, width, 4);
}

/** Spikes whose tips lie on the line `y`, which is where bubbles meet them. */
export function paintSpikes(pen: Pen, width: number, y: number): void {
  const count = Math.round(width / 16);
  const points = Array.from({ length: 2 * count + 1 }, (_, i) => [
    (i * width) / count / 2,
    i % 2 ? y : y - SPIKE_HEIGHT,
  ]);
  const steel = linear(pen, 0, y - SPIKE_HEIGHT, 0, y, [
    [0, '#6f7fb4'],
    [1, '#ffffff'],
  ]);
  polygon(pen, points.flat(), steel);
}

export function paintBelt(
  pen: Pen,
  x: number,
  y: number,
  width: number,
  speed: number,
  seconds: number,
): void {
  pen.fillStyle = '#333d75';
  pen.fillRect(x, y, width, BELT_DEPTH);
  const point = 3 * Math.sign(speed);
  pen.beginPath();
  for (let at = ((((speed * seconds) % 20) + 20) % 20) + 3; at < width - 3; at += 20) {
    pen.moveTo(x + at - point, y + 3);
    pen.lineTo(x + at + point, y + BELT_DEPTH / 2);
    pen.lineTo(x + at - point, y + BELT_DEPTH - 3);
  }
  strokeWith(pen, GOLD, 2.4);
}

/** A picture of something that is painted in px within 24 of (0, 0). */
function miniature(paint: (pen: Pen) => void): Sprite {
  return {
    extent: 1,
    paint(pen) {
      pen.scale(1 / 24, 1 / 24);
      paint(pen);
    },
  };
}

const SAMPLE_BLOCK = { x: -21, y: -10, width: 42, height: 20 };

export const FIXTURE_ICONS = {
  steel: miniature((pen) => paintSteel(pen, SAMPLE_BLOCK)),
  brick: miniature((pen) => paintBrick(pen, SAMPLE_BLOCK)),
  door: miniature((pen) => paintDoor(pen, { x: -9, y: -22, width: 18, height: 44 }, false)),
  belt: miniature((pen) => paintBelt(pen, -23, -7, 46, 1, 10)),
  ladder: miniature((pen) => paintLadder(pen, 0, -11, 34)),
  platform: miniature((pen) => paintPlatform(pen, { x: -23, y: -8, width: 46, height: 16 })),
  bridge: miniature((pen) => paintBridge(pen, -22, 9, 44)),
  spikes: miniature((pen) => {
    pen.translate(-22, 0);
    paintSpikes(pen, 44, 9);
  }),
};
