import type { Bot } from '../../../core/model.ts';
import { type Input, joinInputs } from '../model/input.ts';
import type { Level } from '../model/schema.ts';
import type { State } from '../model/state.ts';
import type { Style } from './plan.ts';
import { createTeam, fillSeats, peopleSeats } from './team.ts';

export const STEADY: Style = { marginPx: 14, greed: 1 };

/** Plays every person's seat, beside or against the level's own bots. */
export function createBot(style: Style): Bot<Level, State, Input> {
  return (level) => {
    const people = createTeam(level, peopleSeats(level), style);
    const bots = fillSeats(level, level.seed);
    return (state) => joinInputs([...people(state), ...bots(state)]);
  };
}

/** Bolder and warier players, for the stars that the steady one misses. */
export function starBots(): Bot<Level, State, Input>[] {
  return [8, 20, 5, 28].flatMap((marginPx) => [3, 0.5, 8].map((greed) => createBot({ marginPx, greed })));
}
