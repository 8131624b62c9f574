// These samples are what users have stored. If one fails, mend the code: never the sample.
import 'fake-indexeddb/auto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { levelOf, openJson, openRecording, recordingOf } from '../src/documents/document.ts';
import { readDocument } from '../src/documents/files.ts';
import { csvChunks } from '../src/export/csv.ts';
import { catalog, findEntry, models } from '../src/games/models.ts';
import { exportBackup, importBackup } from '../src/platform/storage/backup.ts';
import { Saves } from '../src/platform/storage/saves.ts';
import { verify } from '../src/timeline/verify.ts';

const FOLDER = join(import.meta.dirname, 'fixtures');
const read = (name) => readFileSync(join(FOLDER, name), 'utf8');
const stemsOf = (ending, folder = '') =>
  readdirSync(join(FOLDER, folder))
    .filter((name) => name.endsWith(ending))
    .map((name) => folder + name.slice(0, -ending.length));
/** A scene stores a start, so its motion may become more exact: by this much, in the scene's own units. */
const SCENE_TOLERANCE = 1e-7;

it('has a replay of every game that is played', () => {
  for (const { game } of models.filter(({ bot }) => bot))
    expect(stemsOf('.replay.json')).toContain(`${game.id}.classic`);
});

it.each(stemsOf('.replay.json'))('%s: the replay verifies, and the level and links hold the same', (stem) => {
  const { model, recording } = readDocument(read(`${stem}.replay.json`), models);
  expect(verify(model.game, recording)).toEqual({ result: JSON.parse(read(`${stem}.replay.json`)).result });
  const others = [read(`${stem}.level.json`), ...read(`${stem}.links.txt`).trim().split('\n')].map((text) =>
    readDocument(text, models),
  );
  expect(others.map(levelOf)).toEqual(Array(4).fill(recording.level));
  expect(others.map(recordingOf)).toEqual([undefined, undefined, recording, recording]);
});

it('has a run of random input on every shipped level (npm run fixtures adds the missing ones)', () => {
  expect(stemsOf('.replay.json', 'random/')).toEqual(
    expect.arrayContaining(catalog.map(({ id }) => `random/${id.replace('/', '.')}`)),
  );
});

it.each(stemsOf('.replay.json', 'random/'))('%s: the run verifies, and no default has changed', (stem) => {
  const text = read(`${stem}.replay.json`);
  const { model, recording } = readDocument(text, models);
  expect(verify(model.game, recording)).toEqual({ result: JSON.parse(text).result });
  const { level } = readDocument(read(`${stem}.source.json`), models);
  const isGenerated = findEntry(stem.slice('random/'.length).replace('.', '/'))?.shipped.generate;
  if (!isGenerated) expect({ ...level, seed: recording.level.seed }).toEqual(recording.level);
});

it.each(stemsOf('.scene.json'))('%s: the scene moves as it did, within the tolerance', (stem) => {
  const motion = (csv) =>
    csv
      .trim()
      .split('\n')
      .slice(1)
      .map((line) => line.split(',').slice(0, 6));
  const expected = motion(read(`${stem}.csv`));
  const { model, level } = readDocument(read(`${stem}.scene.json`), models);
  const chunks = [...csvChunks(model, level, { until: Number(expected.at(-1)[0]) })];
  const rows = motion(chunks.map(({ text }) => text).join(''));
  expect(rows.map((row) => row.slice(0, 2))).toEqual(expected.map((row) => row.slice(0, 2)));
  const misses = rows.flatMap((row, i) => row.slice(2).map((cell, k) => Math.abs(cell - expected[i][k + 2])));
  expect(Math.max(...misses)).toBeLessThan(SCENE_TOLERANCE);
});

it('imports the backup whole', async () => {
  const saves = new Saves('fixture');
  await saves.ready;
  expect(await importBackup(saves, new Blob([read('backup.json')]), models)).toEqual({
    fates: {
      'best-runs': { added: 2 },
      records: { added: 2 },
      settings: { added: 2 },
      progress: { added: 1 },
      'my-levels': { added: 1 },
      measurements: { added: 1 },
    },
    setAside: 0,
  });
  const { model, recording } = openRecording(await saves.records.bestRun('sample/level+hard'), models);
  expect(verify(model.game, recording).mismatch).toBeUndefined();
  expect(saves.records.all.value.get('sample/level+hard').unassisted).toMatchObject({
    score: recording.result.score,
    stars: 2,
  });
  expect(saves.records.streak(['sample/endless'], Date.UTC(2027, 0, 3))).toBe(1);
  expect([saves.settings.all.value.musicVolume, saves.lastPlayed.value]).toEqual([0.25, 'sample/level']);
  expect(openRecording((await saves.progress.load('sample/level')).recording, models).recording).toEqual(
    recording,
  );
  expect(openJson((await saves.myLevels.open('mine')).json, models).level).toEqual(recording.level);
  expect((await saves.measurements.open('periods')).json).toEqual([[1, 2.5]]);
});

it.each(['release-1/backup.json', 'release-2/backup.json'])('imports every entry of %s', async (name) => {
  const saves = new Saves(name);
  await saves.ready;
  expect((await importBackup(saves, new Blob([read(name)]), models)).setAside).toBe(0);
  expect(JSON.parse(await exportBackup(saves)).entries).toMatchObject(JSON.parse(read(name)).entries);
});
