import { type Point, TAU } from '../../../../core/geometry.ts';
import { disc, line, oval, polygon, ring, shape, withAlpha } from '../../../../render/paint.ts';
import { type Pen, type Sprite, spriteFamily } from '../../../../render/sprite.ts';
import { BOSS_HUES } from '../../model/bosses.ts';
import type { BossSpec } from '../../model/schema.ts';
import { paintBubble, paintGloss } from './bubbles.ts';
import { colourOfHue, GOLD, INK } from './palette.ts';

type Look = BossSpec['look'];

interface Costume {
  /** Painted under the face, and kept inside the round body, which is all that collides. */
  dress(pen: Pen): void;
  /** Painted over the face. */
  trim(pen: Pen): void;
}

const COSTUMES: Record<Look, Costume> = {
  king: {
    dress(pen) {
      shape(pen, 'M-.42-.46L-.5-.78L-.23-.64L0-.94L.23-.64L.5-.78L.42-.46Q0-.56-.42-.46z', GOLD);
      disc(pen, 0, -0.66, 0.07, '#e0245e');
      shape(pen, 'M-.72 .7Q0 .98 .72 .7Q0 1.3-.72 .7z', '#ffffff');
    },
    trim(pen) {
      const half = 'M0 .16Q.22 .04 .4 .22Q.56 .32 .66 .12Q.7 .46 .36 .42Q.12 .38 0 .28z';
      for (let side = 0; side < 2; side++) {
        shape(pen, half, '#fff3e0');
        pen.scale(-1, 1);
      }
      disc(pen, 0, 0.14, 0.1, '#ff9ec2');
    },
  },
  golem: {
    dress(pen) {
      polygon(pen, [-0.9, -0.4, -0.4, -0.9, 0, -0.5, -0.5, 0.1], '#ffffff38');
      polygon(pen, [0, -0.5, 0.45, -0.88, 0.95, -0.2, 0.5, 0.1], '#04283a55');
      polygon(pen, [-0.5, 0.1, -0.2, 0.97, -0.85, 0.5], '#04283a44');
      polygon(pen, [0.5, 0.1, 0.85, 0.5, 0.25, 0.95], '#ffffff2c');
      polygon(pen, [0, -0.92, 0.15, -0.66, 0, -0.42, -0.15, -0.66], '#f3c4ff');
      line(pen, 'M.62-.7L.5-.5L.66-.4M-.9 .2L-.68 .26L-.62 .44', '#04283a', 0.035);
    },
    trim(pen) {
      for (const x of [-0.26, 0.26]) polygon(pen, [x - 0.09, 0.64, x, 0.3, x + 0.09, 0.64], '#eafffb');
      line(pen, 'M-.42 .64H.42', '#04454a', 0.1);
    },
  },
  warden: {
    dress(pen) {
      disc(pen, 0, 0, 0.84, '#fff2cfd8');
      ring(pen, 0, 0, 0.86, '#8a5a14', 0.06);
      for (let hour = 0; hour < 12; hour++) {
        line(pen, hour % 3 ? 'M0-.76V-.7' : 'M0-.76V-.62', '#5b3a0c', 0.045);
        pen.rotate(TAU / 12);
      }
    },
    trim(pen) {
      ring(pen, 0.33, -0.12, 0.26, '#b9811d', 0.05);
      line(pen, 'M.57-.02Q.72 .3 .55 .55', '#b9811d', 0.025);
      shape(pen, 'M0 .16L-.36 .24L-.52 .42L-.28 .36zM0 .16L.28 .22L.42 .38L.22 .34z', '#3a2408');
      disc(pen, 0, 0.17, 0.07, '#3a2408');
    },
  },
  ember: {
    dress(pen) {
      const flames =
        'M-.78 .4Q-.95-.1-.68-.56Q-.56-.36-.44-.4Q-.46-.7-.2-.92Q-.16-.62 .02-.56Q.1-.8 .34-.88Q.3-.56 .48-.44Q.6-.46 .68-.6Q.96-.1 .78 .4Q0 1.3-.78 .4z';
      shape(pen, flames, '#ffb02ec0');
      oval(pen, 0, 0.25, 0.6, 0.55, '#ffe98aa0');
    },
    trim(pen) {
      for (const x of [-0.17, 0.17]) polygon(pen, [x - 0.07, 0.42, x, 0.62, x + 0.07, 0.42], '#ffffff');
    },
  },
  owl: {
    dress(pen) {
      disc(pen, 0, 0, 0.95, '#8a562ee0');
      oval(pen, 0, 0.5, 0.52, 0.44, '#f5dcae');
      for (const side of [-1, 1]) {
        shape(
          pen,
          `M${side * 0.96}-.1Q${side * 0.98} .55 ${side * 0.42} .86Q${side * 0.5} .25 ${side * 0.96}-.1z`,
          '#54301a',
        );
        polygon(pen, [side * 0.08, -0.45, side * 0.66, -0.76, side * 0.62, -0.3], '#3a2010');
        disc(pen, side * 0.33, -0.12, 0.37, '#f5dcae');
        disc(pen, side * 0.33, -0.12, 0.27, '#ffae26');
      }
    },
    trim(pen) {
      oval(pen, 0, 0.58, 0.4, 0.28, '#f5dcae');
      line(pen, 'M-.3 .5l.1 .1l.1-.1M.1 .5l.1 .1l.1-.1M-.1 .7l.1 .1l.1-.1', '#a8703c', 0.04);
      shape(pen, 'M-.14 .08Q0-.04 .14 .08L0 .44z', '#ff8a1e');
    },
  },
  luna: {
    dress(pen) {
      disc(pen, 0, 0, 0.93, '#e6e0ffb0');
      shape(pen, 'M.1-.93A.93 .93 0 0 1 .1 .93A1.15 1.15 0 0 0 .1-.93z', '#4a35b066');
      const craters = [-0.62, 0.42, 0.13, 0.12, -0.68, 0.15, 0.5, 0.6, 0.1, -0.25, 0.76, 0.07];
      for (let i = 0; i < craters.length; i += 3)
        disc(pen, craters[i], craters[i + 1], craters[i + 2], '#7560d866');
    },
    trim(pen) {
      line(pen, 'M-.5-.2L-.64-.28M-.52-.1L-.68-.12M.5-.2L.64-.28M.52-.1L.68-.12', INK, 0.04);
      for (const x of [-0.5, 0.5]) oval(pen, x, 0.22, 0.13, 0.08, '#ff8fd088');
    },
  },
};

export const bossBodySprite = spriteFamily(
  (look: Look): Sprite => ({
    extent: 1.25,
    paint(pen) {
      paintBubble(pen, BOSS_HUES[look]);
      COSTUMES[look].dress(pen);
      paintGloss(pen);
    },
  }),
);

export interface BossMood {
  /** A unit vector toward what it glares at. */
  gaze: Point;
  /** From 0 (smug) to 1 (furious). */
  anger: number;
  wincing: boolean;
}

/** Paints in the sprite's units, over the body. */
export function paintBossFace(pen: Pen, look: Look, { gaze, anger, wincing }: BossMood): void {
  const brow = colourOfHue(BOSS_HUES[look], 0.14);
  for (const side of [-1, 1]) {
    const x = side * 0.33;
    if (wincing) line(pen, `M${side * 0.48}-.24L${side * 0.2}-.1L${side * 0.48} 0`, brow, 0.08);
    else {
      oval(pen, x, -0.12, 0.215, 0.205, withAlpha(brow, 0.5));
      oval(pen, x, -0.12, 0.195, 0.185, '#ffffff');
      disc(pen, x + gaze.x * 0.09, -0.12 + gaze.y * 0.08, 0.095, INK);
      disc(pen, x + gaze.x * 0.09 - 0.03, -0.155 + gaze.y * 0.08, 0.03, '#ffffff');
      line(pen, `M${side * 0.55} ${-0.36 - 0.06 * anger}L${side * 0.13} ${-0.3 + 0.13 * anger}`, brow, 0.1);
    }
  }
  if (wincing) oval(pen, 0, 0.54, 0.2, 0.2, brow);
  else shape(pen, `M-.3 .42Q0 ${0.52 - 0.22 * anger} .3 .42Q0 ${0.9 - 0.25 * anger}-.3 .42z`, brow);
  COSTUMES[look].trim(pen);
}

export const bossPortrait = spriteFamily(
  (look: Look): Sprite => ({
    extent: 1.1,
    paint(pen) {
      bossBodySprite(look).paint(pen);
      paintBossFace(pen, look, { gaze: { x: 0, y: 0.5 }, anger: 0.4, wincing: false });
    },
  }),
);
