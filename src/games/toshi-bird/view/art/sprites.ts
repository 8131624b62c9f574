import { TAU } from '../../../../core/geometry.ts';
import {
  disc,
  line,
  mix,
  oval,
  polygon,
  radial,
  ring,
  shape,
  strokeWith,
  withAlpha,
} from '../../../../render/paint.ts';
import { type Pen, type Sprite, spriteFamily } from '../../../../render/sprite.ts';
import type { Drawing } from './drawing.tsx';
import { COXINHA, WATERMELON } from './food.ts';
import { type Mood, TOSHI_LOOKS, type ToshiLook, toshi } from './toshi.ts';

export const AMBER = '#ffc14d';
export const PINK = '#ff7ac8';
export const MINT = '#7dffb2';
export const WORMHOLE_COLOURS = ['#4df0e0', '#ffa24d', '#c08bff', '#a8f04d'];

export function paintDrawing(pen: Pen, drawing: Drawing, radius = 1): void {
  pen.save();
  pen.scale(radius / 100, radius / 100);
  for (const [path, colour, width] of drawing)
    width ? line(pen, path, colour, width) : shape(pen, path, colour);
  pen.restore();
}

function around(pen: Pen, count: number, paint: (index: number) => void): void {
  for (let i = 0; i < count; i++) {
    paint(i);
    pen.rotate(TAU / count);
  }
}

function halo(pen: Pen, from: number, to: number, colour: string, alpha: number): void {
  disc(
    pen,
    0,
    0,
    to,
    radial(pen, 0, 0, to, [
      [from / to, withAlpha(colour, alpha)],
      [1, withAlpha(colour, 0)],
    ]),
  );
}

function bubble(pen: Pen, colour: string): void {
  disc(
    pen,
    0,
    0,
    1,
    radial(pen, 0, 0, 1, [
      [0.5, withAlpha(colour, 0.06)],
      [1, withAlpha(colour, 0.36)],
    ]),
  );
  ring(pen, 0, 0, 0.98, mix(colour, '#ffffff', 0.4), 0.045);
}

const moodsOf = new Map(
  Object.values<ToshiLook>(TOSHI_LOOKS).map((look) => [
    look,
    spriteFamily((mood: Mood) => ({ extent: 1.42, paint: (pen) => paintDrawing(pen, toshi(mood, look)) })),
  ]),
);

export function toshiSprite(mood: Mood, look: ToshiLook = TOSHI_LOOKS.toshi): Sprite {
  return (moodsOf.get(look) as (mood: Mood) => Sprite)(mood);
}

export const coxinhaSprite: Sprite = {
  extent: 1.05,
  paint(pen) {
    bubble(pen, AMBER);
    paintDrawing(pen, COXINHA, 0.84);
    line(pen, 'M0.42 -0.74A0.85 0.85 0 0 1 0.76 -0.38', '#ffffffb0', 0.06);
  },
};

export const raysSprite: Sprite = {
  extent: 2.1,
  paint(pen) {
    const light = radial(pen, 0, 0, 2.1, [
      [0.46, '#ffc14d00'],
      [0.48, '#ffc14d55'],
      [1, '#ffc14d00'],
    ]);
    around(pen, 10, () => polygon(pen, [0, 0, 2.1, -0.3, 2.1, 0.3], light));
  },
};

export const sparkleSprite: Sprite = {
  extent: 1,
  paint: (pen) => shape(pen, 'M0 -1Q.12 -.12 1 0Q.12 .12 0 1Q-.12 .12 -1 0Q-.12 -.12 0 -1z', '#fff3c4'),
};

export const gateSprite: Sprite = {
  extent: 1.05,
  paint(pen) {
    bubble(pen, AMBER);
    ring(pen, 0, 0, 0.88, '#d98a26', 0.2);
    around(pen, 8, () => polygon(pen, [0.97, -0.13, 0.97, 0.13, 0.72, 0], '#fff0c2'));
    halo(pen, 0.1, 0.75, '#ffe9a8', 0.8);
    pen.scale(0.58, 0.58);
    sparkleSprite.paint(pen);
  },
};

export const padlockSprite: Sprite = {
  extent: 1.1,
  paint(pen) {
    disc(pen, 0, 0, 1.05, '#111936');
    line(pen, 'M-.3 -.1V-.35A.3 .3 0 0 1 .3 -.35V-.1', '#dfe7ff', 0.16);
    shape(pen, 'M-.52 -.12H.52V.6H-.52z', '#dfe7ff');
  },
};

export const snackSprite: Sprite = {
  extent: 1.7,
  paint(pen) {
    halo(pen, 0.3, 1.7, '#ff8fa3', 0.4);
    pen.translate(0, -0.15);
    paintDrawing(pen, WATERMELON, 1.15);
  },
};

export const hoopSprite: Sprite = {
  extent: 1.15,
  paint(pen) {
    ring(pen, 0, 0, 0.95, '#ffe06630', 0.3);
    ring(pen, 0, 0, 0.95, '#ffd84d', 0.09);
    around(pen, 6, () => polygon(pen, [1.08, 0, 0.95, 0.11, 0.82, 0, 0.95, -0.11], '#fffbe6'));
  },
};

export const nestSprite: Sprite = {
  extent: 1.05,
  paint(pen) {
    shape(pen, 'M-.8 .28Q0 .5 .8 .28Q.66 .92 0 .92Q-.66 .92 -.8 .28z', '#8a5a2e');
    line(pen, 'M-.86 .26Q0 .62 .84 .36M-.7 .56Q.1 .84 .7 .5M-.4 .8L.3 .52', '#d9a45f', 0.08);
    line(pen, 'M-.8 .42Q0 .66 .88 .22M-.3 .56L.42 .8', '#f2cd8f', 0.05);
  },
};

export const perchSprite: Sprite = {
  extent: 1.05,
  paint(pen) {
    bubble(pen, MINT);
    line(pen, 'M.05 .4V-.62', '#e9fff2', 0.06);
    polygon(pen, [0.08, -0.64, 0.62, -0.42, 0.08, -0.2], MINT);
    nestSprite.paint(pen);
  },
};

export const blackHoleSprite: Sprite = {
  extent: 2.7,
  paint(pen) {
    halo(pen, 1, 2.7, '#8a3dff', 0.42);
    const heat = radial(pen, 0, 0, 2.6, [
      [0.38, '#fff0c9'],
      [0.52, '#ff9440c0'],
      [0.75, '#c040ff50'],
      [1, '#8a3dff00'],
    ]);
    around(pen, 5, () => shape(pen, 'M1 0C1.3 -.9 .4 -2.1 -1.2 -2.3C.1 -1.8 .9 -1.1 .6 -.7z', heat));
    ring(pen, 0, 0, 1.02, '#fff3d9', 0.11);
    disc(pen, 0, 0, 1, '#000000');
  },
};

export const whiteHoleSprite: Sprite = {
  extent: 2.7,
  paint(pen) {
    halo(pen, 0.9, 2.3, '#8fd8ff', 0.5);
    const light = radial(pen, 0, 0, 2.7, [
      [0.35, '#ffffffd0'],
      [1, '#8fd8ff00'],
    ]);
    around(pen, 12, (i) => polygon(pen, [0.9, -0.17, i % 2 ? 1.9 : 2.7, 0, 0.9, 0.17], light));
    disc(
      pen,
      0,
      0,
      1,
      radial(pen, 0, 0, 1, [
        [0.65, '#ffffff'],
        [1, '#cdeeff'],
      ]),
    );
    ring(pen, 0, 0, 0.98, '#6cc4ff', 0.05);
  },
};

export const jellySprite: Sprite = {
  extent: 1.15,
  paint(pen) {
    halo(pen, 0.98, 1.15, PINK, 0.35);
    disc(
      pen,
      0,
      0,
      1,
      radial(pen, -0.15, -0.2, 1.25, [
        [0, '#ffb3e2'],
        [0.55, '#f562bd'],
        [1, '#a92a9c'],
      ]),
    );
    ring(pen, 0, 0, 0.985, '#ffd0ee', 0.03);
    oval(pen, -0.42, -0.58, 0.26, 0.12, '#ffffffb0', -0.6);
    disc(pen, -0.72, -0.28, 0.06, '#ffffffb0');
    line(pen, 'M.78 .32A.84 .84 0 0 1 .2 .82', '#ffc2ea70', 0.07);
    for (const side of [-1, 1]) {
      oval(pen, 0.24 * side, -0.04, 0.06, 0.085, '#59104f');
      oval(pen, 0.42 * side, 0.14, 0.11, 0.06, '#ffd0ee90');
    }
    line(pen, 'M-.12 .14Q0 .28 .12 .14', '#59104f', 0.04);
  },
};

const ROCK_CORNERS = 9;

/** Cut into facets that are lit from the top left. The outline strays from the solid disc by under a tenth. */
export const rockSprite: (variant: number) => Sprite = spriteFamily((variant: number) => ({
  extent: 1.15,
  paint(pen) {
    const corners = Array.from({ length: ROCK_CORNERS }, (_, i) => {
      const angle = (TAU * (i + 0.2 * Math.sin(i * 7 + variant))) / ROCK_CORNERS + variant;
      const out = 1.04 + 0.05 * Math.sin(i * 12.9 + variant * 5);
      const crown = 0.55 + 0.14 * Math.sin(i * 4.1 + variant * 3);
      const [x, y] = [Math.cos(angle), Math.sin(angle)];
      return { angle, outer: [out * x, out * y], inner: [crown * x - 0.1, crown * y - 0.12] };
    });
    const stone = mix('#c9ab92', '#a59fc0', (variant % 3) / 2);
    const shaded = (darkness: number): string => mix(stone, '#241c3a', darkness);
    polygon(
      pen,
      corners.flatMap(({ outer }) => outer),
      shaded(0.28),
    );
    strokeWith(pen, '#171029', 0.1);
    corners.forEach((corner, i) => {
      const next = corners[(i + 1) % ROCK_CORNERS];
      polygon(
        pen,
        [corner.outer, next.outer, next.inner, corner.inner].flat(),
        shaded(0.4 + 0.38 * Math.cos(corner.angle - 0.55)),
      );
    });
    if (variant % 2) oval(pen, 0.1 * Math.cos(variant) - 0.1, -0.1, 0.2, 0.14, shaded(0.5), variant);
  },
}));

export const wormholeSprite: (colour: string) => Sprite = spriteFamily((colour: string) => ({
  extent: 1.3,
  paint(pen) {
    halo(pen, 0.95, 1.3, colour, 0.4);
    disc(
      pen,
      0,
      0,
      1,
      radial(pen, 0, 0, 1, [
        [0.25, '#060a20'],
        [1, mix(colour, '#060a20', 0.55)],
      ]),
    );
    const swirl = radial(pen, 0, 0, 1, [
      [0.3, withAlpha(colour, 0)],
      [1, colour],
    ]);
    around(pen, 7, () => shape(pen, 'M1 0C.9 .5 .3 .62 -.1 .3C.3 .48 .8 .2 .94 -.33z', swirl));
    ring(pen, 0, 0, 0.98, mix(colour, '#ffffff', 0.5), 0.05);
  },
}));

/** A bar with its middle at the origin, lying along x. Its edge is the edge that bounces. */
export function paintTrampoline(pen: Pen, half: number, radius: number): void {
  const bar = `M${-half} 0H${half}`;
  line(pen, bar, withAlpha(PINK, 0.18), radius * 3.4);
  line(pen, bar, '#ffd0ee', radius * 2);
  line(pen, bar, '#d63c9e', radius * 1.6);
  const coils = Math.min(200, Math.floor(half / radius) * 2);
  pen.beginPath();
  for (let i = 0; i <= coils; i++) pen.lineTo(half * ((2 * i) / coils - 1), (i % 2 ? 0.45 : -0.45) * radius);
  strokeWith(pen, '#fff0fa', radius * 0.24);
  for (const end of [-half, half]) disc(pen, end, 0, radius * 0.8, '#fff0fa');
}

export const trampolineSprite: Sprite = {
  extent: 1.15,
  paint(pen) {
    pen.rotate(-0.5);
    paintTrampoline(pen, 0.8, 0.2);
  },
};

export const featherSprite: Sprite = {
  extent: 1,
  paint(pen) {
    shape(pen, 'M-1 0Q0 -.75 1 0Q0 .6 -1 0z', '#ffd23f');
    line(pen, 'M-1 0H.6', '#e8830f', 0.1);
  },
};
