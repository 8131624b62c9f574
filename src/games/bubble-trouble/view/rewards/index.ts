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
      pip: ['Pip', 0],
      diver: ['Diver', 6],
      miner: ['Miner', 18],
      panda: ['Panda', 35],
      ninja: ['Ninja', 55],
      knight: ['Knight', 80],
      royal: ['Royal', 110],
    },
    (look: PipLook) => pipPortrait('calm', look),
  ),
  world,
  ending,
};
