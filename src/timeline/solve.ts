import { type Game, type InputBase, TICKS_PER_SECOND } from '../core/game.ts';
import type { LevelBase } from '../core/level.ts';
import type { Bot } from '../core/model.ts';
import { Run } from './run.ts';

export interface SolveOptions {
  seed?: number;
  /** Ten minutes of game time by default. */
  maxTicks?: number;
  /** Called once for each second of game time. */
  onProgress?(tick: number): void;
  /** Asked before each tick. True leaves the run unfinished. */
  shouldStop?(): boolean;
}

export const SOLVE_TICKS = 10 * 60 * TICKS_PER_SECOND;

/** Lets a bot play a level until it wins, loses or runs out of time. */
export function solve<Level extends LevelBase, State, Input extends InputBase, Event>(
  game: Game<Level, State, Input, Event>,
  level: Level,
  bot: Bot<Level, State, Input>,
  { seed = level.seed, maxTicks = SOLVE_TICKS, onProgress, shouldStop }: SolveOptions = {},
): Run<Level, State, Input, Event> {
  const run = new Run(game, level, seed);
  run.provenance = { ...run.provenance, maker: { kind: 'bot' } };
  const play = bot(level);
  while (run.tick < maxTicks && run.status.phase === 'playing' && !shouldStop?.()) {
    run.advance(play(run.state));
    if (run.tick % TICKS_PER_SECOND === 0) onProgress?.(run.tick);
  }
  return run;
}
