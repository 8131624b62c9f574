import 'fake-indexeddb/auto';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { toy, toyRun } from '../../../test/toy-game.ts';
import { writeBackup } from '../../documents/backup.ts';
import { exportBackup, importBackup } from './backup.ts';
import { dailyKey, recordKey } from './records.ts';
import { Saves } from './saves.ts';

const DAY_MS = 86_400_000;
const KEY = 'toy/a';
let profiles = 0;
const newProfile = () => `profile ${profiles++}`;

async function tab(profile = newProfile()) {
  const saves = new Saves(profile);
  await saves.ready;
  return saves;
}

async function twoTabs() {
  const profile = newProfile();
  return [await tab(profile), await tab(profile), () => tab(profile)];
}

const sample = toyRun(20).recording();
const run = (score, outcome = 'won', more = {}) => ({
  ...sample,
  result: { ...sample.result, score, outcome },
  ...more,
});
const best = (saves, key = KEY) => saves.records.all.value.get(key)?.unassisted;
const backupOf = async (saves) => new Blob([await exportBackup(saves)]);
const restore = (saves, file) => importBackup(saves, file, [toy]);
const put = (saves, entry) => saves.database.transact((transaction) => transaction.put(entry));

async function draftsOf({ myLevels }) {
  await myLevels.table.load();
  return myLevels.list.value.map(({ json }) => json).sort();
}

const fillDisk = () =>
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('No room', 'QuotaExceededError');
  });

afterEach(() => {
  vi.restoreAllMocks();
});

describe('records', () => {
  it('only rise, and keep assisted runs and options apart', async () => {
    const [saves, , reload] = await twoTabs();
    expect(await saves.records.add(KEY, run(5), { stars: 2, feats: [true, true, false] })).toEqual({
      isBestRun: true,
      hadBestRun: false,
    });
    expect(await saves.records.add(KEY, run(3), { stars: 2, feats: [true, false, true] })).toMatchObject({
      isBestRun: false,
      hadBestRun: true,
    });
    await saves.records.add(KEY, run(4, 'lost'), { stars: 0 });
    await saves.records.add(KEY, run(99, 'won', { assisted: true }), { stars: 1 });
    await saves.records.add(recordKey(KEY, ['real', 'hard']), run(1), { stars: 1 });
    const later = await reload();
    expect(best(later)).toEqual({ won: true, score: 5, stars: 3, feats: [true, true, true] });
    expect(best(later, 'toy/a+hard+real').score).toBe(1);
    expect(await later.records.bestRun(KEY)).toEqual(run(5));
    expect((await later.records.bestRun(KEY, { assisted: true })).result.score).toBe(99);
  });

  it('count a streak of UTC days, which today has not broken yet', async () => {
    const saves = await tab();
    const now = Date.UTC(2027, 2, 1, 23, 59);
    for (const daysAgo of [1, 2, 4])
      await saves.records.add(dailyKey(KEY, now - daysAgo * DAY_MS), run(1), { stars: 0 });
    expect([saves.records.streak([KEY], now), saves.records.streak([KEY], now + 60_000)]).toEqual([2, 0]);
    await saves.records.add(dailyKey('toy/b', now), run(1), { stars: 0 });
    expect(saves.records.streak([KEY, 'toy/b'], now)).toBe(3);
  });
});

it('shows a setting at once, and never an older value while writes finish', async () => {
  const saves = await tab();
  const writes = [1, 2, 3].map((volume) => saves.settings.set('volume', volume));
  const seen = new Set();
  saves.settings.all.subscribe(({ volume }) => seen.add(volume));
  await Promise.all(writes);
  expect([...seen]).toEqual([3]);
});

it('keeps the run in progress, with a snapshot only for the same build and key', async () => {
  const [{ progress }, other] = await twoTabs();
  await progress.save(KEY, sample, { snapshot: { build: 'one', tick: 20, state: Float64Array.of(7) } });
  expect((await other.progress.snapshot(KEY, 'one')).state[0]).toBe(7);
  expect(await other.progress.snapshot(KEY, 'two')).toBeUndefined();
  await progress.save('toy/b', sample, { replaces: { key: KEY, hash: sample.result.hash } });
  expect(await other.progress.snapshot('toy/b', 'one')).toBeUndefined();
  expect(await other.progress.startingWith('toy/')).toMatchObject([['toy/b', { recording: sample }]]);
});

it('drops old visits that are over, and never a run under way or a proof', async () => {
  const { progress } = await tab();
  await progress.save('under way', sample, { visit: {} });
  await progress.save('proof', run(1));
  for (let i = 0; i < 40; i++) await progress.save(`over ${i}`, run(i), { visit: {} });
  await progress.tidy();
  const keys = (await progress.startingWith('')).map(([key]) => key);
  expect([keys.length, keys.filter((key) => !key.startsWith('over')).sort()]).toEqual([
    32,
    ['proof', 'under way'],
  ]);
});

it('sets aside a run in progress that will not open', async () => {
  const saves = await tab();
  await saves.progress.save(KEY, { ...sample, seed: 'garbled' });
  await saves.progress.setAside(KEY);
  expect(await saves.progress.load(KEY)).toBeUndefined();
  await saves.progress.save(KEY, sample);
  expect(await exportBackup(saves)).toMatch(/"set-aside".*garbled/);
});

it('undoes a delete for 30 days', async () => {
  const saves = await tab();
  const { myLevels } = saves;
  const [a, b] = [await myLevels.create('a'), await myLevels.create('b')];
  await myLevels.remove(a);
  expect(await draftsOf(saves)).toEqual(['b']);
  await myLevels.restore(a);
  expect(await draftsOf(saves)).toEqual(['a', 'b']);
  await myLevels.remove(a);
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 31 * DAY_MS);
  await myLevels.remove(b);
  expect(myLevels.deleted.value.map(({ id }) => id)).toEqual([b]);
});

describe('two tabs', () => {
  it('merge records and settings written at the same time, and see each other', async () => {
    const [a, b] = await twoTabs();
    await Promise.all([
      a.records.add(KEY, run(9), { stars: 1 }),
      b.records.add(KEY, run(2), { stars: 3 }),
      a.settings.set('music', 0),
      b.setLastPlayed(KEY),
    ]);
    for (const saves of [a, b])
      await vi.waitFor(() =>
        expect([best(saves), saves.settings.all.value.music, saves.lastPlayed.value]).toMatchObject([
          { score: 9, stars: 3 },
          0,
          KEY,
        ]),
      );
  });

  it('keep both versions of a level, however long both go on editing', async () => {
    const [a, b, reload] = await twoTabs();
    const id = await a.myLevels.create('start');
    await b.myLevels.open(id);
    await Promise.all(['a1', 'a2'].map((json) => a.myLevels.save(id, json)));
    const fork = await b.myLevels.save(id, 'b1');
    expect(fork).not.toBe(id);
    expect([
      await a.myLevels.save(id, 'a3'),
      await b.myLevels.save(id, 'b2'),
      await b.myLevels.save(fork, 'b3'),
    ]).toEqual([id, fork, fork]);
    expect(await draftsOf(await reload())).toEqual(['a3', 'b3']);
  });
});

describe('a backup', () => {
  it('carries everything, merges without lowering, and is harmless to import twice', async () => {
    const [home, school] = [await tab(), await tab()];
    await home.records.add(KEY, run(3), { stars: 3 });
    await home.settings.set('music', 0.2);
    await home.progress.save(KEY, sample, { snapshot: { build: 'one', tick: 20, state: 1 } });
    await home.measurements.save('kepler', [[1, 2]]);
    await home.myLevels.save('shared', 'home');
    await school.myLevels.save('shared', 'school');
    await school.records.add(KEY, run(8), { stars: 1 });
    for (let i = 0; i < 2; i++)
      expect(await restore(school, await backupOf(home))).toMatchObject({ setAside: 0 });
    expect(best(school)).toMatchObject({ score: 8, stars: 3 });
    expect(await school.records.bestRun(KEY)).toEqual(run(8));
    expect(school.settings.all.value.music).toBe(0.2);
    expect(await school.progress.load(KEY)).toMatchObject({ recording: sample });
    expect((await school.measurements.open('kepler')).json).toEqual([[1, 2]]);
    expect(await draftsOf(school)).toEqual(['home', 'school']);
  });

  it('sets aside a damaged run, which would have outranked the one that is here', async () => {
    const [home, school] = [await tab(), await tab()];
    await home.records.add(KEY, run(9, 'won', { inputs: 'garbled' }), { stars: 1 });
    await school.records.add(KEY, run(3), { stars: 1 });
    expect(await restore(school, await backupOf(home))).toEqual({
      fates: { records: { updated: 1 } },
      setAside: 1,
    });
    expect(await school.records.bestRun(KEY)).toEqual(run(3));
  });

  it('is stored and shown at a cost that does not multiply with its entries, and may repeat a key', async () => {
    const record = (key, score) => ({
      table: 'records',
      key,
      format: 1,
      value: { unassisted: { won: true, score, stars: 0, feats: [] } },
    });
    const importing = async (count) => {
      const saves = await tab();
      const entries = [...Array.from({ length: count }, (_, i) => record(`toy/${i}`, 9)), record('toy/0', 2)];
      const transact = vi.spyOn(saves.database, 'transact');
      const shown = vi.fn();
      saves.records.all.subscribe(shown);
      await restore(saves, new Blob([writeBackup(entries)]));
      expect([saves.records.all.value.size, best(saves, 'toy/0').score]).toEqual([count, 9]);
      expect(await saves.database.all('records')).toHaveLength(count);
      return [transact.mock.calls.length, shown.mock.calls.length];
    };
    expect(await importing(200)).toEqual(await importing(2));
  });

  it.each([
    ['{"format":1,"game":"toy"}', /not a backup/],
    ['{"format":2,"game":"all"}', /newer Orbicade/],
    ['{"format":1,"game":"all","entries":[{"table":1}]}', /entries\[0\]\.table must be text/],
  ])('refuses %s', async (text, message) => {
    await expect(restore(await tab(), new Blob([text]))).rejects.toThrow(message);
  });
});

it.each([
  { table: 'records', key: KEY, format: 1, value: { unassisted: 'garbled' } },
  {
    table: 'records',
    key: KEY,
    format: 2,
    value: { assisted: { won: true, score: 1, stars: 1, feats: [] } },
  },
])('sets aside a record that it cannot read, through writes and backups: %#', async (entry) => {
  const [first, , reload] = await twoTabs();
  await put(first, entry);
  const saves = await reload();
  expect(saves.records.all.value.size).toBe(0);
  await saves.records.add(KEY, run(4), { stars: 1 });
  const elsewhere = await tab();
  for (let i = 0; i < 2; i++) expect((await restore(elsewhere, await backupOf(saves))).setAside).toBe(1);
  const { entries } = JSON.parse(await exportBackup(elsewhere));
  expect(entries.filter(({ table }) => table === 'set-aside').map(({ value }) => value)).toEqual([entry]);
  expect(best(elsewhere).score).toBe(4);
});

it('keeps every distinct unreadable entry under one longest key, in a backup that imports again', async () => {
  const entries = Array.from({ length: 300 }, (_, value) => ({
    table: 'records',
    key: 'k'.repeat(2000),
    format: 1,
    value,
  }));
  const saves = await tab();
  await restore(saves, new Blob([JSON.stringify({ format: 1, game: 'all', entries })]));
  expect((await restore(await tab(), await backupOf(saves))).setAside).toBe(300);
});

describe('when storage fails', () => {
  it('blocked: says so, carries on in memory, and still exports', async () => {
    const open = vi.spyOn(indexedDB, 'open').mockImplementation(() => {
      throw new DOMException('Denied', 'SecurityError');
    });
    const saves = await tab();
    expect(saves.problem.value).toBe('blocked');
    await saves.records.add(KEY, run(6), { stars: 1 });
    const id = await saves.myLevels.create('first');
    expect(await saves.myLevels.save(id, 'second')).toBe(id);
    expect([best(saves).score, await draftsOf(saves)]).toEqual([6, ['second']]);
    const backup = await backupOf(saves);
    open.mockRestore();
    const elsewhere = await tab();
    await restore(elsewhere, backup);
    expect([best(elsewhere).score, await draftsOf(elsewhere)]).toEqual([6, ['second']]);
  });

  it('full: stores what waited once there is room, merged with what another tab stored', async () => {
    const [a, b, reload] = await twoTabs();
    await a.records.add(KEY, run(1), { stars: 1 });
    const full = fillDisk();
    await a.records.add(KEY, run(7), { stars: 1 });
    expect([a.problem.value, best(a).score]).toEqual(['full', 7]);
    full.mockRestore();
    await b.records.add(KEY, run(2), { stars: 3 });
    await a.settings.set('music', 1);
    await vi.waitFor(() => expect(a.problem.value).toBeUndefined());
    expect(best(await reload())).toMatchObject({ score: 7, stars: 3 });
  });
});
