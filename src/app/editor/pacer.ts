/** Work that takes longer than this is spaced out. */
const CHEAP_MS = 4;
/** It then rests this many times as long as it took. */
const REST = 3;

/** Does a job at once while it is cheap, and seldom enough to leave frames alone while it is not. */
export class Pacer {
  private readonly job: () => void;
  private readyMs = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(job: () => void) {
    this.job = job;
  }

  /** However often this is called, the job runs after the last call. */
  ask(): void {
    const waitMs = this.readyMs - performance.now();
    if (waitMs <= 0) this.run();
    else this.timer ??= setTimeout(() => this.retry(), waitMs);
  }

  /** Counts work that the last run has caused. */
  charge(tookMs: number): void {
    if (tookMs > CHEAP_MS) this.readyMs = Math.max(this.readyMs, performance.now()) + tookMs * REST;
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private retry(): void {
    this.cancel();
    this.ask();
  }

  private run(): void {
    this.cancel();
    const startMs = performance.now();
    this.job();
    this.charge(performance.now() - startMs);
  }
}
