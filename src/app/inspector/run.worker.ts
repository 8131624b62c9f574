import { expose, transfer } from 'comlink';
import type { LevelBase } from '../../core/level.ts';
import type { GameModel } from '../../core/model.ts';
import type { Recording } from '../../core/recording.ts';
import { type CsvTimes, csvChunks } from '../../export/csv.ts';
import { findModel } from '../../games/models.ts';
import { REPORT_MS, type Report, Reporter } from './reporter.ts';
import type { Sampling } from './sample.ts';

let reporter: Reporter;

function buffersIn(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(buffersIn) : [];
}

function handOver(report: Report): Report {
  return transfer(report, buffersIn(report.state));
}

const runner = {
  open(level: LevelBase): Report {
    reporter = new Reporter(findModel(level.game) as GameModel, level);
    return handOver(reporter.report());
  },

  moveTo(tick: number, sampling: Sampling): Report {
    return handOver(reporter.moveTo(tick, sampling));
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
