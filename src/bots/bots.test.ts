import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { botKits } from '../games/bot-kits.ts';
import * as library from '../index.ts';
import { checkedBot } from './checked-bot.ts';
import { COURSE } from './course/index.ts';
import { levelOfStep, PRACTICE_SEED, unseenSeeds } from './course/step.ts';
import { BOT_ROUTE, readBotFile, readBotLink, writeBotLink } from './files.ts';
import { BOT_LIMITS } from './limits.ts';
import { prepare } from './prepare.ts';
import { modelOf, referee } from './referee.ts';
import { Meter } from './runtime/meter.ts';
import { Tracer } from './runtime/tracer.ts';
import { whyNotWon } from './why.ts';

/** The default export of a bot, prepared and metered as in the workshop. */
function load(source, meter = new Meter([], () => 0)) {
  const [, body, meterName] = /^(.*);import (\S+) from/s.exec(prepare(source).code);
  const script = body
    .replace(/import (.*) from '\S+'/, 'const $1 = library')
    .replace('export default', 'return');
  meter.startThinking();
  return new Function('library', 'console', meterName, `'use strict';${script}`)(
    library,
    { log() {} },
    meter,
  );
}

function play(source, level) {
  const { game } = modelOf(level.game);
  return library.solve(game, level, checkedBot(load(source), 'bot', game));
}

const thrownBy = (work) => {
  try {
    work();
  } catch (error) {
    return error;
  }
};

describe.each(COURSE.map((step) => [step.id, step]))('the step %s', (_, step) => {
  const wins = (code, seed) => play(code, levelOfStep(step, seed)).status.phase === 'won';
  const seeds = Array.from({ length: Number(process.env.COURSE_SEEDS ?? 4) }, (_, i) => 5000 + i);

  it('is passed by its answer, and not by the code that it starts with', () => {
    expect([PRACTICE_SEED, ...seeds].filter((seed) => !wins(step.answer, seed))).toEqual([]);
    expect([wins(step.start, PRACTICE_SEED), seeds.every((seed) => wins(step.start, seed))]).toEqual([
      false,
      false,
    ]);
  });

  it('is not passed by pressing what won the practice layout', () => {
    const { inputs } = play(step.answer, levelOfStep(step, PRACTICE_SEED)).recording();
    const outcomes = seeds.map((seed) => referee.judge(levelOfStep(step, seed), inputs, 3000, false));
    expect(outcomes.map(({ recording }) => recording.result.outcome)).toContain('lost');
  });
});

it('checks a step on other seeds each time', () => {
  const drawn = Array.from({ length: 5 }, unseenSeeds).flat();
  expect(new Set(drawn).size).toBeGreaterThan(10);
  expect(drawn).not.toContain(PRACTICE_SEED);
});

describe.each([...botKits])('the kit of %s', (game, kit) => {
  const level = referee.layOut({ level: `${game}/${kit.starter.slug}`, seed: 1 });

  it('has a starter that wins its level, and whose file is known for this game’s', async () => {
    expect(play(kit.starter.code, level).status.phase).toBe('won');
    expect((await readBotFile(new File([kit.starter.code], 'a.js'))).game).toBe(game);
  });

  it('promises only fields that real runs have', () => {
    const promised = (guide, path) =>
      Object.entries(guide).flatMap(([field, about]) =>
        typeof about === 'string' ? [path + field] : promised(about[1], `${path}${field}.`),
      );
    const found = (value, path) =>
      Object.entries(value ?? {}).flatMap(([field, inner]) => [
        path + field,
        ...[inner]
          .flat()
          .flatMap((item) => (item?.constructor === Object ? found(item, `${path}${field}.`) : [])),
      ]);
    const things = {
      blocks: [{ x: 9, y: 9 }],
      pickups: [{ kind: 'life', x: 9, y: 9 }],
      creatures: [{ kind: 'beetle', x: 9, y: 9 }],
    };
    const model = modelOf(game);
    const run = new library.Run(
      model.game,
      library.createLevel(model, { ...level, ...('blocks' in level && things) }),
    );
    run.advance(
      Object.fromEntries(
        Object.keys(kit.controls)
          .filter((name) => name !== 'rebuild')
          .map((name) => [name, 1]),
      ),
    );
    expect(found(run.state, '')).toEqual(expect.arrayContaining(promised(kit.state, '')));
  });
});

it.each([
  ['bubbleTrouble', { seconds: 1, bubbles: [{ x: 50, y: 50 }] }, {}, 'The time ran out. Bubbles left: 1.'],
  ['bubbleTrouble', { lives: 1, bubbles: [{ x: 320, y: 50, vx: 0 }] }, {}, /^A bubble took the last life/],
  ['bubbleTrouble', { seconds: 0, bubbles: [{ x: 50, y: 50, vx: 0 }] }, {}, /after 10 minutes/],
  [
    'spaceJunk',
    { timeLimit: 1, bodies: [{ kind: 'unobtainium', x: 500 }] },
    {},
    /time ran out. Goals left: 1/,
  ],
  [
    'spaceJunk',
    { gravity: 0, safeSeconds: 0, ship: { health: 1 }, bodies: [{ kind: 'planet', x: -200, y: -200 }] },
    {},
    /wrecked when it hit a planet/,
  ],
  [
    'toshiBird',
    { lives: 1, stages: [{ targets: [{ x: 999, y: 99 }] }] },
    { launch: 1, angle: 900 },
    /off the field/,
  ],
])('says why a run of %s was not won, and leaves the run as it was: %j', (name, fields, input, why) => {
  const model = library.games[name];
  const run = library.solve(model.game, library.createLevel(model, fields), () => () => input);
  const before = run.recording();
  expect(whyNotWon(run)).toMatch(why);
  expect(run.recording()).toEqual(before);
});

describe('preparing code', () => {
  it.each([
    'const f = (a) => (b) => ({ a, b }); export default f(1)(2)',
    'let n = 0; outer: for (const a of [1, 2]) for (const b in [1, 2]) if (+b) continue outer; else n += a; export default n',
    'let n = 0; do n++; while (n < 3); if (n) while (n < 5) n++; else n = 0; for (; n++ < 9; ); export default n',
    'class A { #x = 2; static { for (;;) break; } get x() { return this.#x; } } class B extends A { constructor() { super(); } } export default new B().x',
    'function* g(a = () => 4) { yield a(); } const o = { class: 1, [`k`]: () => 2 }; export default [...g(), o.class, o.k()]',
    'const f = () => // why\n  later\nconst later = 3\nexport default f()',
  ])('changes neither its result nor its lines: %s', (source) => {
    expect(load(source)).toEqual(new Function(source.replace('export default', 'return'))());
    expect(prepare(source).code.split('\n')).toHaveLength(source.split('\n').length + 1);
  });

  it.each([
    ['export default () => {\n  return { a: 1,, };\n};', 2, /not JavaScript yet/],
    ['export default () => {\n  return 1;\n', 3, /Is a } or a \) missing/],
    ['\nimport fs from "node:fs";', 2, /only import/],
    ['\n\nexport * from "./other.js";', 3, /only import/],
    ['import("orbicade");', 1, /only import/],
    [`x = ${'['.repeat(40_000)}`, expect.toBeOneOf([1, undefined]), /./],
    [' '.repeat(BOT_LIMITS.codeCharacters + 1), undefined, /at most 100,000/],
  ])('refuses mistake %# at its line', (source, line, message) => {
    const error = thrownBy(() => prepare(source));
    expect([error.line, error.message]).toEqual([line, expect.stringMatching(message)]);
  });
});

describe('the meter', () => {
  /** Time passes only as the meter looks at the clock. */
  const metered = (code, msPerLook = 10) => {
    let nowMs = 0;
    return load(code, new Meter([], () => (nowMs += msPerLook)));
  };

  it.each([
    'while (true);',
    'for (;;) try { for (;;); } catch {}',
    'const f = (n) => (n ? f(n - 1) + f(n - 1) : 0); f(999);',
  ])('stops an endless loop at its line: %s', (code) => {
    expect(thrownBy(() => metered(`\n${code}`))).toMatchObject({
      line: 2,
      message: expect.stringMatching(/5 seconds/),
    });
  });

  it.each([
    'const all = []; for (;;) all.push(new Uint8Array(1e7));',
    'const all = new Map(); for (let i = 0; ; i++) all.set(i, { page: new ArrayBuffer(1e7) });',
    'const all = []; const hide = (page) => () => page; for (;;) all.push(hide(new Uint8Array(1e7)));',
    'const all = {}; for (;;) all[Symbol()] = new Uint8Array(1e7).subarray(0, 1);',
    'let chain; for (;;) chain = { chain, text: "x".repeat(1e7) };',
    'class A { #all = []; grow() { this.#all.push(new Uint8Array(1e7)); } } for (const a = new A(); ; ) a.grow();',
  ])('stops a bot that keeps too much: %s', (code) => {
    expect(thrownBy(() => metered(code)).message).toMatch(/200 MB/);
  });

  it('never runs a function that it weighs', () => {
    const code = `let calls = 0;
      const all = [() => calls++, (n = calls++) => n, async () => calls++, function* () { calls++; }, class { n = calls++; }];
      for (let i = 0; i < 500; i++) all.length;
      export default calls`;
    expect(metered(code)).toBe(0);
  });

  it('does not count what a bot has let go of', () => {
    expect(
      metered('let last; for (let i = 0; i < 2000; i++) last = "x".repeat(1e7); export default 1', 1),
    ).toBe(1);
  });
});

it('keeps only so much of what a bot logs and draws', () => {
  const tracer = new Tracer();
  const loop = { name: 'a' };
  loop.self = loop;
  tracer.log(['at', 1 / 3, loop, new Float64Array(2)]);
  tracer.draw({ shape: 'circle', x: Number.NaN, y: 0, radius: 1 });
  expect(tracer.take()).toEqual({
    logs: [
      {
        tick: 0,
        text: 'at 0.333333 { name: "a", self: { name: "a", self: { name: "a", self: {…} } } } [0, 0]',
      },
    ],
    pictures: [{ tick: 0, marks: [] }],
  });
  for (let i = 0; i < 2 * BOT_LIMITS.marks; i++) {
    tracer.tick = Math.floor(i / 3000);
    tracer.log(['x']);
    tracer.draw({ shape: 'circle', x: 0, y: 0, radius: 1 });
  }
  const { logs, pictures } = tracer.take();
  expect([logs.length, logs.at(-1).text]).toEqual([BOT_LIMITS.logLines - 1, expect.stringMatching(/full/)]);
  expect([pictures[0].marks.length, pictures.at(-1).marks]).toEqual([BOT_LIMITS.marksPerTick, []]);
});

describe('files and links', () => {
  const code = readFileSync('examples/bot.js', 'utf8');
  const bot = { name: 'Zoë’s <b>', game: 'toshi-bird', level: 'story', code };
  const payloadIn = (link) => link.split(BOT_ROUTE)[1];

  it('carry a bot whole, and nothing else of what is saved with it', () => {
    const link = writeBotLink({ ...bot, passed: true }, 'https://example.org/a/#/bots');
    expect(readBotLink(payloadIn(link))).toEqual(bot);
    expect(() => readBotLink(payloadIn(link).slice(0, -20))).toThrow(/incomplete/);
  });

  it('open as they were first written', () => {
    const sample = readFileSync('test/fixtures/toshi-bird.bot-link.txt', 'utf8');
    expect(readBotLink(payloadIn(sample))).toEqual({
      name: 'Straight up',
      game: 'toshi-bird',
      level: 'story',
      code: 'export default () => () => ({ launch: 1, angle: 900 });\n',
    });
  });

  it.each([
    ['a BOM and CRLF', `\uFEFF${code.replaceAll('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\uFEFF${code}`, 'utf16le')],
  ])('read a file with %s', async (_, content) => {
    expect(await readBotFile(new File([content], 'Looker.MJS'))).toEqual({
      name: 'Looker',
      game: 'toshi-bird',
      code,
    });
  });

  it.each([
    [Uint8Array.of(0xe9, 0x20), /UTF-8/],
    ['x'.repeat(1e7), /at most/],
  ])('refuse bad file %#', (content, message) =>
    expect(readBotFile(new File([content], 'a.js'))).rejects.toThrow(message),
  );
});
