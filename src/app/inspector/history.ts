import { indexOfBody } from '../../core/body-index.ts';
import type { BodiesView } from '../../core/game.ts';
import type { GameModel } from '../../core/model.ts';
import { centreOfMass, type Totals, totals } from '../../physics/totals.ts';
import type { Run } from '../../timeline/run.ts';
import type { Instant } from './reference-frame.ts';

export interface Sample extends Instant {
  /** Left out of most samples of a crowd, where it costs as much as a tick. */
  totals?: Totals;
  /** The watched bodies at the time, if some bodies were left out. */
  watched?: string;
}

/** Plots and trails reach back this many samples: a minute of play. */
export const WINDOW_SAMPLES = 3600;
/** Above this many bodies a tick is too slow to run twice, so the past is only what was seen. */
export const CROWD_BODIES = 1000;
/** The bodies with the lowest ids are always sampled, up to this many; others only while watched. */
export const MOST_SAMPLED = 96;
const BUDGET_NUMBERS = 4_000_000;
const SAMPLE_OVERHEAD_NUMBERS = 60;
/** A crowd played fast skips samples, and this many in a row do not break a trail. */
const LONGEST_GAP = 8;
const CROWD_SAMPLES_PER_TOTAL = 8;
const BACKFILL_TICKS = 240;

/** Where the bodies were. A run is deterministic, so a sample stays true however time is moved. */
export class History {
  readonly stride: number;
  /** Set for a run that a worker computes: it supplies the totals, and its past cannot be run again here. */
  mirroredTotals?: () => Totals | undefined;
  private readonly model: GameModel;
  private readonly run: Run;
  private readonly tickTime: number;
  private readonly leading: number;
  private readonly samples = new Map<number, Sample>();
  private watched: number[] = [];
  private lastSlot = -1;

  /** `stride` is the number of ticks between samples; `leading`, how many of the lowest ids to sample. */
  constructor(model: GameModel, run: Run, stride: number, leading: number) {
    this.model = model;
    this.run = run;
    this.stride = stride;
    this.leading = Math.min(leading, MOST_SAMPLED);
    this.tickTime = run.game.secondsPerTick(run.level);
  }

  /** Samples these bodies too. */
  watch(ids: readonly number[]): void {
    const bodies = this.run.game.bodies(this.run.state);
    this.watched = [...new Set(ids)]
      .filter((id) => indexOfBody(bodies, id) >= this.leading)
      .sort((a, b) => a - b);
  }

  /** Call after each tick. */
  record(): void {
    const { run, samples } = this;
    // A new tick may have replaced a future that was sampled.
    const slot = Math.floor(run.tick / this.stride);
    if (run.tick === run.length) for (; this.lastSlot > slot; this.lastSlot--) samples.delete(this.lastSlot);
    if (run.tick % this.stride !== 0) return;
    const sample = this.takeSample(slot);
    samples.set(slot, sample);
    this.lastSlot = Math.max(this.lastSlot, slot);
    const room = BUDGET_NUMBERS / (6 * sample.count + SAMPLE_OVERHEAD_NUMBERS);
    if (samples.size <= room) return;
    for (const other of samples.keys())
      if (other < slot - 0.75 * room || other > slot + WINDOW_SAMPLES) samples.delete(other);
  }

  /** Runs a stretch of the recent past again, if it was never sampled. Returns whether there was one. */
  backfill(): boolean {
    const { run, stride } = this;
    const present = run.tick;
    let last = Math.floor(present / stride);
    const first = Math.max(0, last - WINDOW_SAMPLES);
    const watched = this.watched.join();
    while (last >= first && this.holds(last, watched)) last--;
    if (last < first || this.mirroredTotals || run.game.bodies(run.state).count > CROWD_BODIES) return false;
    const from = Math.max(first, last - Math.floor(BACKFILL_TICKS / stride));
    for (let slot = from; slot <= last; slot++) {
      run.seek(slot * stride);
      this.samples.set(slot, this.takeSample(slot));
    }
    this.lastSlot = Math.max(this.lastSlot, last);
    run.seek(present);
    return true;
  }

  /** `latest` and then the samples before it, going back in time as far as they are unbroken. */
  *before(latest: Sample): Generator<Sample> {
    yield latest;
    const sampleTime = this.stride * this.tickTime;
    for (
      let slot = Math.ceil(latest.time / sampleTime), gap = 0;
      slot >= 0 && gap <= LONGEST_GAP + 1;
      slot--
    ) {
      const sample = this.samples.get(slot);
      gap = sample ? 0 : gap + 1;
      if (sample && sample.time < latest.time) yield sample;
    }
  }

  private holds(slot: number, watched: string): boolean {
    const sample = this.samples.get(slot);
    return sample !== undefined && (watched === '' || (sample.watched ?? watched) === watched);
  }

  private totalsAt(slot: number, bodies: BodiesView): Totals | undefined {
    if (this.mirroredTotals) return this.mirroredTotals();
    const due = bodies.count <= CROWD_BODIES || slot % CROWD_SAMPLES_PER_TOTAL === 0;
    return due ? totals(bodies, this.model.laws(this.run.level, this.run.state)) : undefined;
  }

  private takeSample(slot: number): Sample {
    const bodies = this.run.game.bodies(this.run.state);
    const indices = Array.from({ length: Math.min(bodies.count, this.leading) }, (_, i) => i);
    for (const id of this.watched) {
      const index = indexOfBody(bodies, id);
      if (index >= this.leading) indices.push(index);
    }
    const pick = (column: ArrayLike<number>): number[] => indices.map((i) => column[i]);
    return {
      time: this.run.tick * this.tickTime,
      count: indices.length,
      id: pick(bodies.id),
      x: pick(bodies.x),
      y: pick(bodies.y),
      vx: pick(bodies.vx),
      vy: pick(bodies.vy),
      mass: pick(bodies.mass),
      centre: centreOfMass(bodies),
      totals: this.totalsAt(slot, bodies),
      watched: indices.length < bodies.count ? this.watched.join() : undefined,
    };
  }
}
