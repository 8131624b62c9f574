import { disc, line, linear, mix, oval, radial, ring, shape, withAlpha } from '../../../../render/paint.ts';
import { type Pen, type Sprite, spriteFamily } from '../../../../render/sprite.ts';
import { COLOURS } from './colours.ts';
import { mirrored } from './parts.ts';

/**
 * How a ship looks. Shapes are SVG paths with the nose along +x, and stay inside radius 1, where it collides.
 * The wing and its stripe are drawn on both sides.
 */
export interface ShipLook {
  body: string;
  wing: string;
  stripe: string;
  canopy: { x: number; length: number; width: number };
  colours: Record<'body' | 'wing' | 'stripe' | 'glass' | 'flame' | 'trail', string>;
}

export const SHIP_LOOKS = {
  scout: {
    body: 'M1 0Q.55-.48-.3-.44L-.66-.3V.3L-.3 .44Q.55 .48 1 0Z',
    wing: 'M.6 .24Q.15 .8-.42 .9L-.76 .64L-.46 .2Z',
    stripe: 'M-.18 .84L-.42 .9L-.76 .64L-.64 .48Z',
    canopy: { x: 0.22, length: 0.32, width: 0.17 },
    colours: {
      body: '#ffffff',
      wing: '#7fe9ff',
      stripe: '#ff8a3d',
      glass: '#1668d8',
      flame: '#ffa02e',
      trail: '#bff4ff',
    },
  },
  dart: {
    body: 'M1 0L.1-.3L-.66-.26V.26L.1 .3Z',
    wing: 'M.62 .1L-.56 .82L-.72 .68L-.44 .2Z',
    stripe: 'M-.26 .64L-.56 .82L-.72 .68L-.6 .48Z',
    canopy: { x: 0.14, length: 0.3, width: 0.13 },
    colours: {
      body: '#ffffff',
      wing: '#ff6b5e',
      stripe: '#ffffff',
      glass: '#12306e',
      flame: '#ffd257',
      trail: '#ffb3a8',
    },
  },
  tug: {
    body: 'M.9-.2Q1 0 .9 .2Q.8 .46 .4 .46H-.66V-.46H.4Q.8-.46 .9-.2Z',
    wing: 'M.34 .4V.56Q.56 .58 .56 .68Q.56 .8 .3 .82H-.52L-.66 .7V.54L-.4 .52V.4Z',
    stripe: 'M.08 .56H.26L.12 .82H-.06ZM-.3 .56H-.12L-.26 .82H-.44Z',
    canopy: { x: 0.48, length: 0.22, width: 0.28 },
    colours: {
      body: '#ffd23f',
      wing: '#ffb02e',
      stripe: '#2a2440',
      glass: '#1668d8',
      flame: '#ff7a30',
      trail: '#ffe08a',
    },
  },
  rocket: {
    body: 'M1 0Q.4-.62-.66-.28V.28Q.4 .62 1 0Z',
    wing: 'M.1 .36Q-.16 .8-.72 .68Q-.42 .56-.56 .24Z',
    stripe: 'M-.3 .66Q-.5 .73-.72 .68Q-.54 .6-.52 .48Z',
    canopy: { x: 0.26, length: 0.2, width: 0.2 },
    colours: {
      body: '#ff5560',
      wing: '#f4f7ff',
      stripe: '#ffe08a',
      glass: '#35c8f0',
      flame: '#ffe08a',
      trail: '#ffffff',
    },
  },
  manta: {
    body: 'M.94 0Q.7-.36 0-.36L-.7-.16V.16L0 .36Q.7 .36 .94 0Z',
    wing: 'M.86 .16Q.56 .5 .3 .7Q.06 .92-.3 .95Q-.1 .5-.6 .2Z',
    stripe: 'M.3 .7Q.06 .92-.3 .95Q-.22 .78-.24 .64Q.04 .76 .3 .7Z',
    canopy: { x: 0.36, length: 0.26, width: 0.16 },
    colours: {
      body: '#d9fff3',
      wing: '#2fe0b0',
      stripe: '#0e8a86',
      glass: '#073f52',
      flame: '#5dffa8',
      trail: '#8affd6',
    },
  },
  wasp: {
    body: 'M.8 0Q.74-.3 .3-.26Q.1-.16-.04-.3Q-.5-.46-.7-.16V.16Q-.5 .46-.04 .3Q.1 .16 .3 .26Q.74 .3 .8 0Z',
    wing: 'M-.1 .2L.06 .52L.76 .62L-.04 .9L-.58 .68L-.5 .2Z',
    stripe: 'M.3 .56L.76 .62L.24 .8Z',
    canopy: { x: 0.44, length: 0.22, width: 0.15 },
    colours: {
      body: '#e9dcff',
      wing: '#a86bff',
      stripe: '#ff7ad9',
      glass: '#34135e',
      flame: '#d98bff',
      trail: '#d9b3ff',
    },
  },
  phoenix: {
    body: 'M1 0L.66-.2Q.2-.42-.66-.22V.22Q.2 .42 .66 .2Z',
    wing: 'M.44 .2Q.5 .7 .06 .98L.06 .74L-.3 .94L-.22 .66L-.62 .76L-.44 .46L-.8 .5L-.5 .18Z',
    stripe: 'M.36 .66Q.24 .86 .06 .98L.06 .74L-.3 .94L-.22 .66L-.62 .76L-.5 .56Q0 .5 .36 .66Z',
    canopy: { x: 0.36, length: 0.24, width: 0.12 },
    colours: {
      body: '#fff3c4',
      wing: '#ffc93c',
      stripe: '#ff5a2a',
      glass: '#b3261e',
      flame: '#7fe9ff',
      trail: '#ffd257',
    },
  },
} satisfies Record<string, ShipLook>;

const NOZZLE = 'M-.55-.16L-.9-.26V.26L-.55 .16Z';
const SOOT = '#1a1226';

/** What each step of damage adds: scorch marks, then cracks that glow, then a burning wing. */
const SCARS: ((pen: Pen) => void)[] = [
  (pen) => {
    oval(pen, -0.25, 0.46, 0.26, 0.14, `${SOOT}b0`, -0.6);
    line(pen, 'M.62-.14L.48-.24M-.2-.3L-.34-.12', SOOT, 0.06);
  },
  (pen) => {
    oval(pen, -0.32, -0.5, 0.3, 0.17, `${SOOT}d0`, 0.6);
    line(pen, 'M-.52 .26L-.36 .08L-.22 .16L-.1 0M.1-.12L.24 .02L.36-.04', SOOT, 0.07);
    line(pen, 'M-.46-.6L-.32-.46L-.2-.48', '#ff7a30', 0.07);
  },
  (pen) => {
    oval(pen, -0.4, 0.58, 0.34, 0.2, SOOT, -0.6);
    oval(pen, -0.3, -0.08, 0.28, 0.2, `${SOOT}b0`);
    line(pen, 'M-.6 .66L-.42 .52L-.34 .62L-.16 .44M-.44-.16L-.3-.02L-.18-.12', '#ff5a2a', 0.09);
    disc(pen, -0.42, 0.54, 0.07, '#ffe08a');
  },
];

export const WORST_DAMAGE = SCARS.length;

export function paintHull(pen: Pen, look: ShipLook = SHIP_LOOKS.scout, damage = 0): void {
  const { body, wing, stripe, canopy, colours } = look;
  // A dark edge keeps the silhouette in front of a sun.
  mirrored(pen, () => line(pen, wing, COLOURS.ink, 0.1));
  line(pen, body + NOZZLE, COLOURS.ink, 0.1);
  shape(pen, NOZZLE, '#8292ba');
  mirrored(pen, () => {
    const sheen = linear(pen, 0.1, 0.6, -0.4, 0.15, [
      [0, colours.wing],
      [1, mix(colours.wing, '#123a8c', 0.35)],
    ]);
    shape(pen, wing, sheen);
    shape(pen, stripe, colours.stripe);
  });
  const plating = linear(pen, 0, -0.4, 0, 0.4, [
    [0.5, colours.body],
    [1, mix(colours.body, '#4a62a8', 0.5)],
  ]);
  shape(pen, body, plating);
  line(pen, 'M-.24 0H-.56', colours.stripe, 0.11);
  oval(pen, canopy.x, 0, canopy.length, canopy.width, colours.glass);
  oval(pen, canopy.x + 0.07, -0.05, 0.45 * canopy.length, 0.3 * canopy.width, '#bff4ff');
  for (const scar of SCARS.slice(0, damage)) scar(pen);
}

const shipSprites = new WeakMap<ShipLook, Sprite[]>();

/** The ship inside the faint bubble that marks where it collides. `damage` runs from 0 to `WORST_DAMAGE`. */
export function shipSprite(look: ShipLook = SHIP_LOOKS.scout, damage = 0): Sprite {
  const sprites =
    shipSprites.get(look) ??
    Array.from({ length: WORST_DAMAGE + 1 }, (_, scars) => ({
      extent: 1.1,
      paint(pen: Pen) {
        ring(pen, 0, 0, 0.98, withAlpha(COLOURS.ship, 0.35), 0.04);
        paintHull(pen, look, scars);
      },
    }));
  shipSprites.set(look, sprites);
  return sprites[damage];
}

/** A flame of this colour that starts at (0, 0) and streams along −x. */
export const plumeSprite: (colour: string) => Sprite = spriteFamily((colour: string) => ({
  extent: 1,
  onlyPx: 256,
  paint(pen) {
    const fading = (hot: string, cool: string, reach: number): CanvasGradient =>
      radial(pen, 0, 0, reach, [
        [0.25, hot],
        [1, withAlpha(cool, 0)],
      ]);
    shape(pen, 'M0-.05Q-.22-.25-1 0Q-.22 .25 0 .05Z', fading(withAlpha(colour, 0.75), '#ff3d6a', 1));
    shape(pen, 'M0-.045Q-.18-.15-.8 0Q-.18 .15 0 .045Z', fading(mix(colour, '#ffffff', 0.5), colour, 0.85));
    shape(pen, 'M0-.035Q-.1-.08-.42 0Q-.1 .08 0 .035Z', '#ffffff');
    // Shock diamonds, as in a real rocket's flame.
    for (const at of [0.42, 0.56])
      shape(pen, `M${-at} 0l-.05-.025l-.07 .025l.07 .025z`, withAlpha('#ffffff', 1.1 - at));
  },
}));
