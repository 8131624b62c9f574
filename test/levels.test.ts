import { existsSync } from 'node:fs';
import { expect, it } from 'vitest';
import { loadLevel } from '../src/core/catalog.ts';
import { readDocument, writeDocument } from '../src/documents/files.ts';
import { catalog, models } from '../src/games/models.ts';
import { hasGoal } from '../tools/choose-levels.ts';
import { faultsOfReplays, replayFolder } from '../tools/shipped-replays.ts';

const named = (entries) => entries.map((entry) => [entry.id, entry]);

it('gives every level an id of its own', () => {
  const ids = catalog.map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
  expect(ids.filter((id) => !/^[a-z-]+\/[a-z0-9-]+$/.test(id))).toEqual([]);
});

it.each(named(catalog))('%s passes through a file unchanged', (_id, entry) => {
  const level = loadLevel(entry);
  const opened = readDocument(writeDocument({ kind: 'level', level }), models);
  expect(opened.level).toEqual(JSON.parse(JSON.stringify(level)));
});

it.each(named(catalog.filter(hasGoal).filter(({ model }) => existsSync(replayFolder(model)))))(
  '%s is won, and each star earned, by replays that verify',
  (id, entry) => {
    expect(faultsOfReplays(entry), `Run: npm run replays -- ${id}`).toEqual([]);
  },
);
