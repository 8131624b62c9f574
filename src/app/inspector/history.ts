import { indexOfBody } from '../../core/body-index.ts';
import type { GameModel } from '../../core/model.ts';
import { totals } from '../../physics/totals.ts';
import type { Run } from '../../timeline/run.ts';
import { type Sample, type Sampling, takeSample } from './sample.ts';

/** Plots and trails reach back this many samples: a minute of play. */
export const WINDOW_SAMPLES = 3600;
/** Above this many bodies a tick is too slow to run twice, so the past is only what was seen. */
export const CROWD_BODIES = 1000;
/** The bodies with the lowest ids are always sampled, up to this many; others only while watched. */
export const MOST_SAMPLED = 96;
const BUDGET_NUMBERS = 4_000_000;
const SAMPLE_OVERHEAD_NUMBERS = 60;
const CROWD_SAMPLES_PER_TOTAL = 8;
const BACKFILL_TICKS = 240;

/** Where the bodies were. A run is deterministic, so a sample stays true however time is moved. */
export class History {
  readonly sampling: Sampling;
  /** Set for a run that a worker computes. The worker supplies the samples, and no tick is run here. */
  supplied = false;
  private readonly model: GameModel;
  private readonly run: Run;
  private readonly tickTime: number;
  private readonly samples = new Map<number, Sample>();
  private lastSlot = -1;

  /** `stride` is the number of ticks between samples; `leading`, how many of the lowest ids to sample. */
  constructor(model: GameModel, run: Run, stride: number, leading: number) {
    this.model = model;
    this.run = run;
    this.sampling = { stride, leading: Math.min(leading, MOST_SAMPLED), watched: [] };
    this.tickTime = run.game.secondsPerTick(run.level);
  }

  get sampleTime(): number {
    return this.sampling.stride * this.tickTime;
  }

  /** Samples these bodies too. */
  watch(ids: readonly number[]): void {
    const bodies = this.run.game.bodies(this.run.state);
    this.sampling.watched = [...new Set(ids)]
      .filter((id) => indexOfBody(bodies, id) >= this.sampling.leading)
      .sort((a, b) => a - b);
  }

  /** Call after each tick. */
  record(): void {
    if (this.supplied) return;
    const { run, samples } = this;
    const { stride } = this.sampling;
    // A new tick may have replaced a future that was sampled.
    const slot = Math.floor(run.tick / stride);
    if (run.tick === run.length) for (; this.lastSlot > slot; this.lastSlot--) samples.delete(this.lastSlot);
    if (run.tick % stride === 0) this.keep(this.sampleNow(slot));
  }

  keep(sample: Sample): void {
    const { samples } = this;
    const slot = Math.round(sample.time / this.sampleTime);
    samples.set(slot, sample);
    this.lastSlot = Math.max(this.lastSlot, slot);
    const room = BUDGET_NUMBERS / (6 * sample.count + SAMPLE_OVERHEAD_NUMBERS);
    if (samples.size <= room) return;
    for (const other of samples.keys())
      if (other < slot - 0.75 * room || other > slot + WINDOW_SAMPLES) samples.delete(other);
  }

  /** Runs a stretch of the recent past again, if it was never sampled. Returns whether there was one. */
  backfill(): boolean {
    const { run } = this;
    if (this.supplied || run.game.bodies(run.state).count > CROWD_BODIES) return false;
    const { stride } = this.sampling;
    const present = run.tick;
    let last = Math.floor(present / stride);
    const first = Math.max(0, last - WINDOW_SAMPLES);
    const watched = this.sampling.watched.join();
    while (last >= first && this.holds(last, watched)) last--;
    if (last < first) return false;
    const from = Math.max(first, last - Math.floor(BACKFILL_TICKS / stride));
    for (let slot = from; slot <= last; slot++) {
      run.seek(slot * stride);
      this.samples.set(slot, this.sampleNow(slot));
    }
    this.lastSlot = Math.max(this.lastSlot, last);
    run.seek(present);
    return true;
  }

  /** `latest` and then the samples before it, going back in time as far as they are unbroken. */
  *before(latest: Sample): Generator<Sample> {
    yield latest;
    const last = Math.floor(latest.time / this.sampleTime);
    // The sample at the present time may be missing, and rounding may have put `last` on it.
    for (let slot = last; slot >= 0; slot--) {
      const sample = this.samples.get(slot);
      if (!sample && slot < last) return;
      if (sample && sample.time < latest.time) yield sample;
    }
  }

  private holds(slot: number, watched: string): boolean {
    const sample = this.samples.get(slot);
    return sample !== undefined && (watched === '' || (sample.watched ?? watched) === watched);
  }

  private sampleNow(slot: number): Sample {
    const { run } = this;
    const bodies = run.game.bodies(run.state);
    const sample = takeSample(bodies, run.tick * this.tickTime, this.sampling);
    if (bodies.count <= CROWD_BODIES || slot % CROWD_SAMPLES_PER_TOTAL === 0)
      sample.totals = totals(bodies, this.model.laws(run.level, run.state));
    return sample;
  }
}
