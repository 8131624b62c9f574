import { effect } from '@preact/signals';
import { isLoadFailure } from '../../platform/loading.ts';
import { hasServer, lookForServer } from '../../platform/online/server.ts';
import { saves } from '../../platform/storage/index.ts';
import type { sendFinishedRun } from './sending.ts';

/** Play goes on whether or not this part of the site arrives. */
function unlessLoadFailure(error: unknown): void {
  if (!isLoadFailure(error)) throw error;
}

/** The rest is fetched only once somebody here has joined. */
export function watchForServer(): void {
  lookForServer();
  let isStarted = false;
  effect(() => {
    if (isStarted || !hasServer.value || saves.players.all.value.length === 0) return;
    isStarted = true;
    import('./background.ts').then(({ keepInTouch }) => keepInTouch(), unlessLoadFailure);
  });
}

export function sendRun(...run: Parameters<typeof sendFinishedRun>): void {
  if (hasServer.peek() && saves.players.current.peek())
    import('./sending.ts').then((sending) => sending.sendFinishedRun(...run), unlessLoadFailure);
}
