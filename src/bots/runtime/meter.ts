import { clamp } from '../../core/geometry.ts';
import { BotError } from '../checked-bot.ts';
import { BOT_LIMITS } from '../limits.ts';

const CHECKS_PER_LOOK_AT_CLOCK = 16;
/** Between weighings the bot runs for this many times as long as the last took, within the bounds below. */
const RUNNING_PER_WEIGHING = 8;
const [SHORTEST_ROUND_MS, LONGEST_ROUND_MS] = [40, 400];
const OBJECT_BYTES = 64;
const SLOT_BYTES = 8;
const ENTRY_BYTES = 32;

const TOO_SLOW = `The bot thought for more than ${BOT_LIMITS.thinkingSeconds} seconds about one move, so it was stopped. Does a loop never end?`;
const TOO_BIG = `The bot used more than ${BOT_LIMITS.memoryBytes / 1024 / 1024} MB of memory, so it was stopped. Does a list keep growing?`;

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
  private weighed = new Set<unknown>();
  private readonly roundOfSite: number[] = [];
  private readonly weightless: readonly unknown[];

  /** `weightless` things are not the bot's, and are not looked into. */
  constructor(weightless: readonly unknown[] = []) {
    this.weightless = weightless;
  }

  /** Call before each call of the bot. */
  startThinking(): void {
    this.deadlineMs = Date.now() + BOT_LIMITS.thinkingSeconds * 1000;
  }

  isDue(site: number): boolean {
    if (--this.checksLeft < 0) this.lookAtClock();
    if (this.roundOfSite[site] === this.round) return false;
    this.roundOfSite[site] = this.round;
    return true;
  }

  weigh(root: unknown): void {
    const beganMs = Date.now();
    const waiting: object[] = [];
    const add = (value: unknown): void => {
      if (typeof value === 'string') this.bytes += value.length;
      else if (Object(value) === value && !this.weighed.has(value)) {
        this.weighed.add(value);
        this.bytes += OBJECT_BYTES;
        waiting.push(value as object);
      }
    };
    add(root);
    while (waiting.length > 0 && !this.isTooBig) this.open(waiting.pop() as object, add);
    this.weighingMs += Date.now() - beganMs;
  }

  /** Throws if the bot is past a limit. */
  judge(line?: number): void {
    if (this.isTooBig) this.failure ??= new BotError(TOO_BIG, line);
    if (Date.now() > this.deadlineMs) this.failure ??= new BotError(TOO_SLOW, line);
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

  private open(thing: object, add: (value: unknown) => void): void {
    if (ArrayBuffer.isView(thing) || thing instanceof ArrayBuffer) this.bytes += thing.byteLength;
    else if (Array.isArray(thing)) {
      this.bytes += thing.length * SLOT_BYTES;
      for (let i = 0; i < thing.length && !this.isTooBig; i++)
        if (typeof thing[i] !== 'number') add(thing[i]);
    } else if (thing instanceof Map || thing instanceof Set) {
      this.bytes += thing.size * ENTRY_BYTES;
      thing.forEach((value: unknown, key: unknown) => {
        add(value);
        if (key !== value) add(key);
      });
    } else
      for (const key of Object.keys(thing)) {
        this.bytes += ENTRY_BYTES + key.length;
        // Reading the field itself could run a getter of the bot's.
        add(Object.getOwnPropertyDescriptor(thing, key)?.value);
      }
  }

  private lookAtClock(): void {
    const nowMs = Date.now();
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
