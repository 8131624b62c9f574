import { t } from '../../../../core/words.ts';
import { disc, line, polygon, ring, shape } from '../../../../render/paint.ts';
import { type Pen, type Sprite, spriteFamily } from '../../../../render/sprite.ts';
import type { PickupKind } from '../../model/schema.ts';
import { GOLD, ICE, INK } from './palette.ts';

interface PickupLook {
  effect: string;
  colour: string;
  paint(pen: Pen, colour: string): void;
}

function paintSpear(pen: Pen, x: number, colour: string): void {
  line(pen, `M${x} -.3l.16 .25l-.32 .3l.32 .3l-.16 .35`, '#ffffff', 0.16);
  polygon(pen, [x, -1, x + 0.44, -0.15, x, -0.35, x - 0.44, -0.15], colour);
}

export const PICKUP_LOOKS: Record<PickupKind, PickupLook> = {
  bullets: {
    effect: t('Rapid fire, no rope'),
    colour: GOLD,
    paint(pen, colour) {
      for (const x of [-0.62, 0, 0.62]) {
        const top = x === 0 ? -0.95 : -0.5;
        shape(pen, `M${x - 0.24} .5V${top + 0.45}Q${x} ${top - 0.4} ${x + 0.24} ${top + 0.45}V.5z`, colour);
        line(pen, `M${x - 0.16} .72h.32`, '#ffffff', 0.2);
      }
    },
  },
  harpoon: {
    effect: t('Its rope pops bubbles too'),
    colour: '#8fe3ff',
    paint: (pen, colour) => paintSpear(pen, 0, colour),
  },
  double: {
    effect: t('Two ropes at once'),
    colour: '#ffa45e',
    paint(pen, colour) {
      for (const x of [-0.48, 0.48]) paintSpear(pen, x, colour);
    },
  },
  hook: {
    effect: t('Its rope stays up'),
    colour: '#a6ff6a',
    paint(pen, colour) {
      line(pen, 'M0-.85V.45M-.75-.85Q-.85-.05 0-.05Q.85-.05 .75-.85', colour, 0.26);
      ring(pen, 0, 0.68, 0.22, '#ffffff', 0.16);
    },
  },
  shield: {
    effect: t('Takes one hit for you'),
    colour: '#6ab8ff',
    paint(pen, colour) {
      shape(pen, 'M0-1Q.4-.7 .85-.7Q.95 .55 0 1Q-.95 .55-.85-.7Q-.4-.7 0-1z', colour);
      shape(pen, 'M0-.68Q-.3-.48-.58-.45Q-.58 .35 0 .68z', '#ffffffd0');
    },
  },
  freeze: {
    effect: t('Bubbles stop and cannot hurt you'),
    colour: ICE,
    paint(pen, colour) {
      for (let arm = 0; arm < 6; arm++) {
        line(pen, 'M0 0V-.92M-.25-.76L0-.52L.25-.76', colour, 0.15);
        pen.rotate(Math.PI / 3);
      }
    },
  },
  slow: {
    effect: t('Bubbles slow down'),
    colour: '#c9a2ff',
    paint(pen, colour) {
      line(pen, 'M-.85 .68H.45Q.75 .65 .75-.05M.75-.1L.6-.55M.75-.1L.95-.55', '#ffffff', 0.2);
      disc(pen, -0.18, 0, 0.66, colour);
      line(pen, 'M-.18 .05a.12 .12 0 1 1 .14-.12a.28 .28 0 1 1-.5-.1', INK, 0.11);
    },
  },
  dynamite: {
    effect: t('Splits every bubble'),
    colour: '#ff6a55',
    paint(pen, colour) {
      line(pen, 'M-.5-.2V.75M0-.3V.75M.5-.2V.75', colour, 0.42);
      line(pen, 'M-.68 .3H.68', INK, 0.18);
      line(pen, 'M0-.5Q0-.85 .4-.8', '#ffffff', 0.1);
      disc(pen, 0.52, -0.8, 0.19, GOLD);
    },
  },
  time: {
    effect: t('Adds time to the clock'),
    colour: '#7dffc8',
    paint(pen, colour) {
      shape(pen, 'M-.55-.8H.55Q.55-.25 .1 0Q.55 .25 .55 .8H-.55Q-.55 .25-.1 0Q-.55-.25-.55-.8z', colour);
      line(pen, 'M-.66-.86H.66M-.66 .86H.66', '#ffffff', 0.2);
    },
  },
  life: {
    effect: t('One more chance'),
    colour: '#ff6f8e',
    paint(pen, colour) {
      shape(pen, 'M0 .92C-1.4 0-.95-.9-.42-.85Q-.12-.82 0-.48Q.12-.82 .42-.85C.95-.9 1.4 0 0 .92z', colour);
      line(pen, 'M-.62-.3Q-.6-.55-.4-.55', '#ffffff', 0.14);
    },
  },
};

export const pickupSprite = spriteFamily(
  (kind: PickupKind): Sprite => ({
    extent: 1.3,
    paint(pen) {
      const { colour, paint } = PICKUP_LOOKS[kind];
      // A dark edge keeps it readable inside a bright bubble. Shadows are measured in pixels.
      pen.shadowColor = INK;
      pen.shadowBlur = 0.25 * pen.getTransform().a;
      paint(pen, colour);
    },
  }),
);
