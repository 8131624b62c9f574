import { TICKS_PER_SECOND } from '../../../core/game.ts';
import type { Difficulty } from '../../../core/model.ts';
import { game } from '../model/game.ts';
import { type Input, joinInputs } from '../model/input.ts';
import type { Level } from '../model/schema.ts';
import type { State } from '../model/state.ts';
import { createClumsyTeam, fillSeats, peopleSeats } from './team.ts';

const TRIES = 60;
/** A try among ladders takes several times as long. */
const TRIES_WITH_LADDERS = 20;
const MAX_TICKS = 600 * TICKS_PER_SECOND;

export function playClumsily(level: Level, attempt: number): State {
  const people = createClumsyTeam(level, peopleSeats(level), attempt);
  const bots = fillSeats(level, attempt);
  const state = game.start(level, level.seed);
  while (state.outcome === 'playing' && state.tick < MAX_TICKS)
    game.step(level, state, joinInputs([...people(state), ...bots(state)]) as Input, []);
  return state;
}

/** A lost try counts 1, and a won try the share of lives it cost, which tells easy levels apart. */
export function difficulty(level: Level): Difficulty {
  const tries = level.ladders.length > 0 ? TRIES_WITH_LADDERS : TRIES;
  const ends = Array.from({ length: tries }, (_, attempt) => playClumsily(level, attempt));
  const losses = ends.filter(({ outcome }) => outcome !== 'won').length;
  const cost = ends.reduce(
    (sum, { outcome, hitsTaken, lives }) => sum + (outcome === 'won' ? hitsTaken / (hitsTaken + lives) : 1),
    0,
  );
  const hits = ends.reduce((sum, { hitsTaken }) => sum + hitsTaken, 0) / tries;
  return { value: cost / tries, measure: `lost ${losses} of ${tries}, hit ${hits.toFixed(1)} times a try` };
}
