import { TAU } from '../../../../core/geometry.ts';
import { t } from '../../../../core/words.ts';
import { sunSprite } from '../../../../render/celestial.ts';
import type { Sprite } from '../../../../render/sprite.ts';
import { fireworks, globeSprite, put, victoryLap } from '../../../../render/staging.ts';
import { type WorldArt, worldUnder } from '../../../rewards-contract.ts';
import type { Level } from '../../model/level.ts';
import { COLOURS } from '../art/colours.ts';
import { JUNK, missileSprite } from '../art/machines.ts';
import { GEMS } from '../art/pickups.ts';
import { SKIES } from '../art/skies.ts';
import { lookOf, paintShip } from './cast.ts';

function circled(centre: Sprite, satellites: readonly Sprite[]): Sprite {
  const count = 7;
  return {
    extent: 1.75,
    paint(pen) {
      put(pen, centre, 0, 0, 0.95);
      for (let i = 0; i < count; i++) {
        const angle = (i * TAU) / count + 0.3;
        put(
          pen,
          satellites[i % satellites.length],
          1.34 * Math.cos(angle),
          1.34 * Math.sin(angle),
          0.19,
          angle + TAU / 4,
        );
      }
    },
  };
}

/** By the sky of a world's last level. Any other world gets a ringed planet. */
const ENDS: Partial<Record<Level['backdrop'], [landmark: Sprite, caption: string]>> = {
  dawn: [globeSprite(0), t('You have your wings, pilot. Try to bring the ship back.')],
  giants: [globeSprite(5, '#c8f7e4'), t('Moons, comets and a second sun, and you danced with them all.')],
  ion: [
    circled(sunSprite('#8cc4ff'), [GEMS.plain]),
    t('The tank is dry and the hold is full. That is good flying.'),
  ],
  rust: [circled(globeSprite(1), JUNK), t('The scrapyard is quiet. Someone tell the junk to stay put.')],
  aurora: [globeSprite(4, COLOURS.health), t('Every parcel is delivered, and every burn went as planned.')],
  void: [
    circled(globeSprite(3), [GEMS.plain, JUNK[1]]),
    t('The pirate is beaten. From out here, home is only a bright star.'),
  ],
  ember: [
    circled(globeSprite(2), [missileSprite]),
    t('They fired every shot. You only showed them where to go.'),
  ],
};

export function world({ backdrop }: Level, index: number): WorldArt {
  const [landmark, caption] = ENDS[backdrop] ?? [
    globeSprite(index + 4, COLOURS.ship),
    t('Another sky is clear. Set a new course.'),
  ];
  return worldUnder(SKIES[backdrop], landmark, caption, (pen, seconds, lookId) => {
    const look = lookOf(lookId);
    fireworks(pen, [COLOURS.ship, COLOURS.gem, COLOURS.charge], seconds - 0.6);
    victoryLap(pen, seconds, landmark, look.colours.trail, (place) =>
      paintShip(pen, look, seconds, { ...place, radius: 44 + 14 * place.depth }),
    );
  });
}
