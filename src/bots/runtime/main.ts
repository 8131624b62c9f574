// The worker in which one bot plays one run. It is bundled into a string, which public/bot-frame.html starts.
import './language.ts';
import { dequal } from 'dequal/lite';
import type { Game, InputBase } from '../../core/game.ts';
import { hashState } from '../../core/hash.ts';
import type { LevelBase } from '../../core/level.ts';
import type { GameModel } from '../../core/model.ts';
import { t } from '../../core/words.ts';
import { findModel } from '../../games/models.ts';
import * as library from '../../index.ts';
import { SOLVE_TICKS } from '../../timeline/solve.ts';
import { blame, checkedBot } from '../checked-bot.ts';
import { drawOn } from '../draw.ts';
import { BOT_LIMITS } from '../limits.ts';
import type { Program, Report, Request } from '../protocol.ts';
import { meterBulkFills, stripGlobals } from './globals.ts';
import { Meter } from './meter.ts';
import { Tracer } from './tracer.ts';

const REPORT_EVERY_MS = 50;
/** Keeps each report small enough for the page to read between two frames. */
const TICKS_PER_REPORT = 600;

const { Blob, URL } = globalThis;
const { stringify } = JSON;
const models = Object.values(library.games);
const meter = new Meter([...Object.values(library), ...models, ...models.map(({ game }) => game)]);
const tracer = new Tracer();

let run: { game: Game; level: LevelBase; state: unknown; play(state: unknown): Partial<InputBase> };
let ticks = 0;
let lastInput: Partial<InputBase> | undefined;
let inputs: Report['inputs'] = [];
let botUrl = '';

const urlOf = (code: string): string => URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));

/** The address of a module whose exports are these. */
async function moduleOf(exports: object): Promise<string> {
  Reflect.set(globalThis, 'handedOver', exports);
  const names = Object.keys(exports).map(
    (name, i) => `const $${i} = handedOver.${name}; export { $${i} as ${name} };`,
  );
  const url = urlOf(names.join(''));
  await import(/* @vite-ignore */ url);
  Reflect.deleteProperty(globalThis, 'handedOver');
  return url;
}

const { isDue, weigh, judge } = Meter.prototype;
const modules = (async () => ({
  library: await moduleOf(library),
  meter: await moduleOf({
    default: { isDue: isDue.bind(meter), weigh: weigh.bind(meter), judge: judge.bind(meter) },
  }),
}))();

async function load({ code, libraryToken, meterToken }: Program): Promise<unknown> {
  const urls = await modules;
  botUrl = urlOf(code.replaceAll(libraryToken, urls.library).replace(meterToken, urls.meter));
  meter.startThinking();
  try {
    return (await import(/* @vite-ignore */ botUrl)).default;
  } catch (error) {
    const failure = blame(botUrl, 'load', error);
    failure.message = failure.message.replace(urls.library, 'orbicade');
    throw failure;
  }
}

function giveConsole(keepsTrace: boolean): void {
  const log = (...values: unknown[]): unknown => keepsTrace && tracer.log(values);
  const assert = (holds: unknown, ...values: unknown[]): unknown =>
    holds || log(t('Assertion failed:'), ...values);
  const writers = { log, info: log, warn: log, error: log, debug: log, table: log, dir: log, assert };
  Object.assign(globalThis, {
    console: new Proxy(writers, { get: (_, name) => Reflect.get(writers, name) ?? (() => {}) }),
  });
}

async function begin({ program, level, seed, keepsTrace }: Request & { kind: 'begin' }): Promise<void> {
  giveConsole(keepsTrace);
  if (keepsTrace) drawOn((mark) => tracer.draw(mark));
  const { game } = findModel(level.game) as GameModel;
  const state = game.start(level, seed);
  run = { game, level, state, play: checkedBot(await load(program), botUrl, game)(level) };
}

function ask(state: unknown): InputBase {
  tracer.tick = ticks;
  meter.startThinking();
  const input = run.play(state) as InputBase;
  if (meter.failure) throw meter.failure;
  return input;
}

/** Gives the hash once the run is over. */
function playOn(): string | undefined {
  const { game, level, state } = run;
  const [untilMs, untilTick] = [Date.now() + REPORT_EVERY_MS, ticks + TICKS_PER_REPORT];
  while (ticks < SOLVE_TICKS && game.status(state).phase === 'playing') {
    if (ticks >= untilTick || Date.now() > untilMs) return undefined;
    const input = ask(state);
    if (!dequal(input, lastInput)) inputs.push({ tick: ticks, input });
    lastInput = input;
    game.step(level, state, input, []);
    ticks++;
  }
  return hashState(game.status(state), game.bodies(state));
}

async function serve(request: Request): Promise<Report> {
  const ending: Pick<Report, 'hash' | 'failure'> = {};
  inputs = [];
  try {
    if (request.kind === 'begin') await begin(request);
    else if (request.kind === 'play') ending.hash = playOn();
    else inputs.push({ tick: ticks, input: ask(request.state) });
  } catch (error) {
    const { message, line } = meter.failure ?? blame(botUrl, ticks, error);
    ending.failure = { message: message.slice(0, BOT_LIMITS.lineCharacters), line };
  }
  return { ticks, inputs, ...tracer.take(), ...ending };
}

addEventListener('unhandledrejection', (event) => event.preventDefault());
addEventListener(
  'message',
  async ({ ports: [port] }) => {
    await modules;
    stripGlobals();
    meterBulkFills(meter);
    port.onmessage = async ({ data }) => {
      const text = stringify(await serve(data));
      // A bot can bend what a report holds, and merely receiving a huge one would stall the page.
      port.postMessage(text?.length <= BOT_LIMITS.reportCharacters ? text : '');
    };
    port.postMessage('ready');
  },
  { once: true },
);
