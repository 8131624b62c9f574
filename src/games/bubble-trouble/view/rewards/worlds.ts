import { TAU } from '../../../../core/geometry.ts';
import { t } from '../../../../core/words.ts';
import { arrival, fireworks, put, sunburst } from '../../../../render/staging.ts';
import type { WorldArt } from '../../../rewards-contract.ts';
import type { BossSpec, Level } from '../../model/schema.ts';
import { bossPortrait } from '../art/bosses.ts';
import { bubbleSprite, glintSprite } from '../art/bubbles.ts';
import { outfitOf } from '../art/outfits.ts';
import { ACCENT, GOLD, ICE } from '../art/palette.ts';
import { placed, SCENERY } from '../art/scenery.ts';
import { FLOOR, hop, paintBeaten, paintHero, paintLand, paintSet } from './cast.ts';

const CAPTIONS: Partial<Record<BossSpec['look'], string>> = {
  king: t('King Fizz has gone flat. The lagoon is safe for swimming.'),
  golem: t('Old Rumble has crumbled, and the quarry is quiet again.'),
  warden: t('The Warden’s time is up. Every door swings open.'),
  ember: t('Cinder has cooled off, and the ceiling stays where it is.'),
  luna: t('Queen Selene is eclipsed. Down is down again.'),
  owl: t('Old Hoot is out of puff. The wood can sleep at last.'),
};

export function world({ backdrop, bosses }: Level, index: number): WorldArt {
  const { sky } = SCENERY[backdrop];
  const boss = bosses.at(0)?.look;
  const landmark = boss ? bossPortrait(boss) : bubbleSprite(60 * index);
  return {
    scenery: {
      ...sky,
      scenery: (pen, width, height) =>
        placed(pen, width / 2, height - 12, 0.8, 0, () => paintLand(pen, backdrop, width / 1.6, 0)),
    },
    landmark: { ...landmark, extent: 1.3 },
    moment: {
      sky,
      caption: (boss && CAPTIONS[boss]) ?? t('Not one bubble is left standing.'),
      paint(pen, seconds, lookId) {
        sunburst(pen, GOLD, { x: -110, y: 60 }, 480 * arrival(seconds, -0.1, 1.5), seconds);
        fireworks(pen, [ACCENT, GOLD, ICE], seconds - 0.6);
        paintSet(pen, backdrop, seconds);
        // The boss loses its air, sinks to the floor and sees stars.
        const sunk = arrival(seconds, 0.3, 2.6);
        const radius = 165 - 95 * sunk;
        const [x, y] = [140, FLOOR - radius - 50 * (1 - sunk)];
        for (let i = 0; i < 14; i++) {
          const age = (seconds * 0.22 + i / 14) % 1;
          pen.globalAlpha = Math.min(1, 3 * (1 - age));
          put(
            pen,
            bubbleSprite((i * 50) % 360),
            x + 190 * age * Math.sin(i * 2.4),
            y - 330 * age,
            7 + 4 * (i % 4),
          );
        }
        pen.globalAlpha = 1;
        const sway = 0.3 * sunk + 0.25 * (1.3 - sunk) * Math.sin(seconds * (boss ? 5 : 1));
        if (boss) paintBeaten(pen, boss, x, y, radius, sway);
        for (let i = 0; boss && i < 4; i++) {
          const turn = seconds * 3 + (i * TAU) / 4;
          put(
            pen,
            glintSprite(GOLD),
            x + radius * Math.cos(turn),
            y - radius - 10 + 12 * Math.sin(turn),
            1 + 13 * sunk,
          );
        }
        paintHero(pen, outfitOf(lookId), -110, FLOOR - hop(seconds, 42), 4, {
          lean: Math.sin(seconds * 3.6),
        });
      },
    },
  };
}
