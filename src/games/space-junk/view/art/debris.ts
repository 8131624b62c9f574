import {
  disc,
  linear,
  mix,
  polygon,
  radial,
  shape,
  strokeWith,
  trace,
  withAlpha,
} from '../../../../render/paint.ts';
import type { Pen, Sprite } from '../../../../render/sprite.ts';
import { around, inset } from './parts.ts';

/** To the rules all debris is propellant, and hurts alike. What threw it decides only how it looks. */
export const Origin = { exhaust: 0, shrapnel: 1, flare: 2 } as const;

/** The age, in ticks, at which debris reaches each cooler look. */
export const COOLING_TICKS = [25, 70, 160, 330];

export interface DebrisLook {
  sprite: Sprite;
  /** It points the way that it flies. The rest tumble. */
  streams: boolean;
  /** Fades along −x. */
  streak: Sprite;
  /** For when it is too small to be more than a speck. */
  colour: string;
}

type Shades = readonly [light: string, main: string, edge: string];

/** A gout of flame that flies along +x, and ends as a dull cinder. */
function paintGout(pen: Pen, [light, main, edge]: Shades): void {
  const tail = linear(pen, -0.3, 0, -2.1, 0, [
    [0, edge],
    [1, withAlpha(edge, 0)],
  ]);
  shape(
    pen,
    'M0-1A1 1 0 0 1 0 1Q-.9 1-1.6 .62Q-1.1 .6-.95 .36Q-1.5 .3-2.1-.05Q-1.3-.1-1-.4Q-1.2-.6-1.7-.74Q-.9-1 0-1Z',
    tail,
  );
  shape(
    pen,
    'M.1-.78A.78 .78 0 0 1 .1 .78Q-.5 .8-1 .5Q-.6 .42-.55 .24Q-.9 .16-1.3-.04Q-.7-.12-.55-.32Q-.7-.48-1-.56Q-.5-.8 .1-.78Z',
    main,
  );
  shape(pen, 'M.3-.45A.45 .45 0 0 1 .3 .45Q-.1 .42-.6 0Q-.1-.42 .3-.45Z', light);
}

const SHARD = [
  1, -0.05, 0.5, 0.22, 0.56, 0.5, 0.16, 0.48, 0.02, 0.98, -0.9, 0.42, -0.5, -0.86, 0.1, -0.62, 0.3, -0.72,
];

/** A torn plate, whose edge stays hot the longest. */
function paintShard(pen: Pen, [light, main, edge]: Shades): void {
  trace(pen, SHARD);
  pen.closePath();
  strokeWith(pen, edge, 0.16);
  polygon(pen, SHARD, main);
  polygon(pen, [-0.05, 0.05, ...SHARD.slice(12), ...SHARD.slice(0, 2)], light);
  polygon(pen, [-0.05, 0.05, ...SHARD.slice(2, 10)], mix(main, '#141a38', 0.45));
  for (const along of [0, 0.45]) disc(pen, -0.56 + 0.3 * along, 0.26 - along, 0.09, '#141a38');
}

/** A whirl of plasma. */
function paintWhirl(pen: Pen, [light, main, edge]: Shades): void {
  const fire = linear(pen, 0, 0, 1, 0, [
    [0.2, main],
    [1, edge],
  ]);
  around(pen, 3, () => shape(pen, 'M-.2-.35C.3-1 1.1-.6 .92 .4C.8-.15 .45-.1 .2 .3Z', fire));
  disc(pen, 0, 0, 0.3, light);
}

/** From new to cold. Each keeps a warm edge, since it hurts as much at any age. */
const KINDS: { paint: typeof paintGout; extent: number; hot: Shades; warm: Shades; cold: Shades }[] = [
  {
    paint: paintGout,
    extent: 2.1,
    hot: ['#ffffff', '#ffe27a', '#ffa02e'],
    warm: ['#ffe27a', '#ff9430', '#e8482a'],
    cold: ['#ff9a48', '#c8482e', '#86303c'],
  },
  {
    paint: paintShard,
    extent: 1.4,
    hot: ['#ffffff', '#ffd45a', '#ff9a2a'],
    warm: ['#e4e0ec', '#8c84a4', '#ff6a30'],
    cold: ['#c4cfec', '#707ca6', '#e0483e'],
  },
  {
    paint: paintWhirl,
    extent: 1.5,
    hot: ['#ffffff', '#fff2a8', '#ffb0c0'],
    warm: ['#fff2c0', '#ff8aa0', '#ff3d78'],
    cold: ['#ffa8b8', '#e8386e', '#a82468'],
  },
];

export const HEATS = COOLING_TICKS.length + 1;

/** Indexed by `origin * HEATS + heat`, where heat 0 is the newest. */
export const DEBRIS: readonly DebrisLook[] = KINDS.flatMap(({ paint, extent, hot, warm, cold }) =>
  Array.from({ length: HEATS }, (_, heat) => {
    const cooled = heat / (HEATS - 1);
    const [from, to, share] = cooled < 0.5 ? [hot, warm, 2 * cooled] : [warm, cold, 2 * cooled - 1];
    const [light, main, edge] = from.map((shade, i) => mix(shade, to[i], share));
    const sprite: Sprite = {
      extent,
      paint(pen) {
        const glow = radial(pen, 0, 0, extent, [
          [0.3, withAlpha(edge, 0.4 - 0.3 * cooled)],
          [1, withAlpha(edge, 0)],
        ]);
        disc(pen, 0, 0, extent, glow);
        paint(pen, [light, main, edge]);
      },
    };
    const streak: Sprite = {
      extent: 1,
      onlyPx: 32,
      paint(pen) {
        const fading = linear(pen, 1, 0, -1, 0, [
          [0, withAlpha(edge, 0.55 - 0.25 * cooled)],
          [1, withAlpha(edge, 0)],
        ]);
        polygon(pen, [1, -1, 1, 1, -1, 0], fading);
      },
    };
    return { sprite, streak, streams: paint === paintGout, colour: mix(edge, '#ffd9a0', 0.5 - 0.3 * cooled) };
  }),
);

/** Stands for exhaust in legends and the editor. */
export const exhaustSprite: Sprite = {
  extent: 1.3,
  paint: (pen) => inset(pen, DEBRIS[2].sprite, 0.15, 0.15, 0.6, 0.8),
};
