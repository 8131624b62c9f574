import { expose, transfer } from 'comlink';
import type { LevelBase } from '../../core/level.ts';
import type { GameModel } from '../../core/model.ts';
import type { Recording } from '../../core/recording.ts';
import { cloneState } from '../../core/state.ts';
import { type CsvTimes, csvChunks } from '../../export/csv.ts';
import { findModel } from '../../games/models.ts';
import { type Totals, totals } from '../../physics/totals.ts';
import { Run } from '../../timeline/run.ts';

/** A copy of the worker's run at one tick. */
export interface Report {
  tick: number;
  state: unknown;
  totals?: Totals;
}

/** After this long the worker reports how far it has got, so that the page can show it or change its mind. */
const REPORT_MS = 80;
/** Totals cost about as much as a tick, so they take at most this share of the worker's time. */
const TOTALS_SHARE = 0.1;

let model: GameModel;
let run: Run;
let msUntilTotals = 0;

function buffersIn(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(buffersIn) : [];
}

function report(): Report {
  const result: Report = { tick: run.tick, state: cloneState(run.state) };
  if (msUntilTotals <= 0) {
    const startMs = performance.now();
    result.totals = totals(model.game.bodies(run.state), model.laws(run.level, run.state));
    msUntilTotals = (performance.now() - startMs) / TOTALS_SHARE;
  }
  return transfer(result, buffersIn(result.state));
}

function* stepsTo(tick: number): Generator<unknown> {
  yield* run.seekInSteps(tick);
  while (run.tick < tick && run.status.phase === 'playing') yield run.advance({});
}

const runner = {
  open(level: LevelBase): Report {
    model = findModel(level.game) as GameModel;
    run = new Run(model.game, level);
    return report();
  },

  /** Stops short, at a multiple of `stride`, if that is taking long. */
  moveTo(tick: number, stride: number): Report {
    const startMs = performance.now();
    for (const _ of stepsTo(tick))
      if (run.tick % stride === 0 && performance.now() - startMs > REPORT_MS) break;
    msUntilTotals -= performance.now() - startMs;
    return report();
  },

  csv(source: Recording | LevelBase, times: CsvTimes, onProgress: (fraction: number) => void): Blob {
    const { game } = 'inputs' in source ? source.level : source;
    const parts: string[] = [];
    let reportedMs = 0;
    for (const { text, fraction } of csvChunks(findModel(game) as GameModel, source, times)) {
      if (text) parts.push(text);
      if (performance.now() - reportedMs < REPORT_MS) continue;
      reportedMs = performance.now();
      onProgress(fraction);
    }
    return new Blob(parts);
  },
};

export type Runner = typeof runner;

expose(runner);
