import type { Passing } from './approach.ts';

/** Where a body passed its target: along or across the target's orbit, or as a thrown thing would. */
export type Side = 'ahead' | 'behind' | 'inside' | 'outside' | 'short' | 'beyond' | 'above' | 'below';

export type OrbitFeature = 'period' | 'eccentricity' | 'nearest' | 'farthest';

/** How a goal was missed, in the scene's units: what there was, and what was wanted. */
export type Miss =
  | { kind: 'far'; value: number; wanted: number; side?: Side }
  | { kind: 'fast'; value: number; wanted: number }
  | { kind: OrbitFeature; value: number; wanted: number }
  /** Too fast for any orbit, or too slow to escape: `wanted` is the escape speed. */
  | { kind: 'unbound' | 'bound'; value: number; wanted: number }
  /** The orbit's nearest point is under the surface. */
  | { kind: 'grazes'; value: number; wanted: number }
  | { kind: 'brief' | 'not-away' | 'too-near' | 'strayed'; value: number; wanted: number }
  | { kind: 'measured'; value: number; wanted: number }
  | { kind: 'unanswered' | 'no-value' | 'no-pull' };

/** What ended a body's part in a goal: it met the body with this id, or without one a wall. */
export interface Crash {
  time: number;
  body: number;
  into?: number;
}

export interface GoalResult {
  /** A goal is `waiting` while it is not its turn, and `lost` once nothing can meet it. */
  state: 'waiting' | 'open' | 'met' | 'lost';
  /** When it was met. */
  time?: number;
  miss?: Miss;
  /** The nearest that the body came to its target or, once it was near enough, the slowest. */
  best?: Passing;
  crash?: Crash;
}
