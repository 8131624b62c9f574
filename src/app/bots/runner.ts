import type { Remote } from 'comlink';
import { BotError, CHANGED_STATE } from '../../bots/checked-bot.ts';
import { BOT_LIMITS } from '../../bots/limits.ts';
import type { Failure, Program, Report, Trace } from '../../bots/protocol.ts';
import type { Judged, referee } from '../../bots/referee.ts';
import type { LevelBase } from '../../core/level.ts';
import { t } from '../../core/words.ts';
import { SOLVE_TICKS } from '../../timeline/solve.ts';
import { connect } from '../worker/connection.ts';
import { Sandbox } from './sandbox.ts';

/** A run as the referee found it, with what its bot had to say. */
export interface BotRun extends Judged, Trace {
  failure?: Failure;
}

export interface PlayOptions {
  /** Keeps what is needed to watch and debug it. */
  inDetail: boolean;
  /** Ends the run where it has got to. */
  signal: AbortSignal;
  onProgress?(ticks: number): void;
}

type Claim = Pick<Report, 'ticks' | 'inputs' | 'logs' | 'pictures' | 'hash' | 'failure'>;

export function failureOf(error: unknown): Failure {
  if (!(error instanceof BotError)) throw error;
  return { message: error.message, line: error.line };
}

/** Adds up the worker's reports, and holds it to the limits that it should have kept by itself. */
async function hearOut(program: Program, level: LevelBase, options: PlayOptions): Promise<Claim> {
  const { inDetail, signal, onProgress } = options;
  const claim: Claim = { ticks: 0, inputs: [], logs: [], pictures: [] };
  const sandbox = Sandbox.take();
  const stop = (): void => sandbox.end();
  signal.addEventListener('abort', stop);
  const left = { characters: 2 * BOT_LIMITS.logCharacters, marks: BOT_LIMITS.marks + SOLVE_TICKS };
  try {
    let report = await sandbox.ask({ kind: 'begin', program, level, seed: level.seed, keepsTrace: inDetail });
    for (; !signal.aborted; report = await sandbox.ask({ kind: 'play' })) {
      const { ticks, hash, failure } = report;
      Object.assign(claim, { ticks, hash, failure });
      for (const change of report.inputs) if (claim.inputs.length < SOLVE_TICKS) claim.inputs.push(change);
      for (const log of report.logs) {
        left.characters -= log.text.length + 50;
        if (left.characters >= 0) claim.logs.push(log);
      }
      for (const picture of report.pictures) {
        left.marks -= picture.marks.length + 1;
        if (left.marks >= 0) claim.pictures.push(picture);
      }
      if (hash !== undefined || failure) break;
      onProgress?.(ticks);
    }
  } catch (error) {
    if (!signal.aborted) claim.failure = failureOf(error);
  } finally {
    signal.removeEventListener('abort', stop);
    sandbox.end();
  }
  return claim;
}

/** Runs bots one at a time. A bot plays a copy of the game, and only its inputs reach the referee's. */
export class Runner {
  private readonly referee: Remote<typeof referee>;
  private readonly worker = new Worker(new URL('./referee.worker.ts', import.meta.url), { type: 'module' });
  private readonly broken: Promise<never>;

  constructor() {
    this.referee = connect(this.worker);
    this.broken = new Promise((_, reject) => {
      this.worker.onerror = () =>
        reject(new BotError(t('The game could not be loaded. Check your connection, and reload the page.')));
    });
    this.broken.catch(() => {});
  }

  /** A call of the referee's, which rejects with a BotError if its worker cannot be loaded. */
  ask<Answer>(call: (remote: Remote<typeof referee>) => Promise<Answer>): Promise<Answer> {
    return Promise.race([call(this.referee), this.broken]);
  }

  async play(program: Program, level: LevelBase, options: PlayOptions): Promise<BotRun> {
    const { ticks, inputs, hash, failure, ...trace } = await hearOut(program, level, options);
    const judge = (upTo: number): Promise<Judged> =>
      this.ask((remote) => remote.judge(level, inputs, upTo, options.inDetail));
    const judged = await judge(ticks).catch(() => judge(0));
    const isHonest = hash === undefined || hash === judged.recording.result.hash;
    return { ...judged, ...trace, failure: failure ?? (isHonest ? undefined : { message: CHANGED_STATE }) };
  }

  dispose(): void {
    this.worker.terminate();
  }
}

export function isWin(played: BotRun | undefined): boolean {
  return played?.recording.result.outcome === 'won' && !played.failure;
}
