import { proxy } from 'comlink';
import type { Game } from '../../core/game.ts';
import type { Recording } from '../../core/recording.ts';
import { withWorkLimit } from '../../core/work.ts';
import { Run } from '../../timeline/run.ts';
import { judge } from '../../timeline/verify.ts';
import { playInWorker } from './in-worker.ts';

/** A run from elsewhere, re-run to its end. `recording` holds the result as re-computed. */
export interface SharedRun {
  recording: Recording;
  run: Run;
  /** How it differs from what was claimed. */
  mismatch?: string;
  isProof?: boolean;
}

/** About what starting a worker costs. */
const QUICK_LOAD_MS = 150;
/** The same in units of work, which can also end a single long tick. */
const QUICK_LOAD_WORK = 3e7;

/** Re-runs a recording to its last tick, so that seeking in it is quick. Undefined if the user cancels. */
export async function loadRun(
  game: Game,
  recording: Recording,
  endState?: unknown,
): Promise<Run | undefined> {
  const run = Run.from(game, recording, endState);
  const deadline = performance.now() + QUICK_LOAD_MS;
  const seekQuickly = (): boolean => {
    for (const _tick of run.seekInSteps(run.length)) if (performance.now() > deadline) return false;
    return true;
  };
  if (withWorkLimit(QUICK_LOAD_WORK, seekQuickly, () => false)) return run;
  return playInWorker(game, 'Re-running the replay', (service, report) =>
    service.replay(
      recording,
      proxy((tick) => report({ text: `Tick ${tick} of ${run.length}`, fraction: tick / run.length })),
    ),
  );
}

/** Loads a recording and compares it with the result that it claims. */
export async function checkRun(game: Game, recording: Recording): Promise<SharedRun | undefined> {
  const run = await loadRun(game, recording);
  return run && { run, recording: run.recording(), mismatch: judge(recording, run.result()).mismatch };
}
