import * as v from 'valibot';
import { game } from '../model/game.ts';
import { type Level, levelSchema } from '../model/level.ts';
import type { JunkEvent, State } from '../model/state.ts';

/** A sun and the ship, with these fields changed. */
export function levelWith(fields: object = {}): Level {
  return v.parse(levelSchema, { format: 1, game: 'space-junk', safeSeconds: 0, ...fields });
}

/** Runs one tick and returns its events. */
export function tick(level: Level, state: State, burn = 0): JunkEvent[] {
  const events: JunkEvent[] = [];
  game.step(level, state, { burn }, events);
  return events;
}
