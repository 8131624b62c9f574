import { t } from '../../../../core/words.ts';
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
      toshi: [t('Toshi'), 0],
      pilot: [t('Pilot'), 6],
      chef: [t('Chef'), 18],
      parrot: [t('Parrot'), 35],
      pirate: [t('Pirate'), 55],
      penguin: [t('Penguin'), 80],
      emperor: [t('Emperor'), 110],
    },
    (look) => toshiSprite('ready', look),
  ),
  world,
  ending,
};
