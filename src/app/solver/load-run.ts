import { proxy } from 'comlink';
import type { Game } from '../../core/game.ts';
import type { Recording } from '../../core/recording.ts';
import { Run } from '../../timeline/run.ts';
import { playInWorker } from './in-worker.ts';

/** About what starting a worker costs. */
const QUICK_LOAD_MS = 150;

/** Re-runs a recording to its last tick, so that seeking in it is quick. Undefined if the user cancels. */
export async function loadRun(
  game: Game,
  recording: Recording,
  endState?: unknown,
): Promise<Run | undefined> {
  const run = Run.from(game, recording, endState);
  const deadline = performance.now() + QUICK_LOAD_MS;
  for (const _tick of run.seekInSteps(run.length)) {
    if (performance.now() < deadline) continue;
    return playInWorker(game, 'Re-running the replay', (engine, report) =>
      engine.replay(
        recording,
        proxy((tick) => report({ text: `Tick ${tick} of ${run.length}`, fraction: tick / run.length })),
      ),
    );
  }
  return run;
}
