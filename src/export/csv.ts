import Papa from 'papaparse';
import type { LevelBase } from '../core/level.ts';
import type { GameModel } from '../core/model.ts';
import type { Recording } from '../core/recording.ts';
import { totals } from '../physics/totals.ts';
import { Run } from '../timeline/run.ts';

export interface CsvTimes {
  /** In the level's unit of time. A recording stops at its end, which is also the default. */
  until?: number;
  /** Without it, only the start and the end are written. */
  every?: number;
}

/** Some lines of CSV, or none while the run is between two samples. */
export interface CsvChunk {
  text: string;
  /** How much of the run is done, from 0 to 1. */
  fraction: number;
}

const BODY_COLUMNS = 't,body,x,y,vx,vy,mass,radius,charge';
const SYSTEM_COLUMNS = 'total_kinetic,total_potential,total_energy,total_px,total_py,total_angular_momentum';
const ROWS_PER_CHUNK = 2000;
/** Enough for any time, and few enough to turn 3 × 0.1 into 0.3. */
const TIME_DIGITS = 15;

/** Where a formula would begin. A spreadsheet that splits at semicolons or tabs ignores our quotes. */
const FORMULA_START = /(?<=^|[;\t\r\n])(?=[\s"]*[=+\-@])|^(?=[\t\r])/g;

/** Text that no spreadsheet takes for a formula. Numbers never pass through here, so −1 stays −1. */
export function csvText(text: string): string {
  const safe = text.replace(FORMULA_START, "'");
  return Papa.unparse([[safe]], { quotes: safe !== text || /[;\t]/.test(text) });
}

function* rowsOf(model: GameModel, run: Run, time: number, cells: Map<string, string>): Generator<string> {
  const bodies = model.game.bodies(run.state);
  const { count, id, x, y, vx, vy, mass, radius, charge } = bodies;
  const sum = totals(bodies, model.laws(run.level, run.state));
  const system = [
    sum.kinetic,
    sum.potential,
    sum.energy,
    sum.momentumX,
    sum.momentumY,
    sum.angularMomentum,
  ].join();
  const t = Number(time.toPrecision(TIME_DIGITS));
  let text = '';
  for (let i = 0; i < count; i++) {
    const name = model.bodyName(run.level, run.state, i) || String(id[i]);
    if (!cells.has(name)) cells.set(name, csvText(name));
    text += `${t},${cells.get(name)},${x[i]},${y[i]},${vx[i]},${vy[i]},${mass[i]},${radius[i]},${charge[i]},${system}\n`;
    if ((i + 1) % ROWS_PER_CHUNK > 0) continue;
    yield text;
    text = '';
  }
  yield text;
}

/**
 * Streams a run as CSV, one row for each body at each sampled time: a recording's run, or a level
 * left to itself. Times round to whole ticks. Returns the run as it ended, which may be early.
 */
export function* csvChunks(
  model: GameModel,
  source: Recording | LevelBase,
  { until, every = Infinity }: CsvTimes = {},
): Generator<CsvChunk, Run> {
  const recorded = 'inputs' in source;
  const run = recorded ? Run.from(model.game, source) : new Run(model.game, source);
  const tickTime = model.game.secondsPerTick(run.level);
  const wantedTick = until === undefined ? run.length : Math.round(until / tickTime);
  const lastTick = recorded ? Math.min(wantedTick, run.length) : wantedTick;
  const ticksPerSample = Math.max(1, every / tickTime);
  const cells = new Map<string, string>();
  const chunk = (text: string): CsvChunk => ({ text, fraction: run.tick / Math.max(1, lastTick) });
  const goesOn = (): boolean => run.tick < lastTick && run.status.phase === 'playing';
  yield chunk(`${BODY_COLUMNS},${SYSTEM_COLUMNS}\n`);
  for (let sample = 1, writtenTick = -1; ; sample++) {
    // A tick that could not be followed left the bodies where they were.
    const tick = run.status.reason ? run.tick - 1 : run.tick;
    if (tick > writtenTick) for (const text of rowsOf(model, run, tick * tickTime, cells)) yield chunk(text);
    writtenTick = tick;
    if (!goesOn()) return run;
    const sampleTick = Math.round(sample * ticksPerSample);
    do {
      if (recorded) run.replayTick();
      else run.advance({});
      yield chunk('');
    } while (run.tick < sampleTick && goesOn());
  }
}
