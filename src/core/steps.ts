/** Work that pauses now and then, so that a caller can spread it over frames. */
export type Steps<Result> = Generator<void, Result>;

/** Does all the work that is left. */
export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
