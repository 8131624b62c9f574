import * as v from 'valibot';
import { inputField } from '../../../core/fields.ts';
import { t } from '../../../core/words.ts';

/** What one player asks for on a tick. */
export interface PlayerInput {
  /** −1 is left. */
  move: number;
  /** −1 is up. */
  climb: number;
  fire: number;
}

export const IDLE: Readonly<PlayerInput> = { move: 0, climb: 0, fire: 0 };

/** A run's input is flat, so each seat's controls end in a suffix: `move`, `move2` and so on. */
export const SEAT_SUFFIXES = ['', '2', '3', '4'] as const;

export type Input = Record<`${keyof PlayerInput}${(typeof SEAT_SUFFIXES)[number]}`, number>;

const SEATS = SEAT_SUFFIXES.map(
  (suffix) => ({ move: `move${suffix}`, climb: `climb${suffix}`, fire: `fire${suffix}` }) as const,
);

export const inputSchema = v.strictObject(
  Object.fromEntries(
    SEATS.flatMap(({ move, climb, fire }, seat) => [
      [move, inputField(t('Player {number} move', { number: seat + 1 }), -1, 1)],
      [fire, inputField(t('Player {number} fire', { number: seat + 1 }), 0, 1)],
      [climb, inputField(t('Player {number} climb', { number: seat + 1 }), -1, 1)],
    ]),
  ) as Record<keyof Input, ReturnType<typeof inputField>>,
);

export function controlsOf(seat: number): string[] {
  return Object.values(SEATS[seat]);
}

/** The input of each of the first `players` seats. */
export function splitInput(input: Partial<Input>, players: number): PlayerInput[] {
  return SEATS.slice(0, players).map(({ move, climb, fire }) => {
    return { move: input[move] ?? 0, climb: input[climb] ?? 0, fire: input[fire] ?? 0 };
  });
}

/** One input from those of the seats, in order. */
export function joinInputs(players: readonly PlayerInput[]): Partial<Input> {
  const input: Partial<Input> = {};
  for (const [seat, { move, climb, fire }] of players.entries()) {
    input[SEATS[seat].move] = move;
    input[SEATS[seat].fire] = fire;
    input[SEATS[seat].climb] = climb;
  }
  return input;
}
