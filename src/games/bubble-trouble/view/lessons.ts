import { t } from '../../../core/words.ts';
import type { Lesson } from '../../view-contract.ts';
import { ladderAt } from '../model/footing.ts';
import type { Input } from '../model/input.ts';
import type { Level } from '../model/schema.ts';
import type { State } from '../model/state.ts';

/** People who share a screen each have their own keys, which the briefing lists. */
export const isAlone = ({ players, bots }: Level): boolean => players - bots === 1;

export const lessons: readonly Lesson<Level, State, Input>[] = [
  {
    id: 'move',
    text: {
      keyboard: t('{left2} {right2} to move'),
      gamepad: t('Push the stick to move'),
      touch: t('Hold an arrow to move'),
    },
    isDue: isAlone,
    isUsed: ({ input }) => Boolean(input.move),
  },
  {
    id: 'fire',
    text: { any: t('{fire} to fire'), touch: t('Tap the round button to fire') },
    isDue: isAlone,
    isUsed: ({ input }) => Boolean(input.fire),
  },
  {
    id: 'climb',
    text: {
      keyboard: t('Hold {up2} to climb'),
      gamepad: t('Push up to climb'),
      touch: t('Slide your thumb up to climb'),
    },
    isDue: (level, { shooters }) => isAlone(level) && ladderAt(level, shooters[0], -1) !== undefined,
    isUsed: ({ level, state, input }) =>
      input.climb === -1 && ladderAt(level, state.shooters[0], -1) !== undefined,
  },
];
