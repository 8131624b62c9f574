import { t } from '../../../../core/words.ts';
import { arrival, fireworks, put, shine, sunburst } from '../../../../render/staging.ts';
import type { Scene } from '../../../rewards-contract.ts';
import { BOSS_HUES } from '../../model/bosses.ts';
import type { BossSpec } from '../../model/schema.ts';
import { bossPortrait } from '../art/bosses.ts';
import { bubbleSprite, paintGloss } from '../art/bubbles.ts';
import { OUTFITS, outfitOf } from '../art/outfits.ts';
import { ACCENT, GOLD, ICE } from '../art/palette.ts';
import { SCENERY } from '../art/scenery.ts';
import { FLOOR, hop, paintBeaten, paintHero, paintSet } from './cast.ts';

const glossSprite = { extent: 1, paint: paintGloss };

const BOSSES = Object.keys(BOSS_HUES) as BossSpec['look'][];

export const ending: Scene[] = [
  {
    sky: SCENERY.quarry.sky,
    caption: t('Without all that hot air, the bosses turn out to be quite small. And very sorry.'),
    paint(pen, seconds, lookId) {
      paintSet(pen, 'quarry', seconds);
      shine(pen, ICE, -210, 70, 220);
      paintHero(pen, outfitOf(lookId), -210, FLOOR, 4.2, {
        mood: seconds % 3 > 2.85 ? 'blinking' : 'calm',
        gaze: { x: 1, y: 0.5 },
      });
      // They are stacked like fruit: three, then two, then one.
      for (const [i, boss] of BOSSES.entries()) {
        const row = i < 3 ? 0 : i < 5 ? 1 : i - 3;
        const across = i < 3 ? i - 1 : i < 5 ? i - 3.5 : 0;
        const fall = 600 * (1 - arrival(seconds, 0.25 * i - 0.6, 0.25 * i + 0.3));
        paintBeaten(
          pen,
          boss,
          120 + 104 * across,
          FLOOR - 52 - 90 * row - fall,
          52,
          0.14 * Math.sin(seconds * 2 + i),
        );
      }
    },
  },
  {
    sky: SCENERY.moon.sky,
    caption: t(
      'One bubble is left in all the world. Pip takes aim, thinks again, and climbs in for the ride home.',
    ),
    paint(pen, seconds, lookId) {
      const x = 26 * Math.sin(seconds * 0.7);
      const y = 40 - 85 * arrival(seconds, 0, 4) + 7 * Math.sin(seconds * 1.5);
      sunburst(pen, ICE, { x, y }, 420, seconds);
      paintSet(pen, 'moon', seconds);
      pen.globalAlpha = 0.55;
      put(pen, bubbleSprite(190), x, y, 128);
      pen.globalAlpha = 1;
      paintHero(pen, outfitOf(lookId), x, y + 88, 3.3, { lean: Math.cos(seconds * 0.7) });
      put(pen, glossSprite, x, y, 128);
    },
  },
  {
    sky: SCENERY.lagoon.sky,
    caption: t('That night there is a party at the lagoon. Everyone is invited, and nobody gets popped.'),
    paint(pen, seconds, lookId) {
      const own = outfitOf(lookId);
      sunburst(pen, ACCENT, { x: 0, y: 90 }, 520, seconds);
      fireworks(pen, [ACCENT, GOLD, ICE], seconds);
      paintSet(pen, 'lagoon', seconds);
      for (const [i, boss] of BOSSES.entries()) {
        const x = 100 * (i - (BOSSES.length - 1) / 2);
        put(
          pen,
          bossPortrait(boss),
          x,
          -75 + (x * x) / 1100 - hop(0.6 * seconds + i, 30),
          37,
          0.2 * Math.sin(seconds * 2 + i),
        );
      }
      for (const [i, look] of Object.values(OUTFITS)
        .filter((look) => look !== own)
        .entries()) {
        const x = (i % 2 ? 1 : -1) * (108 + 82 * Math.floor(i / 2));
        paintHero(pen, look, x, FLOOR - hop(seconds + i * 0.3, 18), 2.1, {
          lean: Math.sin(seconds * 3.6 + i),
        });
      }
      paintHero(pen, own, 0, FLOOR - hop(seconds, 30), 3.3);
    },
  },
];
