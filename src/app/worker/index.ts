import type { Remote } from 'comlink';
import { showLoadNotice } from '../../ui/load-notice.ts';
import { type Progress, withProgress } from '../progress-dialog.tsx';
import { connect } from './connection.ts';
import type { Service } from './service.ts';

export interface WorkerHandle {
  service: Remote<Service>;
  /** Settles if the worker's code cannot be loaded. Its calls are then never answered. */
  failed: Promise<undefined>;
  /** Ends it at once, even in the middle of a tick. */
  stop(): void;
}

/** Starts a worker that runs levels off the page's thread. */
export function startWorker(): WorkerHandle {
  const worker = new Worker(new URL('./service.worker.ts', import.meta.url), { type: 'module' });
  return {
    service: connect<Service>(worker),
    failed: new Promise((resolve) => worker.addEventListener('error', () => resolve(undefined))),
    stop: () => worker.terminate(),
  };
}

export type WorkerTask<Result> = (
  service: Remote<Service>,
  report: (progress: Progress) => void,
) => Promise<Result>;

/** Gives one task to a new worker, under a dialog. Undefined if the user cancels, or it cannot start. */
export function runInWorker<Result>(title: string, task: WorkerTask<Result>): Promise<Result | undefined> {
  const { service, failed, stop } = startWorker();
  const told = failed.then(() => void showLoadNotice());
  return withProgress(title, (report) => Promise.race([task(service, report), told])).finally(stop);
}
