// What the page and a bot's worker say to each other. The page asks, and gets one report for each request.
import * as v from 'valibot';
import type { LevelBase } from '../core/level.ts';
import { SOLVE_TICKS } from '../timeline/solve.ts';
import { BOT_LIMITS } from './limits.ts';

/** A bot's code as the worker runs it. */
export interface Program {
  code: string;
  /** Words in the code that stand for the addresses of the library and of the meter. */
  libraryToken: string;
  meterToken: string;
}

export type Request =
  /** With `keepsTrace`, reports hold what the bot logs and draws. */
  | { kind: 'begin'; program: Program; level: LevelBase; seed: number; keepsTrace: boolean }
  /** Play on for a moment, in the worker's own copy of the game. */
  | { kind: 'play' }
  /** Give one input, for a game that the page is running. */
  | { kind: 'answer'; state: unknown };

const tick = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(SOLVE_TICKS));
const textUpTo = (length: number) => v.pipe(v.string(), v.maxLength(length));
const label = textUpTo(BOT_LIMITS.labelCharacters);
const placed = { x: v.number(), y: v.number(), colour: v.optional(label) };

const markSchema = v.variant('shape', [
  v.object({ shape: v.literal('line'), ...placed, toX: v.number(), toY: v.number() }),
  v.object({ shape: v.literal('circle'), ...placed, radius: v.number() }),
  v.object({ shape: v.literal('label'), ...placed, text: label }),
]);

/** A bot shares its worker with the code that reports, so the page believes none of this unchecked. */
export const reportSchema = v.object({
  ticks: tick,
  inputs: v.array(v.object({ tick, input: v.record(label, v.number()) })),
  logs: v.array(v.object({ tick, text: textUpTo(BOT_LIMITS.lineCharacters) })),
  pictures: v.array(
    v.object({ tick, marks: v.pipe(v.array(markSchema), v.maxLength(BOT_LIMITS.marksPerTick)) }),
  ),
  /** Of the worker's copy of the state, once the run is over. */
  hash: v.optional(label),
  failure: v.optional(
    v.object({
      message: textUpTo(BOT_LIMITS.lineCharacters),
      line: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
    }),
  ),
});

export type Report = v.InferOutput<typeof reportSchema>;
export type Failure = NonNullable<Report['failure']>;
/** What a bot logged and drew, in the order of the ticks at which it did. */
export type Trace = Pick<Report, 'logs' | 'pictures'>;
