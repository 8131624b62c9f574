import * as v from 'valibot';
import { game } from './game.ts';
import type { Input } from './input.ts';
import type { Level } from './schema.ts';
import type { GameEvent, State } from './state.ts';

interface Scene {
  level: Level;
  state: State;
  events: GameEvent[];
  run(ticks: number, input?: Partial<Input>): void;
  shoot(ticks?: number): void;
  seen(type: GameEvent['type']): GameEvent[];
}

export function still(x: number, y: number, radius: number, more: object = {}): object {
  return { x, y, radius, vx: 0, floats: true, ...more };
}

/** Keeps a level from being won, out of everyone's way. */
export const bystander = still(630, 10, 5);

/** For tests: a level with these fields and no clock, started. */
export function scene(fields: object, seed = 1): Scene {
  const level = v.parse(game.levelSchema, { format: 1, game: 'bubble-trouble', seconds: 0, ...fields });
  const state = game.start(level, seed);
  const events: GameEvent[] = [];
  const run: Scene['run'] = (ticks, input) => {
    const whole = v.parse(game.inputSchema, input ?? {});
    for (let i = 0; i < ticks; i++) game.step(level, state, whole, events);
  };
  const shoot = (ticks = 60): void => {
    run(1, { fire: 1 });
    run(ticks);
  };
  return { level, state, events, run, shoot, seen: (type) => events.filter((event) => event.type === type) };
}
