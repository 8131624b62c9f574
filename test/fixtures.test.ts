// These samples are what users have stored. If one fails, mend the code: never the sample.
import 'fake-indexeddb/auto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { levelOf, openJson, openRecording, recordingOf } from '../src/documents/document.ts';
import { readDocument } from '../src/documents/files.ts';
import { csvChunks } from '../src/export/csv.ts';
import { models } from '../src/games/models.ts';
import { importBackup } from '../src/platform/storage/backup.ts';
import { Saves } from '../src/platform/storage/saves.ts';
import { verify } from '../src/timeline/verify.ts';

const FOLDER = join(import.meta.dirname, 'fixtures');
const read = (name) => readFileSync(join(FOLDER, name), 'utf8');
const stemsOf = (ending) =>
  readdirSync(FOLDER)
    .filter((name) => name.endsWith(ending))
    .map((name) => name.slice(0, -ending.length));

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

it.each(stemsOf('.scene.json'))('%s: the scene moves exactly as it did', (stem) => {
  const motion = (csv) =>
    csv
      .trim()
      .split('\n')
      .map((line) => line.split(',').slice(0, 6));
  const expected = motion(read(`${stem}.csv`));
  const { model, level } = readDocument(read(`${stem}.scene.json`), models);
  const chunks = [...csvChunks(model, level, { until: Number(expected.at(-1)[0]) })];
  expect(motion(chunks.map(({ text }) => text).join(''))).toEqual(expected);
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
