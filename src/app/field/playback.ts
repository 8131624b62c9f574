import { type Signal, signal } from '@preact/signals';
import { Ticker } from '../../platform/ticker.ts';
import type { Playfield, ShownRun } from './playfield.ts';

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8];

/** What the transport's buttons, keys and slider work. */
export interface TimeControls {
  readonly playfield: Playfield<ShownRun>;
  readonly playing: Signal<boolean>;
  readonly speed: Signal<number>;
  toggle(): void;
  step(direction: 1 | -1): void;
  seek(tick: number): void;
}

/** Time controls for a replay. */
export class Playback implements TimeControls {
  readonly playfield: Playfield;
  readonly playing = signal(false);
  readonly speed = signal(1);
  /** At 1×. */
  ticksPerSecond: number;
  private readonly ticker = new Ticker();

  constructor(playfield: Playfield) {
    this.playfield = playfield;
    this.ticksPerSecond = 1 / playfield.secondsPerTick;
  }

  get atEnd(): boolean {
    const { run } = this.playfield;
    return run.status.phase !== 'playing' || run.tick >= run.length;
  }

  toggle(): void {
    if (this.atEnd && !this.playing.value) this.playfield.seek(0);
    this.playing.value = !this.playing.value;
    this.playfield.refresh();
  }

  /** Pauses, one tick on or back. */
  step(direction: 1 | -1): void {
    this.playing.value = false;
    if (direction < 0) this.playfield.seek(this.playfield.run.tick - 1);
    else this.tick();
    this.playfield.refresh();
  }

  seek(tick: number): void {
    this.playfield.seek(tick);
  }

  /** Runs the ticks that are due, and paints. */
  frame(seconds: number): void {
    if (this.playing.value)
      this.ticker.run(seconds, this.ticksPerSecond * this.speed.value, () => this.tick());
    else this.ticker.fraction = 1;
    this.playfield.paint('watch', seconds, this.ticker.fraction);
  }

  private tick(): boolean {
    const { playfield } = this;
    if (!this.atEnd) playfield.step();
    if (!this.atEnd) return true;
    this.playing.value = false;
    playfield.refresh();
    return false;
  }
}
