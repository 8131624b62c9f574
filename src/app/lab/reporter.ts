import type { BodiesView } from '../../core/game.ts';
import type { LevelBase } from '../../core/level.ts';
import type { GameModel } from '../../core/model.ts';
import { cloneState } from '../../core/state.ts';
import type { SceneChange, SceneLevel } from '../../games/scene-contract.ts';
import { withPositiveZeros } from '../../timeline/positive-zero.ts';
import { Run } from '../../timeline/run.ts';
import { CROWD_BODIES, type Sample, Sampler, type Sampling } from '../inspector/sample.ts';
import { type Gap, isKept } from '../inspector/slots.ts';
import { EnergyErrors, type ErrorLog } from './energy-errors.ts';

/** A copy of a run at one tick, with the samples taken on the way there. */
export interface Report {
  tick: number;
  state: unknown;
  samples: Sample[];
  errorLog?: ErrorLog;
}

/** A report in play, where the page draws between the last two ticks. */
export interface PlayReport extends Report {
  /** The bodies one tick earlier, unless that is the tick of the report before. */
  earlier?: BodiesView;
  msPerTick: number;
}

/** The calls that a worker answers about its one scene. */
export interface SceneService {
  open(level: LevelBase, logsErrors?: boolean): Promise<Report>;
  revise(impulses: SceneChange[], tick: number): Promise<void>;
  play(ticks: number, sampling: Sampling): Promise<PlayReport>;
  moveTo(tick: number, sampling: Sampling): Promise<Report>;
  fill(gap: Gap, sampling: Sampling): Promise<Sample[]>;
}

/** After this long a worker reports how far it has got, so that the page can show it or change its mind. */
export const REPORT_MS = 80;
/** More in one frame would cost the page more than the ticks cost the worker. The rest are taken on pausing. */
const MOST_SAMPLES_IN_PLAY = 128;

/** A worker's side of a scene: it runs to where it is sent, and reports. Each call stops short if it takes long. */
export class Reporter {
  private readonly run: Run;
  private readonly sampler: Sampler;
  private readonly energy?: EnergyErrors;

  constructor(model: GameModel, level: LevelBase, logsErrors = false) {
    this.run = new Run(model.game, level);
    this.sampler = new Sampler(model, this.run);
    if (logsErrors) this.energy = new EnergyErrors(this.bodies, model.laws(level, this.run.state));
  }

  report(samples: Sample[] = []): Report {
    return { tick: this.run.tick, state: cloneState(this.run.state), samples, errorLog: this.energy?.log };
  }

  /** Gives the scene other impulses, which leave it as it was up to `tick`. */
  revise(impulses: SceneChange[], tick: number): void {
    const level: SceneLevel = { ...(this.run.level as SceneLevel), impulses: withPositiveZeros(impulses) };
    this.run.revise(level, tick);
  }

  /** Plays on from wherever it is. */
  play(ticks: number, sampling: Sampling): PlayReport {
    const { run } = this;
    const [from, startMs] = [run.tick, performance.now()];
    let earlier: BodiesView | undefined;
    // A power of two, as the history's own thinning is.
    const spacing = 2 ** Math.max(0, Math.ceil(Math.log2(ticks / sampling.stride / MOST_SAMPLES_IN_PLAY)));
    const samples = this.follow(this.everyTickTo(from + ticks - 1), sampling, (slot) => slot % spacing === 0);
    if (run.tick === from + ticks - 1) {
      if (ticks > 1) earlier = cloneState(this.bodies);
      samples.push(...this.follow(this.everyTickTo(from + ticks), sampling, () => true));
    }
    const msPerTick = (performance.now() - startMs) / Math.max(1, run.tick - from);
    return { ...this.report(samples), earlier, msPerTick };
  }

  /** On a long way it samples only what a history would keep on arrival. A crowd cannot be sampled later. */
  moveTo(tick: number, sampling: Sampling): Report {
    const isCrowd = this.bodies.count > CROWD_BODIES;
    const last = Math.floor(tick / sampling.stride);
    const samples = this.follow(
      this.shortestWayTo(tick),
      sampling,
      (slot) => isCrowd || isKept(slot, last, sampling.density),
    );
    if (this.run.tick === tick) samples.push(this.sampler.take(sampling, true));
    return this.report(samples);
  }

  /** Runs a stretch of the past again for its samples, and stays there. */
  fill({ from, to, present }: Gap, sampling: Sampling): Sample[] {
    const { stride, density } = sampling;
    this.follow(this.shortestWayTo(from * stride), sampling, () => false);
    if (this.run.tick !== from * stride) return [];
    const first = this.sampler.take(sampling);
    return [
      first,
      ...this.follow(this.everyTickTo(to * stride), sampling, (slot) => isKept(slot, present, density)),
    ];
  }

  private get bodies(): BodiesView {
    return this.run.game.bodies(this.run.state);
  }

  private follow(way: Iterable<number>, sampling: Sampling, isWanted: (slot: number) => boolean): Sample[] {
    const deadline = performance.now() + REPORT_MS;
    const samples: Sample[] = [];
    for (const reached of way) {
      if (reached % sampling.stride === 0 && isWanted(reached / sampling.stride))
        samples.push(this.sampler.take(sampling));
      if (performance.now() > deadline) break;
    }
    return samples;
  }

  private *shortestWayTo(tick: number): Generator<number> {
    yield* this.run.seekInSteps(tick);
    yield* this.everyTickTo(tick);
  }

  private *everyTickTo(tick: number): Generator<number> {
    const { run } = this;
    while (run.tick < tick && run.status.phase === 'playing') {
      if (run.tick < run.length) run.replayTick();
      else {
        run.advance({});
        this.energy?.note(run.tick, this.bodies);
      }
      yield run.tick;
    }
  }
}
