import { type Point, TAU } from '../../../../core/geometry.ts';
import { t } from '../../../../core/words.ts';
import { sunSprite } from '../../../../render/celestial.ts';
import { shockSprite } from '../../../../render/glow.ts';
import { strokeWith, trace } from '../../../../render/paint.ts';
import {
  arrival,
  fireworks,
  globeSprite,
  horizon,
  onOrbit,
  put,
  shine,
  streak,
  sunburst,
} from '../../../../render/staging.ts';
import type { Scene } from '../../../rewards-contract.ts';
import { COLOURS } from '../art/colours.ts';
import { JUNK } from '../art/machines.ts';
import { GEMS } from '../art/pickups.ts';
import { SHIP_LOOKS } from '../art/ship.ts';
import { SKIES } from '../art/skies.ts';
import { lookOf, paintShip } from './cast.ts';

const HOME = globeSprite(0);
const WRECK = { x: -190, y: 70 };
const RING_PIECES = 34;

export const ending: Scene[] = [
  {
    sky: SKIES.ember,
    caption: t('The last wreck goes up without a sound. You are scorched, tired, and rich in unobtainium.'),
    paint(pen, seconds, lookId) {
      const look = lookOf(lookId);
      const blast = arrival(seconds, -0.2, 3);
      sunburst(pen, '#ff8a3d', WRECK, 520 * blast, seconds);
      shine(pen, '#ff5470', WRECK.x, WRECK.y, 330 * blast);
      put(pen, shockSprite('#ffb84a'), WRECK.x, WRECK.y, 135 * blast);
      shine(pen, '#ffb84a', WRECK.x, WRECK.y, 200);
      shine(pen, '#ffffff', WRECK.x, WRECK.y, 110);
      for (let i = 0; i < 11; i++) {
        const out = (75 + 28 * (i % 4)) * blast;
        put(
          pen,
          JUNK[i % JUNK.length],
          WRECK.x + out * Math.cos(i * 2.4),
          WRECK.y + out * Math.sin(i * 2.4),
          11 + 3 * (i % 3),
          i + seconds * 0.6,
        );
      }
      const pathAt = (along: number): Point => ({
        x: WRECK.x + 390 * along,
        y: WRECK.y - 150 * along * along + 5 * Math.sin(seconds * 2 + along * 6),
      });
      streak(pen, look.colours.trail, 8, (back) => pathAt(blast * (1 - back)));
      for (let i = 0; i < 4; i++) {
        const { x, y } = pathAt(blast * (0.66 - 0.11 * i));
        put(pen, GEMS.plain, x, y, (20 - 2 * i) * blast, 0.2 * Math.sin(seconds + i));
      }
      paintShip(pen, look, seconds, {
        ...pathAt(blast),
        radius: 20 + 52 * blast,
        heading: -0.62 * blast,
        damage: 2,
      });
    },
  },
  {
    sky: SKIES.deep,
    caption: t(
      'All that junk had to go somewhere. You park it round your home planet, where it shines like a ring.',
    ),
    paint(pen, seconds, lookId) {
      const pieces = Array.from({ length: RING_PIECES }, (_, i) => ({
        i,
        ...onOrbit(215 + 26 * (i % 3), (i * TAU) / RING_PIECES + seconds * 0.22),
      })).sort((a, b) => a.depth - b.depth);
      const paintRing = (isNear: boolean): void => {
        for (const radius of [215, 241, 267]) {
          const half = Array.from({ length: 33 }, (_, i) => onOrbit(radius, ((isNear ? -i : i) * TAU) / 64));
          trace(
            pen,
            half.flatMap(({ x, y }) => [x, y + 20]),
          );
          strokeWith(pen, '#bff4ff66', 3);
        }
        for (const { i, x, y, depth } of pieces.filter(({ depth }) => depth >= 0 === isNear))
          put(pen, i % 4 ? JUNK[i % JUNK.length] : GEMS.plain, x, y + 20, 12 + 4 * depth, i + seconds * 0.4);
      };
      shine(pen, COLOURS.sun, -330, -190, 380);
      paintRing(false);
      put(pen, HOME, 0, 20, 125);
      paintRing(true);
      const look = lookOf(lookId);
      const pathAt = (along: number): Point => ({
        x: -420 + 630 * along,
        y: -60 - 260 * along + 170 * along * along,
      });
      const along = arrival(seconds, -0.4, 3);
      streak(pen, look.colours.trail, 7, (back) => pathAt(along - 0.8 * back));
      paintShip(pen, look, seconds, {
        ...pathAt(along),
        radius: 38,
        heading: Math.atan2(340 * along - 260, 630),
      });
    },
  },
  {
    sky: SKIES.dawn,
    caption: t('The whole fleet comes up to fly you home. The sky is clear, pilot. Thank you.'),
    paint(pen, seconds, lookId) {
      const own = lookOf(lookId);
      sunburst(pen, COLOURS.sun, { x: 0, y: 150 }, 640, seconds);
      shine(pen, COLOURS.sun, 0, 150, 380);
      put(pen, sunSprite(COLOURS.sun), 0, 160, 52);
      fireworks(pen, [COLOURS.ship, COLOURS.gem, COLOURS.charge], seconds);
      const fleet = [own, ...Object.values(SHIP_LOOKS).filter((look) => look !== own)];
      for (const [i, look] of fleet.entries()) {
        const rank = Math.ceil(i / 2);
        const out = (i % 2 ? -1 : 1) * rank;
        const along = arrival(seconds, 0.15 * rank - 0.3, 2.2 + 0.15 * rank);
        const top = -125 + 48 * rank + 5 * Math.sin(seconds * 1.7 + i);
        const pathAt = (at: number): Point => ({ x: out * (30 + 62 * at * at), y: 190 + (top - 190) * at });
        streak(pen, look.colours.trail, 9, (back) => pathAt(along * (1 - back)));
        const heading = Math.atan2(top - 190, out * 124 * along);
        paintShip(pen, look, seconds, { ...pathAt(along), radius: i === 0 ? 56 : 33, heading });
      }
      horizon(pen, 160, ['#9fdcff', '#1f5fc0']);
    },
  },
];
