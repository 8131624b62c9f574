import * as v from 'valibot';
import { inputField } from '../../../core/fields.ts';
import type { Status } from '../../../core/game.ts';
import type { Point } from '../../../core/geometry.ts';
import { t, tIn } from '../../../core/words.ts';
import type { Bodies } from '../../../physics/bodies.ts';
import {
  type Flight,
  type FlightEvent,
  FULL_POWER,
  HALF_TURN,
  type Outcome,
  type Progress,
  type Shot,
} from './flight-state.ts';

export const inputSchema = v.strictObject({
  launch: inputField(tIn('bird', 'Launch'), 0, 1),
  angle: inputField(t('Angle, in tenths of a degree above the right'), -HALF_TURN, HALF_TURN),
  power: inputField(t('Power, in percent'), 0, FULL_POWER),
  abort: inputField(t('Abort the flight'), 0, 1),
  flap: inputField(t('Flap, where the stage gives one'), 0, 1),
  rebuild: inputField(t('Put the stage’s loose things back'), 0, 1),
});
export type Input = v.InferOutput<typeof inputSchema>;

/** A shot that missed. Flying it again `from` where things stood, for `ticks`, gives its trail. */
export interface Miss extends Shot {
  ticks: number;
  from: Progress;
}

export interface State extends Status {
  /** Ticks since the stage began. */
  clock: number;
  /** Null while Toshi is on his pad. A finished flight stays until the pause is over and all is at rest. */
  flight: Flight | null;
  /** The shot in the air, or else the last one from this pad. */
  shot: Shot | null;
  pauseTicks: number;
  progress: Progress;
  /** The latest misses from this pad, oldest first. */
  recentMisses: Miss[];
  /** Means nothing in a level with unlimited lives. */
  lives: number;
  stageMisses: number;
  misses: number;
  shots: number;
  snacks: number;
  /** As the stage began, which a rebuild goes back to. */
  onArrival: { score: number; snacks: number };
  /** Toshi, then the stage's targets, its bodies, and the loose things that are left. */
  bodies: Bodies;
}

export type Event =
  | FlightEvent
  | (Point &
      (
        | { type: 'launch' | 'ready' | 'rebuild' }
        | { type: 'miss'; outcome: Outcome }
        | { type: 'score'; points: number }
      ));
