import { TICKS_PER_SECOND } from '../core/game.ts';

/**
 * A beat is one step of a round's clock. It is a tick of the game, except in the rest between two stages,
 * which passes on the same clock so that nobody can shorten or stretch it.
 */
export const BEAT_MS = 1000 / TICKS_PER_SECOND;
export const COUNTDOWN_MS = 3000;
export const REST_BEATS = 120;

/** The server waits this long for a player's input. Then it lets go of their keys and plays on. */
export const PATIENCE_BEATS = 30;
/** A page guesses no further than this past the true run. */
export const GUESS_BEATS = 90;
/** With nothing new to say, each side still reports this often. */
export const REPORT_BEATS = 4;

export const PROGRESS_MS = 100;

/** How many beats have passed at this time, with a fraction. Below 0 during the countdown. */
export function beatsAt(nowMs: number, startsAtMs: number): number {
  return (nowMs - startsAtMs) / BEAT_MS;
}
