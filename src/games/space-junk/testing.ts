import * as v from 'valibot';
import { worlds } from './levels/index.ts';
import type { Input } from './model/input.ts';
import { type Level, levelSchema } from './model/level.ts';
import type { JunkEvent, State } from './model/state.ts';
import { step } from './model/step.ts';

// Set-ups that this game's tests share.

export const CLASSICS = ['classic-mode', 'they-dont-like-you', 'spawners', 'war-of-the-worlds'];

export function shipped(slug: string): Level {
  const levels = worlds.flatMap((world) => world.levels);
  return v.parse(levelSchema, levels.find((level) => level.slug === slug)?.source);
}

export function levelWith(fields: object): Level {
  return v.parse(levelSchema, { format: 1, game: 'space-junk', ...fields });
}

/** No gravity and no rim, with the ship at rest at the origin. */
export function freeSpace(bodies: object[], fields: object = {}): Level {
  return levelWith({ gravity: 0, rim: 1e5, dropRadius: 1e5, ship: { y: 0, vx: 0 }, bodies, ...fields });
}

/** Plays on for some ticks, or to the end of the run, and returns what happened. */
export function play(
  level: Level,
  state: State,
  ticks: number,
  player: (state: State) => Partial<Input> = () => ({}),
): JunkEvent[] {
  const events: JunkEvent[] = [];
  for (let n = 0; n < ticks && state.phase === 'playing'; n++)
    step(level, state, { burn: player(state).burn ?? 0 }, events);
  return events;
}

export function indicesOf({ bodies }: State, kind: number): number[] {
  return Array.from({ length: bodies.count }, (_, index) => index).filter(
    (index) => bodies.kind[index] === kind,
  );
}
