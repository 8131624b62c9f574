import { type Remote, wrap } from 'comlink';
import type { Runner } from './run.worker.ts';

export interface RunnerHandle {
  runner: Remote<Runner>;
  stop(): void;
}

/** Starts a worker that runs levels off the page's thread. */
export function startRunner(): RunnerHandle {
  const worker = new Worker(new URL('./run.worker.ts', import.meta.url), { type: 'module' });
  return { runner: wrap<Runner>(worker), stop: () => worker.terminate() };
}
