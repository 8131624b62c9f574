import { signal } from '@preact/signals';
import type { Match } from '../../bots/league.ts';
import { LEAGUE_RUN_SECONDS } from '../../bots/limits.ts';
import type { Program } from '../../bots/protocol.ts';
import { showToast } from '../../ui/toasts.tsx';
import { type BotRun, failureOf, Runner } from './runner.ts';

export interface Row extends Match {
  mine?: BotRun;
  builtIn?: BotRun;
}

/** Each holds a bot's memory, and a school's laptop has little. */
const MOST_LANES = 4;

/** The built-in bot plays a match the same way every time. */
const builtInRuns = new Map<string, BotRun>();
const keyOf = ({ level, seed }: Match): string => `${level} ${seed}`;

/** Many runs of a bot, several at a time, beside those of the built-in bot. */
export class League {
  readonly rows = signal<readonly Row[]>([]);
  readonly isRunning = signal(false);
  private runners: Runner[] = [];
  private lifetime = new AbortController();

  async start(program: Program, matches: readonly Match[]): Promise<void> {
    this.stop();
    this.lifetime = new AbortController();
    const stopped = this.lifetime.signal;
    const note = (i: number, result: Partial<Row>): void => {
      if (!stopped.aborted) this.rows.value = this.rows.peek().with(i, { ...this.rows.peek()[i], ...result });
    };
    const mine = matches.map((match, i) => async (runner: Runner) => {
      const level = await runner.ask((referee) => referee.layOut(match));
      const signal = AbortSignal.any([stopped, AbortSignal.timeout(LEAGUE_RUN_SECONDS * 1000)]);
      note(i, { mine: await runner.play(program, level, { inDetail: false, signal }) });
    });
    const builtIn = matches.map((match, i) => async (runner: Runner) => {
      if (builtInRuns.has(keyOf(match))) return;
      const played = {
        ...(await runner.ask((referee) => referee.playBuiltIn(match))),
        logs: [],
        pictures: [],
      };
      builtInRuns.set(keyOf(match), played);
      note(i, { builtIn: played });
    });
    this.rows.value = matches.map((match) => ({ ...match, builtIn: builtInRuns.get(keyOf(match)) }));
    this.isRunning.value = true;
    const waiting = [...mine, ...builtIn].values();
    this.runners = Array.from(
      { length: Math.min(MOST_LANES, navigator.hardwareConcurrency) },
      () => new Runner(),
    );
    try {
      await Promise.all(
        this.runners.map(async (runner) => {
          for (const job of waiting) if (!stopped.aborted) await job(runner);
        }),
      );
    } catch (error) {
      showToast({ text: failureOf(error).message });
    }
    if (!stopped.aborted) this.stop();
  }

  /** The rows that are done stay. */
  stop(): void {
    this.lifetime.abort();
    for (const runner of this.runners.splice(0)) runner.dispose();
    this.isRunning.value = false;
  }
}
