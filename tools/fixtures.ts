// npm run fixtures
// Adds a sample of each stored thing to test/fixtures. Every later version must open them with the
// same results, so a sample that exists is never written again.
import 'fake-indexeddb/auto';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type CatalogEntry, loadLevel } from '../src/core/catalog.ts';
import { withOptions } from '../src/core/origin.ts';
import type { Provenance } from '../src/core/provenance.ts';
import { createRandom } from '../src/core/random.ts';
import type { Recording } from '../src/core/recording.ts';
import { writeDocument } from '../src/documents/files.ts';
import { writeFragment } from '../src/documents/links.ts';
import { csvChunks } from '../src/export/csv.ts';
import { catalog } from '../src/games/models.ts';
import { exportBackup } from '../src/platform/storage/backup.ts';
import { dailyKey, recordKey } from '../src/platform/storage/records.ts';
import { Saves } from '../src/platform/storage/saves.ts';
import { Run } from '../src/timeline/run.ts';
import { solve } from '../src/timeline/solve.ts';
import { entryOf } from './choose-levels.ts';
import { playAtRandom } from './random-play.ts';

const FOLDER = join(import.meta.dirname, '../test/fixtures');
const SITE = 'https://example.org/';
/** Long enough for hits and stages, short enough for the tests. */
const TICKS = { classic: 1800, campaign: 1800, endless: 300 };
interface Sample {
  name: string;
  id: string;
  options?: string[];
  marks?: Partial<Provenance>;
}
/** Rules and marks that the last level of each kind does not show. */
const SAMPLES: Sample[] = [
  { name: 'stations', id: 'space-junk/milk-run', marks: { look: 'tug' } },
  { name: 'pirate', id: 'space-junk/magpie' },
  {
    name: 'kegs',
    id: 'toshi-bird/powder-keg',
    marks: { maker: { kind: 'player', name: 'Zoë' }, slowestSpeed: 0.7 },
  },
  { name: 'boss', id: 'toshi-bird/the-magpie-king' },
  { name: 'ladders', id: 'bubble-trouble/monsoon' },
  { name: 'co-op', id: 'bubble-trouble/beetle-drive', options: ['four'] },
  { name: 'versus', id: 'bubble-trouble/three-way', options: ['coop'] },
];
const SCENES = ['lab/hohmann-transfer', 'lab/pythagorean', 'lab/newtons-cradle'];
const SCENE_STEPS = 400;
const RANDOM_TICKS = 600;
/** The bot's Kessler passes 3,000 bodies, where the engine changes its ways, at about tick 2,620. */
const CASCADE_TICKS = 2800;

/** Files that describe each other are written together or not at all. */
function writeSet(files: Record<string, string>): void {
  const names = Object.keys(files);
  if (names.some((name) => existsSync(join(FOLDER, name)))) return;
  for (const name of names) writeFileSync(join(FOLDER, name), files[name], { flag: 'wx' });
  console.log(`Wrote ${names.join(', ')}`);
}

function writeGame(entry: CatalogEntry, maxTicks: number, sample?: Sample): Recording | undefined {
  const { game, bot } = entry.model;
  if (!bot) return undefined;
  const level = withOptions(entry.model, loadLevel(entry), sample?.options ?? []);
  const recording = { ...solve(game, level, bot, { maxTicks }).recording(), ...sample?.marks };
  const stem = `${game.id}.${sample?.name ?? entry.world.kind}`;
  writeSet({
    [`${stem}.level.json`]: writeDocument({ kind: 'level', level }),
    [`${stem}.replay.json`]: writeDocument({ kind: 'replay', recording }),
    [`${stem}.links.txt`]: [
      writeFragment({ kind: 'level', level }),
      writeFragment({ kind: 'level', level, proof: recording }),
      writeFragment({ kind: 'replay', recording }),
    ]
      .map((fragment) => `${SITE}${fragment}\n`)
      .join(''),
  });
  return recording;
}

function writeScene(entry: CatalogEntry): void {
  const level = loadLevel(entry);
  const until = SCENE_STEPS * entry.model.game.secondsPerTick(level);
  writeSet({
    [`${entry.shipped.slug}.scene.json`]: writeDocument({ kind: 'level', level }),
    [`${entry.shipped.slug}.csv`]: [...csvChunks(entry.model, level, { until })]
      .map(({ text }) => text)
      .join(''),
  });
}

/**
 * The level as its author wrote it, which pins the defaults, and a run of random input on it.
 * A scene's motion may become more exact, so its run has no ticks and pins only the start.
 */
function writeRandomRun(entry: CatalogEntry, seed: number): void {
  const { game, bot } = entry.model;
  const run = new Run(game, loadLevel(entry, seed));
  for (const _tick of playAtRandom(run, createRandom(seed), bot ? RANDOM_TICKS : 0));
  const stem = `random/${entry.id.replace('/', '.')}`;
  writeSet({
    [`${stem}.source.json`]: `${JSON.stringify(entry.shipped.source)}\n`,
    [`${stem}.replay.json`]: writeDocument({ kind: 'replay', recording: run.recording() }, { compact: true }),
  });
}

function writeCascade(entry: CatalogEntry): void {
  const { game, bot } = entry.model;
  if (!bot) return;
  const recording = solve(game, loadLevel(entry), bot, { maxTicks: CASCADE_TICKS }).recording();
  writeSet({ 'kessler-cascade.json': writeDocument({ kind: 'replay', recording }, { compact: true }) });
}

async function writeBackup(recording: Recording): Promise<void> {
  const saves = new Saves('fixtures');
  await saves.records.add(recordKey('sample/level', ['hard']), recording, {
    stars: 2,
    feats: [true, false, true],
  });
  await saves.records.add(dailyKey('sample/endless', Date.UTC(2027, 0, 2)), recording, { stars: 0 });
  await saves.progress.save('sample/level', recording);
  await saves.settings.set('musicVolume', 0.25);
  await saves.setLastPlayed('sample/level');
  await saves.myLevels.save('mine', recording.level);
  await saves.measurements.save('periods', [[1, 2.5]]);
  writeSet({ 'backup.json': await exportBackup(saves) });
}

mkdirSync(join(FOLDER, 'random'), { recursive: true });
const recordings = Object.entries(TICKS).flatMap(([kind, ticks]) => {
  // The last level of a kind uses the most of its game's rules.
  const lastOfEachGame = new Map(
    catalog.filter(({ world }) => world.kind === kind).map((entry) => [entry.model, entry]),
  );
  return [...lastOfEachGame.values()].flatMap((entry) => writeGame(entry, ticks) ?? []);
});
for (const sample of SAMPLES) writeGame(entryOf(sample.id), TICKS.campaign, sample);
for (const entry of SCENES.map(entryOf)) writeScene(entry);
for (const [index, entry] of catalog.entries()) writeRandomRun(entry, index + 1);
writeCascade(entryOf('space-junk/kessler'));
await writeBackup(recordings[0]);
// The saves listen for other tabs, which would keep the process alive.
process.exit();
