import { type GameRewards, priced } from '../../../rewards-contract.ts';
import type { Level } from '../../model/level.ts';
import { toshiSprite } from '../art/sprites.ts';
import { TOSHI_LOOKS } from '../art/toshi.ts';
import { ending } from './ending.ts';
import { world } from './worlds.ts';

export const rewards: GameRewards<Level> = {
  looks: priced(
    TOSHI_LOOKS,
    {
      toshi: ['Toshi', 0],
      pilot: ['Pilot', 6],
      chef: ['Chef', 18],
      parrot: ['Parrot', 35],
      pirate: ['Pirate', 55],
      penguin: ['Penguin', 80],
      emperor: ['Emperor', 110],
    },
    (look) => toshiSprite('ready', look),
  ),
  world,
  ending,
};
