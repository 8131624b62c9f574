import { TICKS_PER_SECOND } from '../../../core/game.ts';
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
    text: { gamepad: '{left} {right} to aim' },
    isDue: isAiming,
    isUsed: presses('left', 'right', 'up', 'down'),
  },
  {
    id: 'launch',
    text: { keyboard: 'Point, then click', touch: 'Drag, then let go', gamepad: '{launch} to launch' },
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
      keyboard: 'Point closer for less power',
      touch: 'Drag closer for less power',
      gamepad: '{up} {down} set the power',
    },
    isDue: (level, state) => !state.flight && hasPower(level, state),
    isUsed: ({ level, state, input }) => hasPower(level, state) && (input.power ?? FULL_POWER) < FULL_POWER,
  },
  {
    id: 'flap',
    text: { keyboard: 'Click to flap!', touch: 'Tap to flap!', gamepad: '{launch} to flap!' },
    isDue: mayFlap,
    isUsed: ({ input }) => input.flap === 1,
  },
  {
    id: 'map',
    text: { any: 'Stuck? {map} shows which shots work', touch: 'Stuck? Tap the glowing button' },
    isDue: (level, state) => !state.flight && isMapOffered(level, state),
    isUsed: (moment) => isMapOffered(moment.level, moment.state) && presses('map')(moment),
  },
  {
    id: 'nudge',
    text: {
      any: '{nudge-left} {nudge-right} nudge your last shot',
      touch: 'The bent arrows nudge your last shot',
    },
    isDue: keepsMissing,
    isUsed: presses('nudge-left', 'nudge-right'),
  },
  {
    id: 'repeat',
    text: { any: '{repeat} tries that shot', touch: 'The bright button tries that shot' },
    isDue: keepsMissing,
    isUsed: presses('repeat'),
  },
  {
    id: 'abort',
    text: { any: '{abort} ends this flight', touch: 'Tap × to end this flight' },
    isDue: fliesFor(6),
    isUsed: ({ input }) => input.abort === 1,
  },
  {
    id: 'hurry',
    text: { any: 'Hold {hurry} to speed up', touch: 'Hold » to speed up' },
    isDue: fliesFor(3.5),
    isUsed: presses('hurry'),
  },
];
