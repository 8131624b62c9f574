import { disc, line, linear, polygon, shape, strokeWith, trace } from '../../../../render/paint.ts';
import { type Pen, type Sprite, spriteFamily } from '../../../../render/sprite.ts';
import type { Loose } from '../../model/level.ts';
import { CROWN, type MagpieMood, magpie } from './magpie.ts';
import { paintDrawing } from './sprites.ts';

type Kind = Loose['kind'];
export type BoxKind = 'crate' | 'ice' | 'stone' | 'keg';

/** Lit face, shaded face and edge. */
const COLOURS: Record<Kind, readonly [string, string, string]> = {
  crate: ['#f0b566', '#bd7a35', '#59300f'],
  ice: ['#e2f8ff', '#74c6ee', '#f4fdff'],
  stone: ['#b4bbd0', '#6f7794', '#2a2f47'],
  keg: ['#ff6a55', '#b0202c', '#480b16'],
  boulder: ['#d9c2a8', '#8a7466', '#2e2334'],
  magpie: ['#f2f5ff', '#4a68f0', '#141a33'],
  boss: ['#ffd23f', '#4a68f0', '#141a33'],
};

function panel(pen: Pen, x: number, y: number, fill: string | CanvasGradient, edge: string): void {
  pen.beginPath();
  pen.roundRect(1 - x, 1 - y, 2 * x - 2, 2 * y - 2, 2.5);
  pen.fillStyle = fill;
  pen.fill();
  strokeWith(pen, edge, 2);
}

/** Each draws on a box that reaches `x` and `y` from its middle, lying on its long side. */
const MARKINGS: Record<BoxKind, (pen: Pen, x: number, y: number) => void> = {
  crate(pen, x, y) {
    const inset = y < 16 ? 0 : 7;
    if (inset) {
      panel(pen, x - inset + 1, y - inset + 1, '#a8672a', '#6e3d15');
      for (const at of [-1, 1])
        line(pen, `M${inset - x} ${(at * (y - inset)) / 3}H${x - inset}`, '#6e3d15', 1.2);
      const brace = `M${inset - x} ${y - inset}L${x - inset} ${inset - y}`;
      line(pen, brace, '#6e3d15', 9);
      line(pen, brace, '#e6a758', 6.5);
    } else
      line(pen, `M${9 - x} -2Q0 -5 ${x * 0.3} -2M${-x * 0.4} 3Q${x * 0.3} 5 ${x - 9} 2`, '#8a5020a0', 1.2);
    for (const across of [-1, 1])
      for (const down of inset ? [-1, 1] : [0])
        disc(pen, across * (x - 4.5), down * (y - 4.5), 1.4, '#59300f');
  },
  ice(pen, x, y) {
    for (let at = 6 - x; at < x - y - 8; at += 34)
      line(pen, `M${at} ${y * 0.5}l${y} ${-y}M${at + 6} ${y * 0.5}l${y * 0.6} ${-y * 0.6}`, '#ffffffd0', 2);
  },
  stone(pen, x, y) {
    line(pen, `M${4 - x} ${y - 5}V${4 - y}H${x - 5}`, '#e3e8f7a0', 1.6);
    for (let at = 26 - x, row = 0; at < x - 12; at += 26, row++) {
      line(pen, `M${at} ${2 - y}V${y - 2}`, '#3d4463b0', 1.6);
      disc(pen, at - 12, (row % 2 ? 0.3 : -0.15) * y, 1.7, '#3d446380');
    }
  },
  keg(pen, x, y) {
    for (const end of [-1, 1]) line(pen, `M${end * x * 0.68} ${3 - y}V${y - 3}`, '#35202a', 4);
    const points = Array.from({ length: 16 }, (_, i) => {
      const out = y * (i % 2 ? 0.32 : 0.7);
      return [out * Math.cos((i * Math.PI) / 8), out * Math.sin((i * Math.PI) / 8)];
    });
    polygon(pen, points.flat(), '#ffe066');
    disc(pen, 0, 0, y * 0.17, '#b0202c');
  },
};

/** Jagged lines in from the edges, more for each step of `wear`. */
function paintCracks(pen: Pen, x: number, y: number, wear: number, colour: string): void {
  for (let crack = 0; crack < 2 * wear; crack++) {
    const from = crack % 2 ? 1 : -1;
    const along = x * [-0.35, 0.3, 0.55, -0.6][crack];
    const jag = Math.min(7, x / 5);
    const points = [0, 1, 2, 3].flatMap((step) => [
      along + jag * (step % 2 ? 1 : -0.4) * from + step,
      from * (y - 1) * (1 - step * 0.42),
    ]);
    trace(pen, points);
    strokeWith(pen, '#ffffff70', 3.2);
    strokeWith(pen, colour, 1.8);
  }
}

const boxes = spriteFamily((key: string): Sprite => {
  const [kind, width, height, wear] = JSON.parse(key) as [BoxKind, number, number, number];
  const [light, dark, edge] = COLOURS[kind];
  const [x, y] = [Math.max(width, height) / 2, Math.min(width, height) / 2];
  return {
    extent: 1.02,
    paint(pen) {
      pen.scale(1 / Math.hypot(x, y), 1 / Math.hypot(x, y));
      if (height > width) pen.rotate(-Math.PI / 2);
      pen.globalAlpha = kind === 'ice' ? 0.85 : 1;
      panel(
        pen,
        x,
        y,
        linear(pen, 0, -y, 0, y, [
          [0, light],
          [1, dark],
        ]),
        edge,
      );
      MARKINGS[kind](pen, x, y);
      paintCracks(pen, x, y, wear, kind === 'ice' ? '#2a6fa0' : edge);
    },
  };
});

/** Its radius is that of its corners. `wear` is 0, 1 or 2. */
export function boxSprite(kind: BoxKind, width: number, height: number, wear = 0): Sprite {
  return boxes(JSON.stringify([kind, width, height, wear]));
}

/** Smooth, pale and banded, so that it is not taken for an asteroid, which hurts. */
export const boulderSprite: (wear: number) => Sprite = spriteFamily((wear: number) => ({
  extent: 1.02,
  paint(pen) {
    const [light, dark, edge] = COLOURS.boulder;
    disc(
      pen,
      0,
      0,
      0.97,
      linear(pen, -0.6, -0.8, 0.6, 0.8, [
        [0, light],
        [1, dark],
      ]),
    );
    strokeWith(pen, edge, 0.06);
    line(
      pen,
      'M0 0A.14 .14 0 0 1 .28 0A.28 .28 0 0 1 -.28 0A.44 .44 0 0 1 .6 0A.62 .62 0 0 1 -.5 .4',
      '#6b4f45',
      0.11,
    );
    line(pen, 'M-.76 -.3A.82 .82 0 0 1 -.3 -.76', '#fff3e0b0', 0.08);
    pen.scale(1 / 34, 1 / 34);
    paintCracks(pen, 24, 26, wear, edge);
  },
}));

export const magpieSprite: (mood: MagpieMood) => Sprite = spriteFamily((mood: MagpieMood) => ({
  extent: 1.45,
  paint: (pen) => paintDrawing(pen, magpie(mood)),
}));

export const bossSprite: (mood: MagpieMood) => Sprite = spriteFamily((mood: MagpieMood) => ({
  extent: 1.65,
  paint: (pen) => paintDrawing(pen, [...magpie(mood), ...CROWN]),
}));

const SPLINTER = 'M-1 -.12L-.3 -.3L.2 -.2L1 -.28L.6 0L.9 .2L-.1 .3L-.8 .22L-.55 .05z';
const CHIP = 'M-.8 -.3L-.1 -.75L.8 -.35L.6 .5L-.4 .65z';
const FEATHER = 'M-1 0Q0 -.7 1 0Q0 .55 -1 0z';
const SHARDS: Record<Kind, string> = {
  crate: SPLINTER,
  keg: SPLINTER,
  ice: 'M-1 .3L.9 -.5L.3 .5z',
  stone: CHIP,
  boulder: CHIP,
  magpie: FEATHER,
  boss: FEATHER,
};

export const shardSprite: (kind: Kind) => Sprite = spriteFamily((kind: Kind) => ({
  extent: 1.1,
  paint(pen) {
    const [light, dark, edge] = COLOURS[kind];
    shape(
      pen,
      SHARDS[kind],
      linear(pen, 0, -0.4, 0, 0.4, [
        [0, light],
        [1, dark],
      ]),
    );
    line(pen, SHARDS[kind], edge, 0.08);
  },
}));

export const puffSprite: Sprite = {
  extent: 1,
  paint(pen) {
    shape(
      pen,
      'M-.5 .5A.42 .42 0 0 1 -.55 -.3A.46 .46 0 0 1 .3 -.55A.42 .42 0 0 1 .7 .2A.45 .45 0 0 1 -.05 .65A.3 .3 0 0 1 -.5 .5',
      '#f3ecff70',
    );
  },
};

export const LOOSE_ICONS: Record<Kind, Sprite> = {
  crate: boxSprite('crate', 48, 48),
  ice: boxSprite('ice', 48, 48),
  stone: boxSprite('stone', 56, 40),
  keg: boxSprite('keg', 40, 48),
  boulder: boulderSprite(0),
  magpie: magpieSprite('smug'),
  boss: bossSprite('smug'),
};
