import { t } from '../../../core/words.ts';
import type { Action } from '../../../platform/input/actions.ts';
import type { Controls } from '../../../platform/input/controls.ts';
import { device } from '../../../platform/input/device.ts';
import type { ViewHost } from '../../view-contract.ts';
import { fillSeats, peopleSeats, type Team } from '../bot/team.ts';
import { ladderAt } from '../model/footing.ts';
import { IDLE, type Input, joinInputs, type PlayerInput, SEAT_SUFFIXES } from '../model/input.ts';
import type { Level } from '../model/schema.ts';
import type { Shooter, State } from '../model/state.ts';
import { seatsHere } from './players.ts';

const MOVES = [
  { id: 'left', label: t('Left'), buttons: ['left'], touch: '←' },
  { id: 'right', label: t('Right'), buttons: ['right'], touch: '→' },
  { id: 'fire', label: t('Fire'), buttons: ['a', 'x', 'rt'], touch: t('Fire') },
  { id: 'up', label: t('Climb or fire'), buttons: ['up'], touch: '↑' },
  { id: 'down', label: t('Climb down'), buttons: ['down'], touch: '↓' },
] as const;

/** Each seat's keys, in the order of `MOVES`. A lone player has the first two sets. */
const KEY_SETS = [
  { labelOf: (action: string): string => action, keys: ['KeyA', 'KeyD', 'Space', 'KeyW', 'KeyS'] },
  {
    labelOf: (action: string): string => t('{action}, second set', { action }),
    keys: ['ArrowLeft', 'ArrowRight', 'Enter', 'ArrowUp', 'ArrowDown'],
  },
  {
    labelOf: (action: string): string => t('{action}, third set', { action }),
    keys: ['KeyG', 'KeyJ', 'KeyK', 'KeyY', 'KeyH'],
  },
  {
    labelOf: (action: string): string => t('{action}, fourth set', { action }),
    keys: ['Numpad4', 'Numpad6', 'Numpad0', 'Numpad8', 'Numpad5'],
  },
];

export const ACTIONS: Action[] = [
  ...KEY_SETS.flatMap(({ labelOf, keys }, player) =>
    MOVES.map((move, i) => ({
      ...move,
      id: move.id + SEAT_SUFFIXES[player],
      label: labelOf(move.label),
      keys: [keys[i]],
      player,
    })),
  ),
  { id: 'leave', label: t('Leave'), keys: ['KeyQ'] },
];

/**
 * Reads one player, whose actions end in any of `suffixes`. Of two held directions the later one wins.
 * The up key climbs at a ladder and fires elsewhere, so that one hand is enough.
 */
function playerReader(
  controls: Controls,
  level: Level,
  suffixes: readonly string[],
  pad: number,
): (shooter: Shooter) => PlayerInput {
  let latest = 0;
  let upFires = false;
  const held = (action: string): number => Number(suffixes.some((suffix) => controls.held(action + suffix)));
  const pressed = (action: string): boolean => suffixes.some((suffix) => controls.pressed(action + suffix));
  return (shooter) => {
    if (pressed('left')) latest = -1;
    if (pressed('right')) latest = 1;
    const [left, right, up] = [held('left'), held('right'), held('up')];
    // A thumb or a stick strays upward by accident.
    if (pressed('up')) upFires = device.value !== 'touch' && controls.stick(pad).y === 0;
    if (ladderAt(level, shooter, -1)) upFires = false;
    return {
      move: left && right ? latest : right - left,
      climb: level.ladders.length > 0 ? held('down') - up : 0,
      fire: held('fire') || (upFires ? up : 0),
    };
  };
}

/** People at the controls, then the level's bots, which start afresh whenever time has jumped. A party's server plays its bots. */
export function inputReader({ controls, party }: ViewHost, level: Level): (state: State) => Partial<Input> {
  const seats = seatsHere(level, party);
  controls.players = seats.length;
  const readers = seats.map((_, i) =>
    playerReader(controls, level, seats.length === 1 ? SEAT_SUFFIXES.slice(0, 2) : [SEAT_SUFFIXES[i]], i),
  );
  let bots: Team | undefined;
  let nextTick = 0;
  return (state) => {
    const people = peopleSeats(level).map(
      (seat) => readers[seats.indexOf(seat)]?.(state.shooters[seat]) ?? IDLE,
    );
    if (party) return joinInputs(people);
    if (!bots || state.tick !== nextTick) bots = fillSeats(level, state.seed);
    nextTick = state.tick + 1;
    return joinInputs([...people, ...bots(state)]);
  };
}
