import { indexOfBody } from '../../../core/body-index.ts';
import type { LevelBase } from '../../../core/level.ts';
import type { Recording } from '../../../core/recording.ts';
import type { HistoryListener } from '../history.ts';
import type { Inspection } from '../inspection.ts';
import { CROWD_BODIES, type Sample } from '../sample.ts';
import { Chronicle, type Instalment } from './chronicle.ts';
import { idsIn, type Probe } from './probes.ts';

/** The calls that a worker answers about its one plot. */
export interface PlotWorker {
  service: {
    openPlot(source: Recording | LevelBase, probe: Probe): Promise<void>;
    plotTo(tick: number): Promise<Instalment>;
  };
  stop(): void;
}

/** A drag changes the run many times a second, and no worker should start for each. */
const SETTLING_MS = 150;

/**
 * Keeps one plot of a whole run. The history gives its outline at once, and new samples extend it. A peak can lie
 * between two samples, so a worker goes through every tick that the page has not seen. A crowd is too slow for that.
 */
export class PlotKeeper implements HistoryListener {
  readonly probe: Probe;
  chronicle!: Chronicle;
  private readonly inspection: Inspection;
  private readonly source: () => Recording | LevelBase;
  private readonly startWorker: () => PlotWorker;
  private worker?: PlotWorker;
  /** The last tick of what the worker was given. */
  private workerReach = 0;
  /** Stands for the talk with the worker that is under way. */
  private asking?: object;
  /** Every tick has been measured up to here, and again in the latest unbroken row of samples. */
  private wholeUpTo = 0;
  private row = { from: 0, to: -1 };
  private isOutdated = true;

  constructor(
    inspection: Inspection,
    probe: Probe,
    source: () => Recording | LevelBase,
    startWorker: () => PlotWorker,
  ) {
    this.inspection = inspection;
    this.probe = probe;
    this.source = source;
    this.startWorker = startWorker;
    inspection.history.listeners.add(this);
  }

  /** The share of the run that has been gone through tick by tick. */
  get progress(): number {
    const { run } = this.inspection.playfield;
    const isCrowd = run.game.bodies(run.state).count > CROWD_BODIES;
    return isCrowd || this.wholeUpTo >= this.goal ? 1 : this.wholeUpTo / this.goal;
  }

  private get goal(): number {
    const { length } = this.inspection.playfield.run;
    return this.row.to >= length ? this.row.from : length;
  }

  /** Call before reading the chronicle. The promise is kept once the worker has done what there is to do now. */
  update(): Promise<void> {
    if (this.isOutdated) {
      this.isOutdated = false;
      this.chronicle = new Chronicle(this.probe, this.inspection.playfield.secondsPerTick);
      this.wholeUpTo = 0;
      this.row = { from: 0, to: -1 };
      this.kept(this.inspection.history.all());
    }
    return this.catchUp();
  }

  kept(samples: readonly Sample[]): void {
    if (this.isOutdated) return;
    const { playfield } = this.inspection;
    const ids = idsIn(this.probe);
    for (const sample of samples) {
      const tick = Math.round(sample.time / playfield.secondsPerTick);
      this.chronicle.note(tick, sample);
      const leavesOut = sample.watched !== undefined && ids.some((id) => indexOfBody(sample, id) < 0);
      if (tick <= this.row.to || leavesOut) continue;
      this.row = { from: tick === this.row.to + 1 ? this.row.from : tick, to: tick };
    }
    if (this.row.from <= this.wholeUpTo) this.wholeUpTo = Math.max(this.wholeUpTo, this.row.to);
  }

  forgot(): void {
    this.isOutdated = true;
    this.dropWorker();
  }

  dispose(): void {
    this.inspection.history.listeners.delete(this);
    this.dropWorker();
  }

  private dropWorker(): void {
    this.worker?.stop();
    this.worker = this.asking = undefined;
  }

  private async catchUp(): Promise<void> {
    if (this.asking || this.progress === 1) return;
    if (this.goal > this.workerReach) this.dropWorker();
    const asking = {};
    this.asking = asking;
    if (!this.worker) await new Promise((resolve) => setTimeout(resolve, SETTLING_MS));
    if (asking !== this.asking) return;
    const { goal } = this;
    const worker = this.worker ?? this.openWorker();
    while (this.wholeUpTo < goal) {
      const instalment = await worker.service.plotTo(goal);
      if (asking !== this.asking) return;
      this.chronicle.merge(instalment);
      this.wholeUpTo = Math.max(this.wholeUpTo, instalment.tick);
      this.inspection.staleReadings = true;
    }
    this.asking = undefined;
  }

  private openWorker(): PlotWorker {
    const source = this.source();
    this.worker = this.startWorker();
    this.workerReach = 'inputs' in source ? source.result.ticks : Infinity;
    void this.worker.service.openPlot(source, this.probe);
    return this.worker;
  }
}
