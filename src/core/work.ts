// A tiny level can ask for hours of computing in one tick. Simulation code counts its work here, so
// that a caller can bound it without a clock. A unit is about one pair's force: some 5 ns.

export class TooMuchWork extends Error {
  constructor() {
    super('This asks for too much computing at once.');
  }
}

/** In a typed array, where a fraction is stored without making garbage. */
const left = Float64Array.of(Infinity);

export function spend(units: number): void {
  left[0] -= units;
  if (left[0] < 0) throw new TooMuchWork();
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
