import { t } from '../../../../core/words.ts';
import { disc, line, oval, polygon, shape } from '../../../../render/paint.ts';
import { type Pen, type Sprite, spriteFamily } from '../../../../render/sprite.ts';
import type { CreatureKind } from '../../model/schema.ts';
import { GOLD, INK } from './palette.ts';

interface CreatureLook {
  effect: string;
  /** Facing right, in radii from its middle. `gait` swings from −1 to 1 as it moves. */
  paint(pen: Pen, gait: number): void;
}

function paintEye(pen: Pen, x: number, y: number, radius: number): void {
  disc(pen, x, y, radius, '#ffffff');
  disc(pen, x + 0.25 * radius, y, 0.55 * radius, INK);
}

export const CREATURE_LOOKS: Record<CreatureKind, CreatureLook> = {
  beetle: {
    effect: t('Its nip stops you firing'),
    paint(pen, gait) {
      for (const [i, x] of [-0.6, -0.1, 0.4].entries())
        line(pen, `M${x} .3l.1 .35L${x + 0.25 * gait * (i % 2 ? 1 : -1)} .95`, '#ffe0b0', 0.14);
      line(
        pen,
        `M.8 .15Q1.3-.1 1.1 ${-0.5 + 0.15 * gait}M.8 .35Q1.25 .6 1.3 ${0.2 - 0.1 * gait}`,
        GOLD,
        0.17,
      );
      disc(pen, 0.6, 0.15, 0.44, '#3a2a5c');
      shape(pen, 'M-1.05 .55Q-1.15-.95-.2-.95Q.65-.95 .55 .55z', INK);
      shape(pen, 'M-.95 .45Q-1.03-.85-.2-.85Q.53-.85 .45 .45z', '#ff5a3c');
      polygon(pen, [-0.05, -0.7, -0.6, -0.05, -0.28, -0.05, -0.4, 0.4, 0.15, -0.28, -0.18, -0.28], GOLD);
      paintEye(pen, 0.72, 0.02, 0.22);
    },
  },
  toucan: {
    effect: t('It catches your shots'),
    paint(pen, gait) {
      shape(pen, 'M-.5 0L-1.1-.05L-1.02 .4L-.45 .45z', '#ff4d62');
      oval(pen, -0.18, 0.12, 0.68, 0.6, '#c8d4ff');
      oval(pen, -0.18, 0.12, 0.63, 0.55, '#283068');
      shape(pen, 'M.05-.45Q.55-.45 .44 .2Q.3 .6-.02 .45Q-.15 0 .05-.45z', '#fff2b0');
      shape(pen, 'M.3-.5Q1.1-.62 1.16 .08Q.75-.05 .36 .02z', '#ff9a26');
      shape(pen, 'M.9-.38Q1.14-.2 1.16 .08L.92 0z', '#e0245e');
      line(pen, 'M.38-.17Q.7-.24 .98-.08', '#a84a10', 0.05);
      paintEye(pen, 0.16, -0.24, 0.16);
      shape(pen, `M.02 .08Q-.05 ${gait} -.75 ${0.1 + 0.9 * gait}Q-.55 ${0.3 * gait}-.62 .08z`, '#5a9cff');
    },
  },
  tortoise: {
    effect: t('You can’t get past it'),
    paint(pen, gait) {
      for (const [x, way] of [
        [-0.55, 1],
        [0.3, -1],
      ])
        line(pen, `M${x} .5L${x + 0.12 * gait * way} .84`, '#b8d868', 0.32);
      line(pen, `M.5 .45L.82 ${0.2 + 0.04 * gait}`, '#b8d868', 0.3);
      oval(pen, 0.86, 0.12 + 0.04 * gait, 0.27, 0.23, '#cdea7c');
      paintEye(pen, 0.9, 0.05 + 0.04 * gait, 0.1);
      shape(pen, 'M-1.03 .62Q-1.1-1-.15-1Q.78-1 .68 .62z', INK);
      shape(pen, 'M-.97 .5Q-1.02-.94-.15-.94Q.7-.94 .62 .5z', '#d98a3c');
      polygon(pen, [-0.4, -0.5, 0.08, -0.5, 0.26, -0.14, 0.08, 0.2, -0.4, 0.2, -0.58, -0.14], '#f5bc62');
      line(
        pen,
        'M-.4-.5H.08L.26-.14L.08 .2H-.4L-.58-.14zL-.56-.78M.08-.5L.26-.76M.26-.14H.56M-.58-.14H-.9M.08 .2L.2 .45M-.4 .2L-.52 .45',
        '#6e3a18',
        0.06,
      );
      line(pen, 'M-.95 .53H.62', '#ffe2a0', 0.17);
    },
  },
};

export const creaturePortrait = spriteFamily(
  (kind: CreatureKind): Sprite => ({ extent: 1.35, paint: (pen) => CREATURE_LOOKS[kind].paint(pen, -0.8) }),
);
