import { t } from '../../../../core/words.ts';
import { sunSprite } from '../../../../render/celestial.ts';
import { ring } from '../../../../render/paint.ts';
import type { Sprite } from '../../../../render/sprite.ts';
import { fireworks, globeSprite, put, victoryLap } from '../../../../render/staging.ts';
import { type WorldArt, worldUnder } from '../../../rewards-contract.ts';
import type { Level } from '../../model/level.ts';
import { bossSprite, LOOSE_ICONS } from '../art/loose.ts';
import { SKIES } from '../art/skies.ts';
import {
  AMBER,
  blackHoleSprite,
  jellySprite,
  MINT,
  PINK,
  WORMHOLE_COLOURS,
  wormholeSprite,
} from '../art/sprites.ts';
import { lookOf, lunchSprite, paintBird } from './cast.ts';

const orrery: Sprite = {
  extent: 1,
  paint(pen) {
    put(pen, sunSprite(AMBER), 0, 0, 0.26);
    for (const [i, radius] of [0.46, 0.64, 0.82].entries()) {
      ring(pen, 0, 0, radius, '#e8b865', 0.018);
      put(
        pen,
        globeSprite(i),
        radius * Math.cos(2.3 * i - 1),
        radius * Math.sin(2.3 * i - 1),
        0.08 + 0.025 * i,
      );
    }
  },
};

/** By the sky of a world's last level. Any other world gets a planet. */
const ENDS: Partial<Record<Level['backdrop'], [landmark: Sprite, caption: string]>> = {
  dawn: [globeSprite(1, '#ffd9a8'), t('Breakfast is over, and Toshi is still hungry.')],
  abyss: [blackHoleSprite, t('Not even light gets out of here. Toshi did, with his lunch.')],
  candy: [{ ...jellySprite, extent: 1.45 }, t('Toshi will be wobbling for a week.')],
  aurora: [
    { ...wormholeSprite(WORMHOLE_COLOURS[0]), extent: 1.6 },
    t('In here, out there, and home before he left.'),
  ],
  clockwork: [orrery, t('Right on time. It is always lunchtime somewhere.')],
  canyon: [
    { ...LOOSE_ICONS.keg, extent: 1.6 },
    t('Not one crate is left on another. The magpies flap off to tell their king.'),
  ],
  storm: [
    bossSprite('bruised'),
    t('The Magpie King has lost his nerve, and his lunch. It was never his anyway.'),
  ],
};

export function world({ backdrop }: Level, index: number): WorldArt {
  const [landmark, caption] = ENDS[backdrop] ?? [
    globeSprite(index, AMBER),
    t('Another world, another lunch.'),
  ];
  return worldUnder(SKIES[backdrop], landmark, caption, (pen, seconds, lookId) => {
    const look = lookOf(lookId);
    fireworks(pen, [AMBER, PINK, MINT], seconds - 0.6);
    victoryLap(pen, seconds, landmark, look.colours.trail, ({ x, y, depth, heading }) => {
      const radius = 48 + 14 * depth;
      paintBird(pen, look, seconds, { x, y, radius, heading, mood: 'happy' });
      put(
        pen,
        lunchSprite,
        x + 1.3 * radius * Math.cos(heading),
        y + 1.3 * radius * Math.sin(heading),
        0.6 * radius,
        0.3,
      );
    });
  });
}
