import { indexOfBody } from '../../core/body-index.ts';
import type { BodiesView } from '../../core/game.ts';
import { clamp } from '../../core/geometry.ts';
import type { Sample, Sampling } from './sample.ts';
import { type Gap, isKept, keptSlots } from './slots.ts';

/** A minute of play. */
export const WINDOW_SAMPLES = 3600;
/** The bodies with the lowest ids are always sampled, up to this many; others only while watched. */
export const MOST_SAMPLED = 96;
const BUDGET_NUMBERS = 4_000_000;
const SAMPLE_OVERHEAD_NUMBERS = 60;
const DENSITY = { least: 900, most: 2048 };
/** The budget holds the samples of a run whose length has doubled this often since they began to thin. */
const DOUBLINGS = 10;
const GAP_SAMPLES = 240;

export interface HistoryListener {
  kept(samples: readonly Sample[]): void;
  /** The run has been changed, so what was measured of its future is no longer true. */
  forgot(): void;
}

/** Where the bodies were. A run is deterministic, so a sample stays true however time is moved. */
export class History {
  readonly sampling: Sampling;
  readonly listeners = new Set<HistoryListener>();
  private readonly tickTime: number;
  private readonly samples = new Map<number, Sample>();
  /** The latest sample of a tick between two slots. */
  private offSlot?: Sample;
  private lastTime = 0;
  private room: number;

  /** `stride` is the number of ticks between samples; `bodyCount`, how many of the lowest ids to sample. */
  constructor(tickTime: number, stride: number, bodyCount: number) {
    const leading = Math.min(bodyCount, MOST_SAMPLED);
    this.tickTime = tickTime;
    this.room = BUDGET_NUMBERS / (6 * leading + SAMPLE_OVERHEAD_NUMBERS);
    const density = clamp(Math.floor(this.room / DOUBLINGS), DENSITY.least, DENSITY.most);
    this.sampling = { stride, density, leading, watched: [] };
  }

  get sampleTime(): number {
    return this.sampling.stride * this.tickTime;
  }

  /** Samples these bodies too. */
  watch(bodies: BodiesView, ids: readonly number[]): void {
    this.sampling.watched = [...new Set(ids)]
      .filter((id) => indexOfBody(bodies, id) >= this.sampling.leading)
      .sort((a, b) => a - b);
  }

  keep(taken: readonly Sample[], presentTick: number): void {
    const { samples, sampling } = this;
    for (const sample of taken) {
      const slot = this.slotAt(sample.time);
      this.lastTime = Math.max(this.lastTime, sample.time);
      if (!Number.isInteger(slot)) this.offSlot = sample;
      else samples.set(slot, sample);
    }
    for (const listener of this.listeners) listener.kept(taken);
    if (samples.size <= this.room) return;
    const present = Math.floor(presentTick / sampling.stride);
    for (const slot of samples.keys())
      if (slot > present + sampling.density || !isKept(slot, present, sampling.density)) samples.delete(slot);
    this.room = Math.max(this.room, samples.size + sampling.density);
  }

  /** For a future that play has replaced. */
  forgetAfter(tick: number): void {
    const time = tick * this.tickTime;
    if (this.lastTime <= time) return;
    for (const [slot, sample] of this.samples) if (sample.time > time) this.samples.delete(slot);
    if ((this.offSlot?.time ?? 0) > time) this.offSlot = undefined;
    this.lastTime = time;
    for (const listener of this.listeners) listener.forgot();
  }

  /** In order of time. */
  all(): Sample[] {
    return [...this.samples.values()].sort((a, b) => a.time - b.time);
  }

  /** The sample of the tick at this time, if there is one. */
  at(time: number): Sample | undefined {
    return this.offSlot?.time === time ? this.offSlot : this.samples.get(this.slotAt(time));
  }

  /** The latest stretch up to this tick that has to be run again for its samples, at most `reach` slots back. */
  gapBefore(tick: number, reach: number = Infinity): Gap | undefined {
    const { stride, density } = this.sampling;
    const present = Math.floor(tick / stride);
    const watched = this.sampling.watched.join();
    const lacks = (slot: number): boolean => {
      const sample = this.samples.get(slot);
      return !sample || (watched !== '' && (sample.watched ?? watched) !== watched);
    };
    let gap: Gap | undefined;
    let left = GAP_SAMPLES;
    for (const slot of keptSlots(present, present, density)) {
      if (slot < present - reach || (gap && --left === 0)) break;
      if (lacks(slot)) gap = { from: slot, to: gap?.to ?? slot, present };
    }
    return gap;
  }

  /** `latest` and then the samples before it, going back in time as far as they are unbroken. */
  *before(latest: Sample): Generator<Sample> {
    yield latest;
    const present = Math.floor(latest.time / this.sampleTime);
    let missed = false;
    for (const slot of keptSlots(present, present, this.sampling.density)) {
      const sample = this.samples.get(slot);
      // Thinning for a slightly later time takes every other slot here and there, which is no break.
      if (!sample && missed) return;
      missed = !sample;
      if (sample && sample.time < latest.time) yield sample;
    }
  }

  private slotAt(time: number): number {
    return Math.round(time / this.tickTime) / this.sampling.stride;
  }
}
