import { clamp } from '../core/geometry.ts';
import { cloneState, stateBytes } from '../core/state.ts';
import { lastIndexUpTo } from './by-tick.ts';

export interface Snapshot<State> {
  tick: number;
  state: State;
  bytes: number;
}

const MEGABYTE = 1024 * 1024;
export const SNAPSHOT_CAP_BYTES = 96 * MEGABYTE;
const MAX_COUNT = 2048;
/** The snapshots around the present are spared by thinning, so that rewinding stays smooth. */
const SPARED = { count: 80, share: 2 / 3 };
/** A tick's cost grows with the state's size, so bytes × ticks stands for time without a clock. */
const BYTE_TICKS_APART = 12 * MEGABYTE;
const TICKS_APART = { min: 4, max: 30 };

/** How many ticks should pass between two snapshots of this size. */
export function ticksApart(bytes: number): number {
  return clamp(Math.floor(BYTE_TICKS_APART / bytes), TICKS_APART.min, TICKS_APART.max);
}

export function takeSnapshot<State>(tick: number, state: State): Snapshot<State> {
  return { tick, state: cloneState(state), bytes: stateBytes(state) };
}

/** Copies of a run's state, in order of tick, thinned out to stay under a memory cap. */
export class Snapshots<State> {
  bytes = 0;
  private readonly kept: Snapshot<State>[] = [];

  /** Keeps a copy of the state if the snapshot before it is far enough back. */
  offer(tick: number, state: State): void {
    const before = this.kept[this.indexUpTo(tick)];
    if (!before || tick - before.tick >= ticksApart(before.bytes)) this.add(takeSnapshot(tick, state));
  }

  add(snapshot: Snapshot<State>): void {
    const { tick } = snapshot;
    const index = this.indexUpTo(tick);
    if (this.kept[index]?.tick === tick) return;
    this.kept.splice(index + 1, 0, snapshot);
    this.bytes += snapshot.bytes;
    while (this.kept.length > 2 && (this.bytes > SNAPSHOT_CAP_BYTES || this.kept.length > MAX_COUNT))
      this.drop(this.leastNeeded(tick));
  }

  all(): Snapshot<State>[] {
    return [...this.kept];
  }

  /** The first snapshot is never dropped, so there always is one. */
  latestUpTo(tick: number): Snapshot<State> {
    return this.kept[this.indexUpTo(tick)];
  }

  /** The earliest tick from which every tick up to `present` is a short run from a snapshot. */
  quickSince(present: number): number {
    let earliest = present;
    for (let i = this.indexUpTo(present); i >= 0; i--) {
      const { tick, bytes } = this.kept[i];
      const afterBytes = this.kept[i + 1]?.bytes ?? bytes;
      const quickTicks = 2 * Math.max(TICKS_APART.min, BYTE_TICKS_APART / Math.max(bytes, afterBytes));
      if (earliest - tick > Math.max(quickTicks, ticksApart(bytes))) break;
      earliest = tick;
    }
    return earliest;
  }

  dropAfter(tick: number): void {
    while (this.kept[this.kept.length - 1].tick > tick) this.drop(this.kept.length - 1);
  }

  private indexUpTo(tick: number): number {
    return lastIndexUpTo(this.kept, tick);
  }

  private drop(index: number): void {
    this.bytes -= this.kept.splice(index, 1)[0].bytes;
  }

  /** The one that leaves the smallest gap, apart from the ends and those just before the present. */
  private leastNeeded(present: number): number {
    const newest = this.indexUpTo(present);
    const spared = Math.min(SPARED.count, (SNAPSHOT_CAP_BYTES * SPARED.share) / this.kept[newest].bytes);
    let best = 1;
    let smallestGap = Infinity;
    for (let i = 1; i < this.kept.length - 1; i++) {
      const gap = this.kept[i + 1].tick - this.kept[i - 1].tick;
      if (gap < smallestGap && (i > newest || i <= newest - spared)) {
        best = i;
        smallestGap = gap;
      }
    }
    return best;
  }
}
