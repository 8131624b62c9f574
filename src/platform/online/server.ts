import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { saves } from '../storage/index.ts';
import { readServedAt } from './served-at.ts';

const PATIENCE_MS = 10_000;

const answer = signal<boolean | undefined>(undefined);

/** Whether to show what needs a server. While the site does not say, it has one if somebody here has joined it. */
export const hasServer: ReadonlySignal<boolean> = computed(
  () => answer.value ?? saves.players.all.value.length > 0,
);

/** Resolves to what the site says, or to undefined if it cannot be reached. */
export async function findServer(): Promise<boolean | undefined> {
  if (answer.peek() !== undefined) return answer.peek();
  const servedAt = await readServedAt(PATIENCE_MS);
  if (servedAt) answer.value = servedAt.api === true;
  return answer.peek();
}

export function lookForServer(): void {
  void findServer();
  addEventListener('online', findServer);
}
