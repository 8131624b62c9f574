import { t } from '../../../../core/words.ts';
import { line, shape } from '../../../../render/paint.ts';
import type { Pen } from '../../../../render/sprite.ts';
import {
  arrival,
  fireworks,
  globeSprite,
  horizon,
  put,
  shine,
  streak,
  sunburst,
} from '../../../../render/staging.ts';
import type { Scene } from '../../../rewards-contract.ts';
import { SKIES } from '../art/skies.ts';
import {
  AMBER,
  blackHoleSprite,
  jellySprite,
  MINT,
  PINK,
  snackSprite,
  sparkleSprite,
} from '../art/sprites.ts';
import { TOSHI_LOOKS } from '../art/toshi.ts';
import { lookOf, lunchSprite, paintBird } from './cast.ts';

const SIGHTS = [
  globeSprite(1, '#ffd9a8'),
  blackHoleSprite,
  globeSprite(0),
  jellySprite,
  globeSprite(3, '#e4d8ff'),
];

function paintSteam(pen: Pen, x: number, y: number, seconds: number): void {
  for (const side of [-1, 0, 1]) {
    const sway = 9 * Math.sin(seconds * 2 + side);
    line(pen, `M${x + 34 * side} ${y + 26 * side * side}q${sway + 10} -14 0 -26t0 -26`, '#ffffff55', 5);
  }
}

function paintHeart(pen: Pen, x: number, y: number): void {
  shape(pen, `M${x} ${y + 11}c-19-13-9-28 0-17c9-11 19 4 0 17z`, '#ff6f91');
}

export const ending: Scene[] = [
  {
    sky: SKIES.abyss,
    caption: t(
      'The chase is over, and there it is: the biggest coxinha that anyone has ever seen. Still warm.',
    ),
    paint(pen, seconds, lookId) {
      const look = lookOf(lookId);
      sunburst(pen, AMBER, { x: 110, y: 20 }, 560, seconds);
      shine(pen, AMBER, 110, 30, 340);
      put(pen, lunchSprite, 110, 30, 185, 0.1 + 0.03 * Math.sin(seconds));
      paintSteam(pen, 128, -150, seconds);
      for (const [i, [x, y]] of [
        [-20, -70],
        [260, -50],
        [275, 130],
        [-45, 150],
      ].entries())
        put(pen, sparkleSprite, x, y, 13 + 6 * Math.sin(seconds * 3 + 2 * i));
      const pathAt = (along: number): { x: number; y: number } => ({
        x: -760 + 560 * along,
        y: 250 - 200 * along * along,
      });
      const along = arrival(seconds, -0.5, 2);
      streak(pen, look.colours.trail, 12, (back) => pathAt(along - 0.6 * back));
      const { x, y } = pathAt(along);
      paintBird(pen, look, seconds, {
        x,
        y: y + 4 * Math.sin(seconds * 2),
        radius: 46,
        heading: -0.4,
        mood: seconds < 2 ? 'scared' : 'happy',
      });
    },
  },
  {
    sky: SKIES.aurora,
    caption: t(
      'It is far too big for one small bird. So he tows it home, past every world that he has crossed.',
    ),
    paint(pen, seconds, lookId) {
      for (const [i, sight] of SIGHTS.entries()) {
        const x = 800 - ((seconds * 45 + i * 320) % 1600);
        pen.globalAlpha = Math.min(1, (800 - Math.abs(x)) / 150);
        put(pen, sight, x, i % 2 ? -135 : 150, 72 / sight.extent);
      }
      pen.globalAlpha = 1;
      const bob = 8 * Math.sin(seconds * 2.2);
      for (const row of [-70, 0, 70])
        streak(pen, AMBER, 7, (back) => ({
          x: -220 - 330 * back,
          y: row + 10 * back * Math.sin(seconds * 4 - back * 7),
        }));
      shine(pen, AMBER, -130, 0, 250);
      put(pen, lunchSprite, -130, 0, 135, 1.5);
      line(pen, `M-52-36Q-38-6-48 28M-42-6Q70 ${26 - bob} 170 ${bob - 14}`, '#f4ead2', 5);
      paintBird(pen, lookOf(lookId), seconds, {
        x: 205,
        y: bob - 30,
        radius: 54,
        heading: -0.25,
        mood: 'flying',
      });
    },
  },
  {
    sky: SKIES.dawn,
    caption: t('There is enough for everyone. And this time, nobody lets go.'),
    paint(pen, seconds, lookId) {
      const own = lookOf(lookId);
      sunburst(pen, AMBER, { x: 0, y: 40 }, 520, seconds);
      fireworks(pen, [AMBER, PINK, MINT], seconds);
      horizon(pen, 140, ['#b9a8f0', '#4b3f96']);
      put(pen, lunchSprite, 0, 35, 135);
      const guests = Object.values(TOSHI_LOOKS).filter((look) => look !== own);
      for (const [i, look] of guests.entries()) {
        const side = i % 2 ? 1 : -1;
        const x = side * (132 + 76 * Math.floor(i / 2));
        const y = 112 + (x * x) / 2200 - 20 * Math.abs(Math.sin(seconds * 3.4 + i * 1.3));
        paintBird(pen, look, seconds, { x, y, radius: 35, heading: side > 0 ? Math.PI : 0, mood: 'happy' });
        const rise = (seconds * 0.35 + i * 0.37) % 1;
        pen.globalAlpha = Math.sin(Math.PI * rise);
        if (i % 3) paintHeart(pen, x, 60 - 80 * rise);
        else put(pen, snackSprite, x, 60 - 80 * rise, 14);
        pen.globalAlpha = 1;
      }
      paintBird(pen, own, seconds, {
        x: 0,
        y: -128 - 12 * Math.abs(Math.sin(seconds * 3.4)),
        radius: 46,
        mood: 'happy',
      });
    },
  },
];
