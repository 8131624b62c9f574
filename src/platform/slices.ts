interface SliceOptions<Step> {
  /** Called with the latest step between slices. */
  onProgress?(step: Step): void;
  signal?: AbortSignal;
}

const SLICE_MS = 12;

/** A timer would be throttled in a hidden tab, and waits 4 ms even in a visible one. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

/**
 * Runs long work, such as `run.seekInSteps(run.length)`, without blocking the page. Rejects with
 * the signal's reason if it is aborted.
 */
export async function inSlices<Step>(
  steps: Iterable<Step>,
  { onProgress, signal }: SliceOptions<Step> = {},
): Promise<void> {
  let sliceEnd = performance.now() + SLICE_MS;
  for (const step of steps) {
    if (performance.now() < sliceEnd) continue;
    onProgress?.(step);
    await nextTask();
    signal?.throwIfAborted();
    sliceEnd = performance.now() + SLICE_MS;
  }
}
