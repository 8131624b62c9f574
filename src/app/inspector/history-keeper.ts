import type { GameModel } from '../../core/model.ts';
import type { Run } from '../../timeline/run.ts';
import type { Playfield } from '../field/playfield.ts';
import { type History, WINDOW_SAMPLES } from './history.ts';
import type { Inspection } from './inspection.ts';
import { CROWD_BODIES, Sampler } from './sample.ts';
import { isKept } from './slots.ts';

/** Running the past again takes about this much of a frame. */
const BACKFILL_MS = 8;

/** Fills a history from a run that is played on the page, as a game's is. */
export class HistoryKeeper {
  private readonly history: History;
  private readonly run: Run;
  private readonly sampler: Sampler;

  constructor(model: GameModel, run: Run, history: History) {
    this.history = history;
    this.run = run;
    this.sampler = new Sampler(model, run);
    this.record();
  }

  /** Call after each tick. */
  record(): void {
    const { run, history } = this;
    if (run.tick === run.length) history.forgetAfter(run.tick - 1);
    if (run.tick % history.sampling.stride === 0)
      history.keep([this.sampler.take(history.sampling)], run.tick);
  }

  /** Runs a stretch of the recent past again, if it was never sampled. Returns whether there was one. */
  backfill(): boolean {
    const { run, history } = this;
    const { sampling } = history;
    const { tick } = run;
    const gap = run.game.bodies(run.state).count <= CROWD_BODIES && history.gapBefore(tick, WINDOW_SAMPLES);
    if (!gap) return false;
    run.seek(gap.from * sampling.stride);
    const deadline = performance.now() + BACKFILL_MS;
    for (let slot = gap.from; slot <= gap.to; slot++) {
      if (!isKept(slot, gap.present, sampling.density)) continue;
      run.seek(slot * sampling.stride);
      history.keep([this.sampler.take(sampling)], tick);
      if (performance.now() > deadline) break;
    }
    run.seek(tick);
    return true;
  }
}

/** Keeps an inspection's history as the field plays. Returns a function that ends that. */
export function keepHistory(playfield: Playfield, inspection: Inspection): () => void {
  const keeper = new HistoryKeeper(playfield.model, playfield.run, inspection.history);
  const overlay = {
    afterTick: () => keeper.record(),
    draw(): void {
      if (keeper.backfill()) inspection.staleReadings = true;
    },
  };
  playfield.overlays.add(overlay);
  return () => void playfield.overlays.delete(overlay);
}
