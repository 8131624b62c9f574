import { saves } from '../../platform/storage/index.ts';
import { startWorker, type WorkerHandle } from '../worker/index.ts';
import { Logbook } from './logbook.ts';

let worker: WorkerHandle | undefined;

/** This page's logbook. A long run takes long to play again, so a worker does it while the next is played. */
export const logbook = new Logbook(saves, async (recording) => {
  worker ??= startWorker();
  const reviewed = await Promise.race([worker.service.review(recording), worker.failed]);
  if (!reviewed) worker = undefined;
  return reviewed;
});
