import { t } from '../../../../core/words.ts';
import { type GameRewards, priced } from '../../../rewards-contract.ts';
import type { Level } from '../../model/schema.ts';
import { OUTFITS } from '../art/outfits.ts';
import { type PipLook, pipPortrait } from '../art/pip.ts';
import { ending } from './ending.ts';
import { world } from './worlds.ts';

export const rewards: GameRewards<Level> = {
  looks: priced(
    OUTFITS,
    {
      pip: [t('Pip'), 0],
      diver: [t('Diver'), 6],
      miner: [t('Miner'), 18],
      panda: [t('Panda'), 35],
      ninja: [t('Ninja'), 55],
      knight: [t('Knight'), 80],
      royal: [t('Royal'), 110],
    },
    (look: PipLook) => pipPortrait('calm', look),
  ),
  world,
  ending,
};
