import type { Page } from '@playwright/test';

/** Each frame's script time in milliseconds, in rising order. */
export interface FrameTimes {
  processor: number[];
  /** Also holds the time for which the browser's own painting threads had the core. */
  clock: number[];
}

interface TraceEvent {
  name: string;
  /** In microseconds, by the clock and on the thread. */
  dur?: number;
  tdur?: number;
}

/** Reads the page's animation callbacks, with their microtasks, from Chromium's trace of `play`. */
export async function traceFrames(page: Page, play: () => Promise<unknown>): Promise<FrameTimes> {
  const browser = page.context().browser();
  if (!browser) throw new Error('The page has no browser to trace.');
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await play();
  const { traceEvents }: { traceEvents: TraceEvent[] } = JSON.parse(String(await browser.stopTracing()));
  const frames = traceEvents.filter(({ name }) => name === 'FireAnimationFrame');
  const sorted = (field: 'dur' | 'tdur'): number[] =>
    frames.map((frame) => (frame[field] ?? 0) / 1000).sort((a, b) => a - b);
  return { processor: sorted('tdur'), clock: sorted('dur') };
}
