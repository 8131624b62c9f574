import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import { type Game, type InputBase, TICKS_PER_SECOND } from '../../core/game.ts';
import { hashState } from '../../core/hash.ts';
import type { InputChange, Recording, RunResult } from '../../core/recording.ts';
import { withWorkLimit } from '../../core/work.ts';
import { withPositiveZeros } from '../../timeline/positive-zero.ts';
import { rulesMismatch } from '../../timeline/run.ts';
import { judge } from '../../timeline/verify.ts';
import { Refused } from '../refused.ts';
import { type Likeness, likenessOf } from './likeness.ts';

const MOST_MINUTES = 60;
const MOST_TICKS = MOST_MINUTES * 60 * TICKS_PER_SECOND;
/** In the units of core/work.ts. A shipped level costs what it costs; a home-made one could cost anything. */
export const WORK = { shipped: 4e9, homeMade: 4e8 };
/** No browser could have played a second of the game that costs more. */
const WORK_PER_STRETCH = 1e8;
const STRETCH_TICKS = TICKS_PER_SECOND;
const SAMPLED_BODIES = 64;

export interface Rerun {
  result: RunResult;
  stars: number;
  likeness: Likeness;
  /** The inputs, without any that repeats the one before. */
  changes: InputChange[];
}

export function idleInput(game: Game): InputBase {
  return v.parse(game.inputSchema, {});
}

export function checkLength({ result }: Recording): void {
  if (result.ticks > MOST_TICKS)
    throw new Refused('too-much-work', `This server checks runs of up to ${MOST_MINUTES} minutes.`);
}

/**
 * Runs a recording to its end with one state and no snapshots, and throws unless it gives the result
 * that it claims. `scope` is its level's fingerprint.
 */
export function rerun(game: Game, recording: Recording, scope: string, work: number): Rerun {
  const otherRules = rulesMismatch(game, recording);
  if (otherRules) throw new Refused('not-reproduced', otherRules);
  checkLength(recording);
  const level = withPositiveZeros(recording.level);
  let input = idleInput(game);
  const changes = withPositiveZeros(recording.inputs).filter(
    (change, index, all) => !dequal(change.input, all[index - 1]?.input ?? input),
  );
  const { ticks } = recording.result;
  let [tick, next, motion] = [0, 0, 0];

  const state = withWorkLimit(WORK_PER_STRETCH, () => game.start(level, recording.seed));
  const isOver = (): boolean => tick === ticks || game.status(state).phase !== 'playing';
  const runStretch = (): void => {
    for (const end = tick + STRETCH_TICKS; tick < end && !isOver(); tick++) {
      if (changes[next]?.tick === tick) input = changes[next++].input;
      game.step(level, state, input, []);
    }
    const { count, x, y } = game.bodies(state);
    for (let i = 0; i < Math.min(count, SAMPLED_BODIES); i++)
      motion += (x[i] + Math.SQRT2 * y[i]) * (tick + i);
  };
  withWorkLimit(work, () => {
    while (!isOver()) withWorkLimit(WORK_PER_STRETCH, runStretch);
  });

  const status = game.status(state);
  const result: RunResult = {
    outcome: status.phase === 'playing' ? 'unfinished' : status.phase,
    score: status.score,
    ticks: tick,
    hash: hashState(status, game.bodies(state)),
  };
  const { mismatch } = judge(recording, result);
  if (mismatch) throw new Refused('not-reproduced', mismatch);
  const likeness = likenessOf(scope, `${motion} ${tick} ${result.hash}`, changes);
  return { result, stars: status.stars, likeness, changes };
}
