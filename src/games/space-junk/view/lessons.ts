import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { length } from '../../../core/geometry.ts';
import { t } from '../../../core/words.ts';
import type { Lesson } from '../../view-contract.ts';
import { BURN_VECTORS, type Input } from '../model/input.ts';
import type { Level } from '../model/level.ts';
import { owesBeltTime } from '../model/outcome.ts';
import { type State, shipMotion } from '../model/state.ts';
import { orbitOf } from './orbit.ts';

/** A burn within 45° of straight astern is meant as a brake. */
const BRAKING_COSINE = -Math.SQRT1_2;
/** A long search among many goals is when the whole level is worth a look. */
const SEARCH = { ticks: 15 * TICKS_PER_SECOND, goals: 3 };

function isShortOfRing(level: Level, state: State): boolean {
  return owesBeltTime(level, state) && orbitOf(level, state).highest < level.belt.inner;
}

function isBraking(state: State, burn = 0): boolean {
  const { vx, vy } = shipMotion(state);
  const { x, y } = BURN_VECTORS[burn];
  return x * vx + y * vy < BRAKING_COSINE * length(vx, vy);
}

const BY_HAND: readonly Lesson<Level, State, Input>[] = [
  // Taps, because a held burn passes the ring in a moment and soon leaves the system.
  {
    id: 'climb',
    text: {
      any: t('Tap {faster} until the blue line reaches the ring'),
      touch: t('Tap ahead of your ship until the blue line reaches the ring'),
    },
    isDue: isShortOfRing,
    isUsed: ({ level, state }) =>
      state.burns > 0 && owesBeltTime(level, state) && !isShortOfRing(level, state),
  },
  {
    id: 'drop',
    text: { any: t('Tap {slower} to drop lower'), touch: t('Tap behind your ship to drop lower') },
    isDue: (level, state) =>
      level.belt.seconds > 0 &&
      (!owesBeltTime(level, state) || orbitOf(level, state).highest > level.belt.outer),
    isUsed: ({ level, state, input, controls }) =>
      controls.pressed('slower') || (level.belt.seconds > 0 && isBraking(state, input.burn)),
  },
  {
    id: 'burn',
    text: {
      keyboard: t('Tap {burn} to fly'),
      gamepad: t('Push the stick to fly'),
      touch: t('Drag the way you want to go'),
    },
    isDue: () => true,
    isUsed: ({ input }) => Boolean(input.burn),
  },
  {
    id: 'overview',
    text: { any: t('Hold {overview} to see everything'), touch: t('Pinch to see more') },
    isDue: (_level, { tick, goalsLeft }) => tick > SEARCH.ticks && goalsLeft >= SEARCH.goals,
    isUsed: ({ controls }) => controls.pressed('overview') || controls.pointer.isPinching,
  },
];

export const lessons: readonly Lesson<Level, State, Input>[] = [
  // From there on, the planner's own buttons name their keys.
  {
    id: 'plan',
    text: { any: t('Press {plan} to plan a burn'), touch: t('Tap Plan to plan a burn') },
    isDue: (level) => level.planner,
    isUsed: ({ level, controls }) => level.planner && controls.pressed('plan'),
  },
  ...BY_HAND.map(
    (lesson): Lesson<Level, State, Input> => ({
      ...lesson,
      isDue: (level, state) => !level.planner && lesson.isDue(level, state),
      isUsed: (moment) => !moment.level.planner && lesson.isUsed(moment),
    }),
  ),
];
