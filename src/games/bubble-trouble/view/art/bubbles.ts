import { TAU } from '../../../../core/geometry.ts';
import type { Animation } from '../../../../render/effects.ts';
import {
  disc,
  line,
  linear,
  oval,
  polygon,
  radial,
  ring,
  shape,
  strokeWith,
  trace,
  withAlpha,
} from '../../../../render/paint.ts';
import { type Pen, type Sprite, spriteFamily } from '../../../../render/sprite.ts';
import { colourOfHue, GOLD, ICE, INK } from './palette.ts';

/** The corners of a star, or of a regular polygon where both radii are equal, starting at the top. */
function starPoints(tips: number, outer: number, inner: number): number[] {
  return Array.from({ length: 2 * tips }, (_, i) => {
    const reach = i % 2 ? inner : outer;
    return [reach * Math.sin((i * Math.PI) / tips), -reach * Math.cos((i * Math.PI) / tips)];
  }).flat();
}

export function paintGloss(pen: Pen): void {
  oval(pen, -0.4, -0.52, 0.3, 0.15, '#ffffffe0', -0.65);
  disc(pen, -0.7, -0.16, 0.06, '#ffffffb0');
}

export function paintBubble(pen: Pen, hue: number): void {
  // Pure blue is the darkest hue, and would be lost against the night.
  const lift = 0.13 * Math.max(0, 1 - Math.abs(hue - 245) / 50);
  const [deep, colour, light] = [0.5 + lift, 0.64 + lift, 0.84].map((lightness) =>
    colourOfHue(hue, lightness),
  );
  const halo = radial(pen, 0, 0, 1.25, [
    [0.78, withAlpha(colour, 0.34)],
    [1, withAlpha(colour, 0)],
  ]);
  disc(pen, 0, 0, 1.25, halo);
  // A shadow behind it, so that it stands out from the brightest scenery.
  disc(pen, 0, 0, 1.04, withAlpha(INK, 0.5));
  const body = radial(pen, -0.2, -0.25, 1.3, [
    [0, withAlpha(colour, 0.55)],
    [0.5, withAlpha(deep, 0.8)],
    [0.82, colour],
    [1, light],
  ]);
  disc(pen, 0, 0, 1, body);
  // Light that passes through gathers on the far side, shifted in hue as in a soap film.
  const sheen = colourOfHue((hue + 50) % 360, 0.78);
  const caustic = radial(pen, 0.35, 0.55, 0.75, [
    [0, withAlpha(sheen, 0.6)],
    [1, withAlpha(sheen, 0)],
  ]);
  disc(pen, 0, 0, 0.96, caustic);
  const rim = linear(pen, -0.7, -0.7, 0.7, 0.7, [
    [0, '#ffffff'],
    [0.45, light],
    [1, sheen],
  ]);
  ring(pen, 0, 0, 0.97, rim, 0.06);
  line(pen, 'M.76 .26A.8 .8 0 0 1 .24 .77', '#ffffff88', 0.07);
}

export const bubbleSprite = spriteFamily(
  (hue: number): Sprite => ({
    extent: 1.25,
    paint(pen) {
      paintBubble(pen, hue);
      paintGloss(pen);
    },
  }),
);

/** The rainbow of a soap film, which swims round a bubble. */
export const filmSprite: Sprite = {
  extent: 1,
  paint(pen) {
    const rainbow = pen.createConicGradient(0, 0, 0);
    const colours = ['#7affe800', '#7affe8', '#fff27a', '#ff8ae000', '#8ab0ff', '#ffffff', '#7affe800'];
    for (const [i, colour] of colours.entries()) rainbow.addColorStop(i / (colours.length - 1), colour);
    disc(pen, 0, 0, 0.95, rainbow);
    pen.globalCompositeOperation = 'destination-in';
    const rim = radial(pen, 0.08, 0, 1, [
      [0.58, '#00000000'],
      [0.95, '#000000b8'],
    ]);
    disc(pen, 0, 0, 1, rim);
  },
};

const SHREDS = 11;

/** A bubble's skin tearing into shreds that fly out and shrink into drops. */
export function bursting(colour: string): Animation {
  const turn = TAU * Math.random();
  return (pen, progress) => {
    const reach = 1.55 - 0.55 * (1 - progress) ** 3;
    const half = (TAU / SHREDS / 2) * (1 - progress) ** 2;
    disc(pen, 0, 0, 1 - progress ** 2, withAlpha('#ffffff', 0.5 * (1 - progress) ** 4));
    pen.beginPath();
    for (let shred = 0; shred < SHREDS; shred++) {
      const angle = turn + (shred * TAU) / SHREDS;
      const own = reach * (1 + 0.14 * progress * Math.sin(shred * 2.4));
      pen.moveTo(own * Math.cos(angle - half), own * Math.sin(angle - half));
      pen.arc(0, 0, own, angle - half, angle + half);
    }
    strokeWith(pen, colour, 0.15 * (1 - 0.6 * progress));
    strokeWith(pen, '#ffffff', 0.06 * (1 - progress) + 0.005);
  };
}

/** A splash of soap, drawn out along +x so that it is never taken for a small bubble. */
export const dropSprite = spriteFamily(
  (colour: string): Sprite => ({
    extent: 1,
    onlyPx: 32,
    paint(pen) {
      shape(pen, 'M-1 0Q0-.5 .5-.45A.45 .45 0 0 1 .5 .45Q0 .5-1 0Z', colour);
      disc(pen, 0.55, -0.1, 0.16, '#ffffff');
    },
  }),
);

/** The rotor inside a bubble that ignores gravity. */
export const rotorSprite: Sprite = {
  extent: 1,
  paint(pen) {
    trace(pen, starPoints(3, 0.8, 0.8));
    pen.closePath();
    strokeWith(pen, '#ffffffc0', 0.08);
    polygon(pen, starPoints(3, 0.78, 0.2), '#ffffffd8');
    disc(pen, 0, 0, 0.11, INK);
  },
};

/** A shell of plates, with a stud for each hit that it can still take. */
export const shellSprite = spriteFamily(
  (armour: number): Sprite => ({
    extent: 1.02,
    paint(pen) {
      const steel = linear(pen, -0.8, -0.8, 0.8, 0.8, [
        [0, '#f2f6ff'],
        [0.5, '#8e9bc0'],
        [1, '#4a5580'],
      ]);
      pen.lineCap = 'butt';
      const width = 0.36;
      const middle = 1 - width / 2;
      for (let plate = 0; plate < 6; plate++) {
        const angle = (plate * TAU) / 6;
        pen.beginPath();
        pen.arc(0, 0, middle, angle - 0.48, angle + 0.48);
        strokeWith(pen, steel, width);
      }
      for (let stud = 0; stud < armour; stud++) {
        const angle = (stud * TAU) / armour;
        disc(pen, middle * Math.cos(angle), middle * Math.sin(angle), 0.17, INK);
        disc(pen, middle * Math.cos(angle), middle * Math.sin(angle), 0.125, GOLD);
      }
    },
  }),
);

export const frostSprite: Sprite = {
  extent: 1,
  paint(pen) {
    disc(pen, 0, 0, 1, withAlpha(ICE, 0.62));
    polygon(pen, starPoints(6, 0.78, 0.16), '#ffffffd0');
    ring(pen, 0, 0, 0.95, '#ffffff', 0.1);
  },
};

export const glintSprite = spriteFamily(
  (colour: string): Sprite => ({
    extent: 1,
    paint(pen) {
      polygon(pen, starPoints(4, 1, 0.26), colour);
      polygon(pen, starPoints(4, 0.5, 0.14), '#ffffff');
    },
  }),
);

export const chipSprite = spriteFamily(
  (colour: string): Sprite => ({
    extent: 1,
    paint: (pen) => polygon(pen, [-0.9, -0.5, 0.6, -0.8, 0.9, 0.4, -0.4, 0.8], colour),
  }),
);

/** One sprite painted over another, for legends and palettes. */
function layered(under: Sprite, over: Sprite): Sprite {
  return {
    extent: under.extent,
    paint(pen) {
      under.paint(pen);
      over.paint(pen);
    },
  };
}

export const DRIFTER_ICON = layered(bubbleSprite(160), rotorSprite);
export const SHELL_ICON = layered(bubbleSprite(30), shellSprite(2));
