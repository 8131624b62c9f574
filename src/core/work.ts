import { t } from './words.ts';

// A tiny level can ask for hours of computing in one tick. Simulation code counts its work here, so
// that a caller can bound it without a clock. A unit is about one pair's force: some 5 ns.

export class TooMuchWork extends Error {
  constructor() {
    super(
      t(
        'This level has too much going on at once for the browser to keep up. Try it with fewer or smaller things.',
      ),
    );
  }
}

/** What is left of the present job's limit, and of the task's. A typed array stores fractions without garbage. */
const left = Float64Array.of(Infinity, Infinity);
let renewTask: (() => void) | undefined;

export function spend(units: number): void {
  left[0] -= units;
  left[1] -= units;
  if (left[1] < 0) renewTask?.();
  if (left[0] < 0 || left[1] < 0) throw new TooMuchWork();
}

/** From now on, no one task of this thread may spend more than `units`. `afterTask` must call back once it has ended. */
export function limitEveryTask(units: number, afterTask: (callback: () => void) => void): void {
  const reset = (): void => {
    left[1] = 0;
    renewTask = () => {
      left[1] += units;
      renewTask = undefined;
      afterTask(reset);
    };
  };
  reset();
}

/**
 * Runs `job`, and throws `TooMuchWork` out of it once it has spent `units`. A state that it was
 * stepping is then half changed. `overrun` answers in place of the throw, unless an outer limit ran out.
 */
export function withWorkLimit<Result>(units: number, job: () => Result, overrun?: () => Result): Result {
  const outer = left[0];
  const allowed = Math.min(outer, units);
  left[0] = allowed;
  try {
    return job();
  } catch (error) {
    if (!(error instanceof TooMuchWork && overrun && units <= outer)) throw error;
  } finally {
    if (allowed < Infinity) left[0] = outer - (allowed - Math.max(0, left[0]));
  }
  return overrun();
}
