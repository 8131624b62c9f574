import { cloneState, stateBytes } from '../core/state.ts';

export interface Snapshot<State> {
  tick: number;
  state: State;
}

const MEMORY_CAP_BYTES = 96 * 1024 * 1024;

/** Copies of a run's state, in order of tick, thinned out to stay under a memory cap. */
export class Snapshots<State> {
  private readonly kept: (Snapshot<State> & { bytes: number })[] = [];
  private bytes = 0;

  keep(tick: number, state: State): void {
    const before = this.kept.findLastIndex((snapshot) => snapshot.tick <= tick);
    if (this.kept[before]?.tick === tick) return;
    const bytes = stateBytes(state);
    this.kept.splice(before + 1, 0, { tick, state: cloneState(state), bytes });
    this.bytes += bytes;
    while (this.bytes > MEMORY_CAP_BYTES && this.kept.length > 2) this.drop(this.leastNeeded(tick));
  }

  /** The first snapshot is never dropped, so there always is one. */
  latestUpTo(tick: number): Snapshot<State> {
    return this.kept.findLast((snapshot) => snapshot.tick <= tick) ?? this.kept[0];
  }

  dropAfter(tick: number): void {
    while (this.kept[this.kept.length - 1].tick > tick) this.drop(this.kept.length - 1);
  }

  private drop(index: number): void {
    this.bytes -= this.kept.splice(index, 1)[0].bytes;
  }

  /** The one that leaves the smallest gap, where gaps far from the present count for less. */
  private leastNeeded(present: number): number {
    let best = 1;
    let bestNeed = Infinity;
    for (let i = 1; i < this.kept.length - 1; i++) {
      const gap = this.kept[i + 1].tick - this.kept[i - 1].tick;
      const need = gap * (1 + 600 / (60 + Math.abs(this.kept[i].tick - present)));
      if (need < bestNeed) [best, bestNeed] = [i, need];
    }
    return best;
  }
}
