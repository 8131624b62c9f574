/** A longer gap is a hidden tab or a stall, and is not caught up on. */
const LONGEST_FRAME_SECONDS = 0.1;
/** Ticks may take this much of a frame. Past it the game slows down and the page keeps answering. */
const TICK_BUDGET_MS = 12;

/** Turns uneven frames into whole ticks. */
export class Ticker {
  /** How far the clock is into the next tick, from 0 to 1. */
  fraction = 1;
  private readonly nowMs: () => number;

  constructor(nowMs: () => number = () => performance.now()) {
    this.nowMs = nowMs;
  }

  /** Calls `tick` as often as `seconds` at this rate asks, or until it returns false. Returns how often. */
  run(seconds: number, ticksPerSecond: number, tick: () => boolean): number {
    const deadline = this.nowMs() + TICK_BUDGET_MS;
    let owed = this.fraction + Math.min(seconds, LONGEST_FRAME_SECONDS) * ticksPerSecond;
    let ran = 0;
    while (owed > 1) {
      owed--;
      ran++;
      if (!tick()) owed = 1;
      else if (this.nowMs() > deadline) owed = Math.min(owed, 1);
    }
    this.fraction = owed;
    return ran;
  }

  /** How many ticks `seconds` at this rate asks for, where another thread runs them. */
  count(seconds: number, ticksPerSecond: number): number {
    const owed = this.fraction + Math.min(seconds, LONGEST_FRAME_SECONDS) * ticksPerSecond;
    const ticks = Math.max(0, Math.ceil(owed) - 1);
    this.fraction = owed - ticks;
    return ticks;
  }
}

/** Calls `frame` before each repaint with the seconds since the last. Returns a function that stops it. */
export function everyFrame(frame: (seconds: number) => void): () => void {
  let lastMs: number | undefined;
  let stopped = false;
  const onFrame = (nowMs: number): void => {
    if (stopped) return;
    frame(Math.min(LONGEST_FRAME_SECONDS, (nowMs - (lastMs ?? nowMs)) / 1000));
    lastMs = nowMs;
    // Asked for last, so that a frame that throws is not repeated for ever.
    requestAnimationFrame(onFrame);
  };
  requestAnimationFrame(onFrame);
  return () => {
    stopped = true;
  };
}
