import type { LevelBase } from '../../core/level.ts';
import type { GameModel } from '../../core/model.ts';
import { cloneState } from '../../core/state.ts';
import { totals } from '../../physics/totals.ts';
import { Run } from '../../timeline/run.ts';
import { CROWD_BODIES } from './history.ts';
import { type Sample, type Sampling, takeSample } from './sample.ts';

/** A copy of a run at one tick, with the samples taken on the way there. */
export interface Report {
  tick: number;
  state: unknown;
  samples: Sample[];
}

/** After this long a worker reports how far it has got, so that the page can show it or change its mind. */
export const REPORT_MS = 80;
/** A crowd's totals cost about as much as a tick, so they take at most this share of the time. */
const TOTALS_SHARE = 0.1;

/** A worker's side of a scene: it runs to where it is sent, and reports. */
export class Reporter {
  private readonly model: GameModel;
  private readonly run: Run;
  private msUntilTotals = 0;

  constructor(model: GameModel, level: LevelBase) {
    this.model = model;
    this.run = new Run(model.game, level);
  }

  report(samples: Sample[] = []): Report {
    return { tick: this.run.tick, state: cloneState(this.run.state), samples };
  }

  /** Stops short, on a sample, if that is taking long. */
  moveTo(tick: number, sampling: Sampling): Report {
    const startMs = performance.now();
    const samples: Sample[] = [];
    for (const _ of this.stepsTo(tick)) {
      if (this.run.tick % sampling.stride !== 0) continue;
      samples.push(this.sample(sampling));
      if (performance.now() - startMs > REPORT_MS) break;
    }
    this.msUntilTotals -= performance.now() - startMs;
    return this.report(samples);
  }

  private *stepsTo(tick: number): Generator<unknown> {
    const { run } = this;
    if (run.tick === tick) yield;
    yield* run.seekInSteps(tick);
    while (run.tick < tick && run.status.phase === 'playing') yield run.advance({});
  }

  private sample(sampling: Sampling): Sample {
    const { game, level, state, tick } = this.run;
    const bodies = game.bodies(state);
    const sample = takeSample(bodies, tick * game.secondsPerTick(level), sampling);
    if (bodies.count > CROWD_BODIES && this.msUntilTotals > 0) return sample;
    const startMs = performance.now();
    sample.totals = totals(bodies, this.model.laws(level, state));
    this.msUntilTotals = (performance.now() - startMs) / TOTALS_SHARE;
    return sample;
  }
}
