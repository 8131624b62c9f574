import { tIn } from '../../../../core/words.ts';
import { type GameRewards, priced } from '../../../rewards-contract.ts';
import type { Level } from '../../model/level.ts';
import { inset } from '../art/parts.ts';
import { paintHull, plumeSprite, SHIP_LOOKS, type ShipLook } from '../art/ship.ts';
import { ending } from './ending.ts';
import { world } from './worlds.ts';

export const rewards: GameRewards<Level> = {
  looks: priced(
    SHIP_LOOKS,
    {
      scout: [tIn('ship', 'Scout'), 0],
      dart: [tIn('ship', 'Dart'), 4],
      tug: [tIn('ship', 'Tug'), 12],
      rocket: [tIn('ship', 'Rocket'), 22],
      manta: [tIn('ship', 'Manta'), 34],
      wasp: [tIn('ship', 'Wasp'), 48],
      phoenix: [tIn('ship', 'Phoenix'), 64],
    },
    (look: ShipLook) => ({
      extent: 1.35,
      paint(pen) {
        pen.rotate(-Math.PI / 4);
        pen.translate(0.25, 0);
        inset(pen, plumeSprite(look.colours.flame), -0.82, 0, 1.5);
        paintHull(pen, look);
      },
    }),
  ),
  world,
  ending,
};
