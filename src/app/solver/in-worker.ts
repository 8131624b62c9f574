import { type Remote, wrap } from 'comlink';
import type { Game } from '../../core/game.ts';
import { Run } from '../../timeline/run.ts';
import { type Progress, withProgress } from '../progress-dialog.tsx';
import type { Engine, Played } from './worker.ts';

/** Has a worker play a run, and gives it at its last tick; or undefined, if the user cancels. */
export async function playInWorker(
  game: Game,
  title: string,
  task: (engine: Remote<Engine>, report: (progress: Progress) => void) => Promise<Played>,
): Promise<Run | undefined> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  try {
    const played = await withProgress(title, (report) => task(wrap<Engine>(worker), report));
    if (!played) return undefined;
    const run = Run.from(game, played.recording);
    run.adoptSnapshots(played.snapshots);
    run.seek(run.length);
    return run;
  } finally {
    worker.terminate();
  }
}
