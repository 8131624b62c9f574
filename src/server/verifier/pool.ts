import { availableParallelism } from 'node:os';
import type { Piscina } from 'piscina';
import type { Limits } from '../limits.ts';
import { Refused } from '../refused.ts';
import type { Answer, Jobs } from './worker.ts';

/** The bundle of worker.ts stands beside this one's. */
const WORKER = new URL(/* @vite-ignore */ './verifier.js', import.meta.url).href;
/** At least two, so that one long check never holds up the rest. */
const THREADS = Math.max(2, Math.min(8, availableParallelism() - 1));
const HEAP_MB = 512;
const IDLE_MS = 10 * 60_000;
const RETRY_SECONDS = 2;

interface Waiting {
  who: string;
  start(): void;
  refuse(error: Refused): void;
}

const busy = (): Refused =>
  new Refused('busy', 'The server is busy. Try again soon.', { retryAfterSeconds: RETRY_SECONDS });
const tooCostly = (): Refused => new Refused('too-much-work', 'This takes too long for the server to check.');

/** Runs checks in worker threads, first come first served, but only one at a time for any one caller. */
export class Verifier {
  private readonly limits: Limits;
  private readonly worker: string;
  private threads?: Promise<Piscina>;
  private readonly running = new Set<string>();
  private waiting: Waiting[] = [];

  constructor(limits: Limits, worker = WORKER) {
    this.worker = worker;
    this.limits = limits;
  }

  async run<Job extends keyof Jobs>(
    who: string,
    job: Job,
    input: Parameters<Jobs[Job]>[0],
  ): Promise<ReturnType<Jobs[Job]>> {
    await this.turnOf(who);
    try {
      const threads = await this.startThreads();
      const signal = AbortSignal.timeout(this.limits.checkSeconds * 1000);
      const answer: Answer<ReturnType<Jobs[Job]>> = await threads
        .run({ job, input }, { signal })
        .catch((error) => {
          throw signal.aborted || error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? tooCostly() : error;
        });
      if ('code' in answer) throw new Refused(answer.code, answer.message, { detail: answer.detail });
      return answer.value;
    } finally {
      this.running.delete(who);
      this.startNext();
    }
  }

  /** For a server that is stopping. Their senders try again, here or at another process. */
  refuseWaiting(): void {
    for (const { refuse } of this.waiting.splice(0)) refuse(busy());
  }

  async close(): Promise<void> {
    await (await this.threads)?.destroy();
  }

  private startThreads(): Promise<Piscina> {
    this.threads ??= import('piscina').then(({ Piscina }) =>
      new Piscina({
        filename: this.worker,
        minThreads: 0,
        maxThreads: THREADS,
        idleTimeout: IDLE_MS,
        resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
        // A thread that fails also fails its check, which is where it is reported.
      }).on('error', () => undefined),
    );
    return this.threads;
  }

  private turnOf(who: string): Promise<void> {
    if (this.waiting.filter((other) => other.who === who).length >= this.limits.queuePerPlayer)
      throw new Refused('too-many-requests', 'Too many runs are waiting to be checked. Try again soon.', {
        retryAfterSeconds: RETRY_SECONDS,
      });
    if (this.waiting.length >= this.limits.queue) throw busy();
    return new Promise((start, refuse) => {
      this.waiting.push({ who, start, refuse });
      this.startNext();
    });
  }

  private startNext(): void {
    const next = this.waiting.findIndex(({ who }) => !this.running.has(who));
    if (next < 0 || this.running.size >= THREADS) return;
    const [{ who, start }] = this.waiting.splice(next, 1);
    this.running.add(who);
    start();
  }
}
