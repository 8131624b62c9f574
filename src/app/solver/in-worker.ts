import type { Game } from '../../core/game.ts';
import { Run } from '../../timeline/run.ts';
import { runInWorker, type WorkerTask } from '../worker/index.ts';
import type { Played } from '../worker/service.ts';

/** Has a worker play a run, and gives it at its last tick; or undefined, if the user cancels. */
export async function playInWorker(
  game: Game,
  title: string,
  task: WorkerTask<Played>,
): Promise<Run | undefined> {
  const played = await runInWorker(title, task);
  if (!played) return undefined;
  const run = Run.from(game, played.recording);
  run.adoptSnapshots(played.snapshots);
  run.seek(run.length);
  return run;
}
