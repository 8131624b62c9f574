import type { Game, InputBase } from '../core/game.ts';
import type { LevelBase } from '../core/level.ts';
import type { Recording, RunResult } from '../core/recording.ts';
import { t } from '../core/words.ts';
import { Run, rulesMismatch } from './run.ts';

export interface Verdict {
  /** As re-computed. Absent for a recording under other rules, which is never re-run. */
  result?: RunResult;
  /** Why the recording is not reproduced. Absent if it is. */
  mismatch?: string;
}

/** A way in which a run, played again, differs from its recording. `input` is the tick of one that comes too late. */
export interface Difference {
  field: (typeof RESULT_FIELDS)[number] | 'input';
  claimed: string | number;
  found: string | number;
}

export const RESULT_FIELDS = ['outcome', 'score', 'ticks', 'hash'] as const;

export function differencesOf(recording: Recording, result: RunResult): Difference[] {
  const late = recording.inputs.find((change) => change.tick >= result.ticks);
  const differences: Difference[] = RESULT_FIELDS.map((field) => ({
    field,
    claimed: recording.result[field],
    found: result[field],
  })).filter(({ claimed, found }) => claimed !== found);
  return late ? [...differences, { field: 'input', claimed: late.tick, found: result.ticks }] : differences;
}

export function describeDifferences(differences: readonly Difference[]): string {
  const reasons = differences.map(({ field, claimed, found }) =>
    field === 'input'
      ? t('there is input at tick {claimed}, but the run ends after {found} ticks', { claimed, found })
      : t('{field} is recorded as {claimed} but re-runs as {found}', {
          field: `result.${field}`,
          claimed,
          found,
        }),
  );
  return t('Not reproduced: {reasons}.', { reasons: reasons.join('; ') });
}

/** Compares a recording with a run of it that has been played to its end. */
export function judge(recording: Recording, result: RunResult): Verdict {
  const differences = differencesOf(recording, result);
  return differences.length === 0 ? { result } : { result, mismatch: describeDifferences(differences) };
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
