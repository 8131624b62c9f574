import { transfer } from 'comlink';
import type { LevelBase } from '../../core/level.ts';
import type { GameModel } from '../../core/model.ts';
import type { Recording } from '../../core/recording.ts';
import { type CsvTimes, csvChunks } from '../../export/csv.ts';
import { goalsOf } from '../../games/achievements.ts';
import { markHandIn } from '../../games/missions.ts';
import { findModel } from '../../games/models.ts';
import type { SceneChange } from '../../games/scene-contract.ts';
import { Run } from '../../timeline/run.ts';
import type { Snapshot } from '../../timeline/snapshots.ts';
import { solve } from '../../timeline/solve.ts';
import { trackPieces } from '../../timeline/track.ts';
import { Chronicler, type Instalment } from '../inspector/plots/chronicle.ts';
import type { Probe } from '../inspector/plots/probes.ts';
import type { Sample, Sampling } from '../inspector/sample.ts';
import type { Gap } from '../inspector/slots.ts';
import { type PlayReport, REPORT_MS, type Report, Reporter } from '../lab/reporter.ts';
import { type Review, review } from '../rewards/review.ts';

/** A run that has been played through, with what the page needs to seek in it at once. */
export interface Played {
  recording: Recording;
  snapshots: Snapshot<unknown>[];
}

const TICKS_PER_REPORT = 120;

let scene: Reporter;
let plot: Chronicler;

function modelOf({ game }: LevelBase): GameModel {
  return findModel(game) as GameModel;
}

function buffersIn(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(buffersIn) : [];
}

function handOver<Sent extends Report>(report: Sent): Sent {
  return transfer(report, buffersIn(report.state));
}

/** All that the page asks of a worker. */
export const service = {
  solve(level: LevelBase, seed: number, onProgress: (tick: number) => void): Played {
    const { game, bot = () => () => ({}) } = modelOf(level);
    const run = solve(game, level, bot, { seed, onProgress });
    return { recording: run.recording(), snapshots: run.keptSnapshots() };
  },

  replay(recording: Recording, onProgress: (tick: number) => void): Played {
    const run = Run.from(modelOf(recording.level).game, recording);
    for (const tick of run.seekInSteps(run.length)) if (tick % TICKS_PER_REPORT === 0) onProgress(tick);
    return { recording, snapshots: run.keptSnapshots() };
  },

  review: (recording: Recording): Review =>
    review(modelOf(recording.level).game, goalsOf(recording.level.game), recording),

  /** Ends with a call that has no piece, since this method's own answer may overtake the last pieces. */
  track(recording: Recording, onPiece: (piece?: Float32Array) => void): void {
    for (const piece of trackPieces(modelOf(recording.level), recording)) onPiece(piece);
    onPiece();
  },

  csv(source: Recording | LevelBase, times: CsvTimes, onProgress: (fraction: number) => void): Blob {
    const parts: string[] = [];
    let reportedMs = 0;
    for (const { text, fraction } of csvChunks(
      modelOf('inputs' in source ? source.level : source),
      source,
      times,
    )) {
      if (text) parts.push(text);
      if (performance.now() - reportedMs < REPORT_MS) continue;
      reportedMs = performance.now();
      onProgress(fraction);
    }
    return new Blob(parts);
  },

  openPlot(source: Recording | LevelBase, probe: Probe): void {
    plot = new Chronicler(modelOf('inputs' in source ? source.level : source), source, probe);
  },
  plotTo: (tick: number): Instalment => plot.runTo(tick, REPORT_MS),

  markHandIn,

  open(level: LevelBase, logsErrors?: boolean): Report {
    scene = new Reporter(modelOf(level), level, logsErrors);
    return handOver(scene.report());
  },
  revise: (impulses: SceneChange[], tick: number): void => scene.revise(impulses, tick),
  play: (ticks: number, sampling: Sampling): PlayReport => handOver(scene.play(ticks, sampling)),
  moveTo: (tick: number, sampling: Sampling): Report => handOver(scene.moveTo(tick, sampling)),
  fill: (gap: Gap, sampling: Sampling): Sample[] => scene.fill(gap, sampling),
};

export type Service = typeof service;
