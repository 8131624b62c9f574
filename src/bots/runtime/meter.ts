import { clamp } from '../../core/geometry.ts';
import { t } from '../../core/words.ts';
import { BotError } from '../checked-bot.ts';
import { BOT_LIMITS } from '../limits.ts';

const CHECKS_PER_LOOK_AT_CLOCK = 16;
/** Between weighings the bot runs for this many times as long as the last took, within the bounds below. */
const RUNNING_PER_WEIGHING = 8;
const [SHORTEST_ROUND_MS, LONGEST_ROUND_MS] = [40, 400];
const OBJECT_BYTES = 64;
const SLOT_BYTES = 8;
const ENTRY_BYTES = 32;

/** As `prepare` writes a function, if it has no default values that would run first. */
const STARTS_WITH_CHECK = /^[^=]*(=>\s*)?\{if\(\$\d+\.isDue\(/;
const ONLY_WEIGHED = Symbol();

const TOO_SLOW = t(
  'The bot thought for more than {seconds} seconds about one move, so it was stopped. Does a loop never end?',
  { seconds: BOT_LIMITS.thinkingSeconds },
);
const TOO_BIG = t(
  'The bot used more than {size} MB of memory, so it was stopped. Does a list keep growing?',
  { size: BOT_LIMITS.memoryBytes / 1024 / 1024 },
);

/**
 * Stops a bot that takes too long or keeps too much. No browser tells a worker the size of its heap, so
 * in each round every loop and function that runs has the things that it names weighed, once.
 */
export class Meter {
  /** Once set, every loop and function of the bot throws it, so no `catch` can carry on. */
  failure?: BotError;
  private checksLeft = 0;
  private deadlineMs = Infinity;
  private round = 0;
  private roundBeganMs = 0;
  private weighingMs = 0;
  private bytes = 0;
  private isWeighing = false;
  private readonly waiting: object[] = [];
  private weighed = new Set<unknown>();
  private readonly roundOfSite: number[] = [];
  private readonly weightless: readonly unknown[];
  private readonly nowMs: () => number;

  /** `weightless` things are not the bot's, and are not looked into. */
  constructor(weightless: readonly unknown[] = [], nowMs: () => number = Date.now) {
    this.weightless = weightless;
    this.nowMs = nowMs;
  }

  /** Call before each call of the bot. */
  startThinking(): void {
    this.deadlineMs = this.nowMs() + BOT_LIMITS.thinkingSeconds * 1000;
  }

  /** A site that `mayGrowFast` can double its memory on each visit, so it has the clock read every time. */
  isDue(site: number, mayGrowFast?: boolean): boolean {
    if (--this.checksLeft < 0 || mayGrowFast) {
      if (this.isWeighing) return true;
      this.lookAtClock();
    }
    if (this.roundOfSite[site] === this.round) return false;
    this.roundOfSite[site] = this.round;
    return true;
  }

  weigh(root: unknown): void {
    this.add(root);
    if (this.isWeighing) return;
    const beganMs = this.nowMs();
    this.isWeighing = true;
    this.checksLeft = 0;
    try {
      while (this.waiting.length > 0 && !this.isTooBig) this.open(this.waiting.pop() as object);
    } finally {
      this.isWeighing = false;
      this.weighingMs += this.nowMs() - beganMs;
    }
  }

  /** Throws if the bot is past a limit. */
  judge(line?: number): void {
    if (this.isWeighing) throw ONLY_WEIGHED;
    if (this.isTooBig) this.failure ??= new BotError(TOO_BIG, line);
    if (this.nowMs() > this.deadlineMs) this.failure ??= new BotError(TOO_SLOW, line);
    if (!this.failure) return;
    this.checksLeft = 0;
    throw this.failure;
  }

  /** Call before a built-in function fills this many slots in one go. */
  allow(slots: number, bytesEach = SLOT_BYTES): void {
    if (slots > 100_000) this.checksLeft = 0;
    if (!(slots * bytesEach > BOT_LIMITS.memoryBytes)) return;
    this.bytes = Infinity;
    this.judge();
  }

  private get isTooBig(): boolean {
    return this.bytes > BOT_LIMITS.memoryBytes;
  }

  private add(value: unknown): void {
    if (typeof value === 'string') this.bytes += value.length;
    else if (Object(value) === value && !this.weighed.has(value)) {
      this.weighed.add(value);
      this.bytes += OBJECT_BYTES;
      this.waiting.push(value as object);
    }
  }

  private open(thing: object): void {
    if (ArrayBuffer.isView(thing)) this.add(thing.buffer);
    else if (thing instanceof ArrayBuffer) this.bytes += thing.byteLength;
    else if (Array.isArray(thing)) {
      this.bytes += thing.length * SLOT_BYTES;
      for (let i = 0; i < thing.length && !this.isTooBig; i++)
        if (typeof thing[i] !== 'number') this.add(thing[i]);
    } else if (thing instanceof Map || thing instanceof Set) {
      this.bytes += thing.size * ENTRY_BYTES;
      thing.forEach((value: unknown, key: unknown) => {
        this.add(value);
        if (key !== value) this.add(key);
      });
    } else {
      if (typeof thing === 'function') this.openClosure(thing as () => unknown);
      for (const key of Reflect.ownKeys(thing)) {
        this.bytes += ENTRY_BYTES;
        // Reading the field itself could run a getter of the bot's.
        this.add(Object.getOwnPropertyDescriptor(thing, key)?.value);
      }
    }
  }

  /** Only a function can see what it has captured. Called now, it shows that and leaves before its first line. */
  private openClosure(closure: () => unknown): void {
    if (!STARTS_WITH_CHECK.test(Function.prototype.toString.call(closure))) return;
    try {
      (closure() as Promise<unknown> | undefined)?.catch?.(() => {});
    } catch {
      // That is how it leaves.
    }
  }

  private lookAtClock(): void {
    const nowMs = this.nowMs();
    this.checksLeft = CHECKS_PER_LOOK_AT_CLOCK;
    const runningMs = clamp(RUNNING_PER_WEIGHING * this.weighingMs, SHORTEST_ROUND_MS, LONGEST_ROUND_MS);
    if (!this.failure && nowMs < this.roundBeganMs + this.weighingMs + runningMs) return;
    this.round++;
    this.roundBeganMs = nowMs;
    this.weighingMs = 0;
    this.bytes = 0;
    this.weighed = new Set(this.weightless);
  }
}
