import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { loadLevel } from '../../src/core/catalog.ts';
import { createRandom } from '../../src/core/random.ts';
import { readDocument } from '../../src/documents/files.ts';
import { findEntry, models } from '../../src/games/models.ts';
import { Run } from '../../src/timeline/run.ts';
import { CHROMIUM, findProgram } from '../../tools/browser.ts';
import { playAtRandom } from '../../tools/random-play.ts';

/** Ticks to play of each. Kessler has over a thousand bodies, so it takes the multipole path. */
const TICKS = {
  'space-junk/classic-mode': 1200,
  'space-junk/they-dont-like-you': 1200,
  'space-junk/war-of-the-worlds': 1200,
  'space-junk/kessler': 120,
  'toshi-bird/story': 900,
  'toshi-bird/challenge': 600,
  'toshi-bird/powder-keg': 600,
  'bubble-trouble/old-hoot': 900,
  'bubble-trouble/classic': 1800,
  'bubble-trouble/panic': 1800,
  'lab/pythagorean': 500,
  'lab/rutherford-scattering': 200,
  'lab/planet-formation': 20,
  'lab/planets': 200,
  'lab/asteroid-belt': 5,
  'lab/projectiles': 500,
};

/** Release 1's run of a cascade that passes 3,000 bodies. */
const cascade = readDocument(
  readFileSync(join(import.meta.dirname, '../fixtures/kessler-cascade.json')),
  models,
).recording;

const folder = mkdtempSync(join(tmpdir(), 'orbicade-engines-'));
const script = join(folder, 'script.js');
let expected: unknown;

function record([id, ticks], seed) {
  const entry = findEntry(id);
  const run = new Run(entry.model.game, loadLevel(entry, seed));
  for (const _tick of playAtRandom(run, createRandom(seed), ticks));
  return { id, recording: run.recording() };
}

beforeAll(async () => {
  const cases = [...Object.entries(TICKS).map(record), { id: 'space-junk/kessler', recording: cascade }];
  expected = JSON.parse(
    JSON.stringify(
      cases.map(({ id, recording: { seed, result } }) => ({
        id,
        level: loadLevel(findEntry(id), seed),
        result,
      })),
    ),
  );
  const [{ output }] = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      lib: { entry: join(import.meta.dirname, 'results.ts'), formats: ['iife'], name: 'engine' },
    },
  });
  const call = `JSON.stringify(engine.results(${JSON.stringify(cases)}))`;
  writeFileSync(script, `${output[0].code}\n(globalThis.console?.log ?? print)(${call});`);
}, 120_000);
afterAll(() => rmSync(folder, { recursive: true }));

const inShell = (program) => execFileSync(program, [script], { encoding: 'utf8', maxBuffer: 1 << 26 });

async function inChromium() {
  const browser = await chromium.launch(CHROMIUM);
  try {
    const page = await browser.newPage();
    const [message] = await Promise.all([
      page.waitForEvent('console', { timeout: 0 }),
      page.evaluate(readFileSync(script, 'utf8')),
    ]);
    return message.text();
  } finally {
    await browser.close();
  }
}

it.for([
  ['Node', process.execPath, inShell],
  ['Chromium', [CHROMIUM.executablePath ?? chromium.executablePath()].find(existsSync), inChromium],
  ['SpiderMonkey', findProgram(['js102', 'js115', 'js128', 'js140']), inShell],
  [
    'JavaScriptCore',
    findProgram(['jsc'], ['/System/Library/Frameworks/JavaScriptCore.framework/Helpers/jsc']),
    inShell,
  ],
])('%s gives the same levels and hashes', async ([name, program, runIn], { skip }) => {
  skip(!program && process.env.CI !== 'true', `${name} is not installed`);
  expect(program, `CI needs ${name}`).toBeDefined();
  expect(JSON.parse(await runIn(program))).toEqual(expected);
});
