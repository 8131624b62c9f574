import type { GenericSchema } from 'valibot';
import type { LevelBase } from './level.ts';

/** Validates unknown data, fills in defaults, and carries the titles and units that the editor shows. */
export type Schema<Value> = GenericSchema<unknown, Value>;

/** What people and bots give a game on one tick: small named integers, each 0 when idle. */
export type InputBase = Readonly<Record<string, number>>;

export interface Status {
  phase: 'playing' | 'won' | 'lost';
  /** Counts from 0. No tick runs during the briefing between two stages. */
  stage: number;
  score: number;
  /** 0 to 3. */
  stars: number;
  /** Why the run cannot go on, where that is no part of a game, such as point masses that meet. */
  reason?: string;
}

/** A game's bodies as columns. Ids are stable and ascending; entries from `count` on mean nothing. */
export interface BodiesView {
  readonly count: number;
  readonly id: ArrayLike<number>;
  readonly x: ArrayLike<number>;
  readonly y: ArrayLike<number>;
  readonly vx: ArrayLike<number>;
  readonly vy: ArrayLike<number>;
  readonly mass: ArrayLike<number>;
  readonly radius: ArrayLike<number>;
  readonly charge: ArrayLike<number>;
  /** 1 for a body that is pinned or on a set path: it pulls but is not pulled. */
  readonly held: ArrayLike<number>;
}

/** The rules of a game. `State` is plain data that includes its random generator. */
export interface Game<
  Level extends LevelBase = LevelBase,
  State = unknown,
  Input extends InputBase = InputBase,
  Event = unknown,
> {
  readonly id: string;
  readonly rulesVersion: number;
  readonly levelSchema: Schema<Level>;
  readonly inputSchema: Schema<Input>;
  secondsPerTick(level: Level): number;
  start(level: Level, seed: number): State;
  /** Runs exactly one tick, and appends what happened to `events`. */
  step(level: Level, state: State, input: Input, events: Event[]): void;
  status(state: State): Status;
  bodies(state: State): BodiesView;
}

/** A game that a person plays ticks this often, whatever the monitor's rate. */
export const TICKS_PER_SECOND = 60;
export const SECONDS_PER_TICK = 1 / TICKS_PER_SECOND;
