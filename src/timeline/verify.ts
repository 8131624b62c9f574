import type { Game, InputBase } from '../core/game.ts';
import type { LevelBase } from '../core/level.ts';
import type { Recording, RunResult } from '../core/recording.ts';
import { Run, rulesMismatch } from './run.ts';

export interface Verdict {
  /** As re-computed. Absent for a recording under other rules, which is never re-run. */
  result?: RunResult;
  /** Why the recording is not reproduced. Absent if it is. */
  mismatch?: string;
}

/** Compares a recording with a run of it that has been played to its end. */
export function judge(recording: Recording, result: RunResult): Verdict {
  const claimed = recording.result;
  const differences = (['outcome', 'score', 'ticks', 'hash'] as const)
    .filter((field) => claimed[field] !== result[field])
    .map((field) => `result.${field} is recorded as ${claimed[field]} but re-runs as ${result[field]}`);
  const late = recording.inputs.find((change) => change.tick >= result.ticks);
  if (late)
    differences.push(`there is input at tick ${late.tick}, but the run ends after ${result.ticks} ticks`);
  return differences.length === 0
    ? { result }
    : { result, mismatch: `Not reproduced: ${differences.join('; ')}.` };
}

/** Re-runs a recording and compares the result with the one that it claims. */
export function verify<Level extends LevelBase, State, Input extends InputBase, Event>(
  game: Game<Level, State, Input, Event>,
  recording: Recording<Level, Input>,
  onProgress?: (tick: number) => void,
): Verdict {
  const mismatch = rulesMismatch(game, recording);
  if (mismatch) return { mismatch };
  const run = Run.from(game, recording);
  for (const tick of run.seekInSteps(run.length)) onProgress?.(tick);
  return judge(recording, run.result());
}
