import * as v from 'valibot';
import { BotError } from '../../bots/checked-bot.ts';
import { BOT_LIMITS } from '../../bots/limits.ts';
import { type Report, type Request, reportSchema } from '../../bots/protocol.ts';
import { language, t } from '../../core/words.ts';

/** The worker's meter stops a bot sooner, and knows the line. This is for whatever gets past it. */
const ANSWER_SECONDS = BOT_LIMITS.thinkingSeconds + 3;
const START_SECONDS = 30;

const SILENT = t(
  'The bot stopped answering, so it was ended. It may be stuck, or have used too much memory.',
);
const GARBLED = t('The bot tampered with the workshop, so it was stopped.');
const NOT_STARTED = t('The bot could not be started. Check your connection, and reload the page.');

/** For bots/runtime/language.ts. The code's own "use strict" stands inside its function. */
const withLanguage = (code: string): string =>
  `globalThis.pageLanguage=${JSON.stringify(language())};${code}`;

/** One bot's worker, in a frame with no origin and no network: see public/bot-frame.html. */
export class Sandbox {
  private static spare?: Sandbox;
  private readonly frame = document.createElement('iframe');
  private readonly port: MessagePort;
  private readonly ready: Promise<unknown>;
  private waiting?: { resolve(data: unknown): void; reject(error: unknown): void };
  private ended?: unknown;

  /** Starts one ahead of need, so that a press of Run need not wait for it. */
  static warmUp(): void {
    Sandbox.spare ??= new Sandbox();
  }

  static dropSpare(): void {
    Sandbox.spare?.end();
    Sandbox.spare = undefined;
  }

  /** One that no bot has been in. */
  static take(): Sandbox {
    const { spare } = Sandbox;
    Sandbox.spare = undefined;
    return spare && !spare.ended ? spare : new Sandbox();
  }

  private constructor() {
    const { port1, port2 } = new MessageChannel();
    const { frame } = this;
    this.port = port1;
    port1.onmessage = ({ data }) =>
      this.waiting ? this.waiting.resolve(data) : this.end(new BotError(GARBLED));
    this.ready = this.nextMessage(START_SECONDS, NOT_STARTED);
    this.ready.catch(() => {});
    const loaded = new Promise((resolve) => frame.addEventListener('load', resolve));
    Promise.all([import('virtual:bot-runtime'), loaded])
      .then(([{ default: code }]) => frame.contentWindow?.[0].postMessage(withLanguage(code), '*', [port2]))
      .catch(() => this.end(new BotError(NOT_STARTED)));
    document.body.append(Object.assign(frame, { src: 'bot-frame.html', hidden: true }));
  }

  /** Rejects with a BotError if no sound report comes, or with the reason that `end` was given. */
  async ask(request: Request): Promise<Report> {
    await this.ready;
    if (this.ended) throw this.ended;
    this.port.postMessage(request);
    const text = await this.nextMessage(ANSWER_SECONDS, SILENT);
    try {
      const fitting = v.pipe(v.string(), v.maxLength(BOT_LIMITS.reportCharacters));
      return v.parse(reportSchema, JSON.parse(v.parse(fitting, text)), { abortEarly: true });
    } catch {
      throw new BotError(GARBLED);
    }
  }

  /** Removing the frame ends its worker, whatever that is doing. */
  end(reason: unknown = new BotError(t('The bot was stopped.'))): void {
    this.ended ??= reason;
    this.port.close();
    this.frame.remove();
    this.waiting?.reject(reason);
  }

  private nextMessage(seconds: number, complaint: string): Promise<unknown> {
    let secondsLeft = seconds;
    // Seconds are counted one by one, so that a closed lid costs the bot only one.
    const watchdog = setInterval(() => {
      if (--secondsLeft > 0) return;
      // The spare shares a process with this one, and that may be what has died.
      Sandbox.dropSpare();
      this.end(new BotError(complaint));
    }, 1000);
    return new Promise((resolve, reject) => {
      this.waiting = { resolve, reject };
    }).finally(() => {
      clearInterval(watchdog);
      this.waiting = undefined;
    });
  }
}
