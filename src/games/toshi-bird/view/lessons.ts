import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { t } from '../../../core/words.ts';
import type { Controls } from '../../../platform/input/controls.ts';
import type { Lesson } from '../../view-contract.ts';
import { FULL_POWER } from '../model/flight-state.ts';
import { type Level, stageOf } from '../model/level.ts';
import type { Input, State } from '../model/state.ts';
import { isMapOffered, mayFlap } from './hud.tsx';

/** One miss is no reason to meet more buttons. */
const MISSES_BEFORE_NUDGING = 2;

const isAiming = (_level: Level, { flight }: State): boolean => !flight;
const hasPower = (level: Level, { stage }: State): boolean => stageOf(level, stage).minPower < FULL_POWER;
const keepsMissing = (_level: Level, { flight, shot, stageMisses, progress }: State): boolean =>
  !flight && shot !== null && stageMisses >= MISSES_BEFORE_NUDGING && progress.heap.broken === 0;
const fliesFor =
  (seconds: number) =>
  (_level: Level, { flight }: State): boolean =>
    flight?.outcome === 'flying' && flight.ticks > seconds * TICKS_PER_SECOND;
const presses =
  (...actions: string[]) =>
  ({ controls }: { controls: Controls }): boolean =>
    actions.some((action) => controls.pressed(action));

export const lessons: readonly Lesson<Level, State, Input>[] = [
  {
    id: 'aim',
    text: { gamepad: t('{left} {right} to aim') },
    isDue: isAiming,
    isUsed: presses('left', 'right', 'up', 'down'),
  },
  {
    id: 'launch',
    text: {
      keyboard: t('Point, then click'),
      touch: t('Drag, then let go'),
      gamepad: t('{launch} to launch'),
    },
    isDue: isAiming,
    isUsed: ({ input }) => input.launch === 1,
    gesture(level, { stage }) {
      const { start, targets } = stageOf(level, stage);
      return { from: start, to: targets[0] };
    },
  },
  {
    id: 'power',
    text: {
      keyboard: t('Point closer for less power'),
      touch: t('Drag closer for less power'),
      gamepad: t('{up} {down} set the power'),
    },
    isDue: (level, state) => !state.flight && hasPower(level, state),
    isUsed: ({ level, state, input }) => hasPower(level, state) && (input.power ?? FULL_POWER) < FULL_POWER,
  },
  {
    id: 'flap',
    text: { keyboard: t('Click to flap!'), touch: t('Tap to flap!'), gamepad: t('{launch} to flap!') },
    isDue: mayFlap,
    isUsed: ({ input }) => input.flap === 1,
  },
  {
    id: 'map',
    text: { any: t('Stuck? {map} shows which shots work'), touch: t('Stuck? Tap the glowing button') },
    isDue: (level, state) => !state.flight && isMapOffered(level, state),
    isUsed: (moment) => isMapOffered(moment.level, moment.state) && presses('map')(moment),
  },
  {
    id: 'nudge',
    text: {
      any: t('{left} {right} nudge your last shot', { left: '{nudge-left}', right: '{nudge-right}' }),
      touch: t('The bent arrows nudge your last shot'),
    },
    isDue: keepsMissing,
    isUsed: presses('nudge-left', 'nudge-right'),
  },
  {
    id: 'repeat',
    text: { any: t('{repeat} tries that shot'), touch: t('The bright button tries that shot') },
    isDue: keepsMissing,
    isUsed: presses('repeat'),
  },
  {
    id: 'abort',
    text: { any: t('{abort} ends this flight'), touch: t('Tap × to end this flight') },
    isDue: fliesFor(6),
    isUsed: ({ input }) => input.abort === 1,
  },
  {
    id: 'hurry',
    text: { any: t('Hold {hurry} to speed up'), touch: t('Hold » to speed up') },
    isDue: fliesFor(3.5),
    isUsed: presses('hurry'),
  },
];
