import 'fake-indexeddb/auto';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { fakeLocalStorage, playOn, Tab } from '../../../test/tab.ts';
import { loadLevel } from '../../core/catalog.ts';
import { writeFragment } from '../../documents/links.ts';
import { findEntry } from '../../games/models.ts';
import { exportBackup } from '../../platform/storage/backup.ts';
import { Run } from '../../timeline/run.ts';
import { solve } from '../../timeline/solve.ts';
import { notableBests } from '../bests.ts';
import { comparisons, runLabels, watchedLabels } from './labels.ts';

const DAY_MS = 86_400_000;
const [FIRST, PANIC] = ['first-pop', 'panic'].map((slug) => findEntry(`bubble-trouble/${slug}`));
const NEXT_ID = `bubble-trouble/${FIRST.world.levels[1].slug}`;
const { game, bot } = FIRST.model;
const fire = () => ({ fire: 1 });

let profiles = 0;
let tab: Tab;
beforeEach(() => {
  vi.stubGlobal('localStorage', fakeLocalStorage());
  tab = new Tab(`visit ${profiles++}`);
});
afterEach(() => {
  vi.restoreAllMocks();
});

async function finish(player = bot(tab.visit.run.value.level)) {
  playOn(tab.visit, 50_000, player);
  await tab.settled();
  return tab.visit.recording.result;
}

const bestsShown = () =>
  notableBests(tab.visit.bests.value).map(({ label, recording }) => [label, recording.result.score]);

function played(level, ticks, player = fire) {
  const run = new Run(game, level);
  while (run.tick < ticks) run.advance(player(run.state));
  return run.recording();
}

/** As release 1 stored it. */
const ofRelease1 = ({ maker, slowestSpeed, ...recording }) => recording;
const store = (table, key, value) =>
  tab.saves.database.transact((transaction) => transaction.put({ table, key, format: 1, value }));

describe('Continue', () => {
  it('leads on after a win, with two players, whatever Back and reload then show', async () => {
    await tab.play(`${FIRST.id}?options=coop`);
    await finish();
    await tab.reload();
    expect(tab.visit.phase.value).toBe('won');
    await tab.play(tab.visit.neighbour(1).path);
    await tab.back();
    expect(tab.saves.lastPlayed.value).toContain(`${NEXT_ID}?options=coop`);
  });

  it('brings back a race from a link, in another tab', async () => {
    const recording = played(loadLevel(PANIC, 3), 400);
    await tab.go(writeFragment({ kind: 'replay', recording }));
    tab.visit.race();
    playOn(tab.visit, 50);
    await tab.go('#/');
    await tab.settled();
    const other = new Tab(tab.profile);
    await other.saves.ready;
    const visit = await other.play(other.saves.lastPlayed.value);
    expect([visit.phase.value, visit.run.value.tick]).toEqual(['paused', 50]);
    expect(visit.activity.value.rival.recording).toEqual(recording);
  });
});

it('resuming a run that another tab has since played on loses neither', async () => {
  const first = await tab.play(FIRST.id);
  playOn(first, 20);
  first.pause();
  await tab.settled();
  const other = new Tab(tab.profile);
  const offered = await other.play(FIRST.id);
  playOn(first, 20);
  await tab.go('#/');
  await tab.settled();
  offered.proceed();
  const saved = await other.saves.progress.startingWith('');
  expect(saved.map(([, { recording }]) => recording.result.ticks).sort()).toEqual([20, 40]);
});

it('a win from a link counts on the map and leads on, unless the level was changed', async () => {
  await tab.go(writeFragment({ kind: 'level', level: { ...loadLevel(FIRST), pointsPerHit: 1000 } }));
  await finish();
  expect([runLabels(tab.visit), tab.visit.neighbour(1)]).toEqual([['Changed copy of First Pop'], undefined]);
  expect(tab.saves.records.all.value.size).toBe(0);
  await tab.go(writeFragment({ kind: 'level', level: { ...loadLevel(FIRST), name: 'Primeiro' } }));
  await finish();
  expect(tab.saves.records.all.value.get(FIRST.id).unassisted.won).toBe(true);
  expect(tab.visit.neighbour(1).entry.id).toBe(NEXT_ID);
});

it('taking over leaves the checked run as it was, and makes an assisted run of the player’s', async () => {
  const recording = solve(game, loadLevel(FIRST), bot).recording();
  const visit = await tab.go(writeFragment({ kind: 'replay', recording }));
  visit.watching.value.run.seek(10);
  visit.takeOver();
  expect((await finish(() => ({}))).outcome).toBe('lost');
  visit.watchOwn();
  expect(watchedLabels(visit, visit.watching.value)).toEqual(['Your run', 'Assisted']);
  visit.watch('friend', visit.activity.value.rival);
  await tab.settled();
  expect(visit.watching.value.recording).toEqual(recording);
});

it('an assisted run is no new best, and an endless run that is given up is booked', async () => {
  const visit = await tab.play(`${PANIC.id}?seed=1`);
  playOn(visit, 2000, bot(visit.run.value.level));
  const { score } = visit.recording.result;
  for (const botTicks of [0, 900]) {
    visit.retry();
    visit.rewound();
    playOn(visit, botTicks, bot(visit.run.value.level));
    await finish(() => ({}));
  }
  expect(visit.recording.result.score).toBeGreaterThan(0);
  expect(comparisons(visit)).toEqual([`Best ${score.toLocaleString('en')}`]);
});

it('when a shipped level changes, its stars stay and its best is shown as an earlier version’s', async () => {
  await tab.play(FIRST.id);
  const { score } = await finish();
  const { stars } = tab.saves.records.all.value.get(FIRST.id).unassisted;
  const rebalanced = { ...FIRST.shipped.source, pointsPerHit: 1 };
  vi.spyOn(FIRST.shipped, 'source', 'get').mockReturnValue(rebalanced);
  await tab.play(FIRST.id);
  const lower = (await finish()).score;
  expect(lower).toBeLessThan(score);
  expect(bestsShown()).toEqual([
    ['Best', lower],
    ['Best on an earlier version', score],
  ]);
  expect(tab.saves.records.all.value.get(FIRST.id).unassisted.stars).toBe(stars);
});

it.each([
  [
    'comes out otherwise',
    (recording) => ({ ...recording, result: { ...recording.result, hash: 'another' } }),
  ],
  ['is under other rules', (recording) => ({ ...recording, rulesVersion: 77 })],
  ['is damaged', (recording) => ({ ...recording, seed: 'garbled' })],
])('a saved run that %s is set aside, and stays in backups', async (_name, spoil) => {
  const recording = spoil(played(loadLevel(FIRST), 30));
  await store('progress', FIRST.id, { recording, updated: 1 });
  const visit = await tab.play(FIRST.id);
  expect(visit.run.value.tick).toBe(0);
  await finish();
  const { entries } = JSON.parse(await exportBackup(tab.saves));
  expect(entries.find(({ table }) => table === 'set-aside').value.value.recording).toEqual(recording);
});

it('a daily left at midnight can be finished for its own day, and the next try is today’s', async () => {
  const now = vi.spyOn(Date, 'now').mockReturnValue(Date.UTC(2027, 0, 4, 23, 59));
  playOn(await tab.play(`${PANIC.id}?daily`), 100, fire);
  now.mockReturnValue(Date.UTC(2027, 0, 5, 0, 1));
  const visit = await tab.reload();
  await finish(fire);
  visit.retry();
  await tab.settled();
  await finish(fire);
  expect([...tab.saves.records.all.value.keys()]).toEqual([
    `${PANIC.id}@2027-01-04`,
    `${PANIC.id}@2027-01-05`,
  ]);
  expect(tab.saves.records.streak([PANIC.id])).toBe(2);
});

it('a large run comes back from a snapshot made shortly before its end', async () => {
  const visit = await tab.play('space-junk/kessler?seed=1');
  playOn(visit, 40);
  visit.save();
  await tab.settled();
  await vi.waitFor(async () => expect((await tab.saves.database.all('snapshots'))[0].value.tick).toBe(40));
  for (let i = 0; i < 5; i++) visit.run.value.advance({});
  const { result } = visit.recording;
  const step = vi.spyOn(visit.model.game, 'step');
  expect((await tab.reload()).recording.result).toEqual(result);
  expect(step).toHaveBeenCalledTimes(5);
});

describe('what release 1 stored', () => {
  const day = Math.floor(Date.now() / DAY_MS) - 3;
  const changed = { ...loadLevel(FIRST), seconds: 99 };

  it.each([
    // Its two players share their lives, which those of the shipped level do not.
    [FIRST.id, { ...loadLevel(FIRST), players: 2 }, () => tab.play(FIRST.id), ['Changed copy of First Pop']],
    [PANIC.id, loadLevel(PANIC, 77), () => tab.play(PANIC.id), []],
    [
      `${PANIC.id}@daily`,
      loadLevel(PANIC, day),
      () => tab.play(`${PANIC.id}?daily=&seed=${day}`),
      [
        `Daily challenge · ${new Date(day * DAY_MS).toLocaleDateString('en', { day: 'numeric', month: 'long', timeZone: 'UTC' })}`,
      ],
    ],
    [
      'custom/0123',
      changed,
      () => tab.go(writeFragment({ kind: 'level', level: changed })),
      ['Changed copy of First Pop'],
    ],
  ])('the run in progress under %s is offered, and goes on', async (key, level, open, labels) => {
    const recording = played(level, 30);
    await store('progress', key, { recording: ofRelease1(recording), updated: 1 });
    const visit = await open();
    expect([visit.offered.value, visit.recording, runLabels(visit)]).toEqual([true, recording, labels]);
    playOn(visit, 5);
    expect((await tab.reload()).run.value.tick).toBe(35);
    expect(await tab.saves.progress.startingWith('')).toHaveLength(1);
  });

  it('best runs are filed by version, and Best is the run that plays', async () => {
    const [current, older] = [loadLevel(FIRST), changed].map((level) => solve(game, level, bot).recording());
    await store('records', FIRST.id, { unassisted: { won: true, score: 99_999, stars: 3, feats: [] } });
    await store('best-runs', FIRST.id, ofRelease1(current));
    await store('best-runs', `${FIRST.id}#assisted`, ofRelease1({ ...older, assisted: true }));
    for (const open of [() => tab.play(FIRST.id), () => tab.reload()]) {
      await open();
      expect(bestsShown()).toEqual([
        ['Best', current.result.score],
        ['Assisted best on an earlier version', older.result.score],
      ]);
    }
  });
});

describe('an option chosen before storage has answered', () => {
  const chosen = () => tab.visit.activity.value.options;

  it('outlasts a reload', async () => {
    await tab.play(FIRST.id);
    tab.visit.chooseOptions(['coop']);
    await tab.reload();
    expect(chosen()).toEqual(['coop']);
  });

  it('holds for a run that is started at once', async () => {
    await tab.play(FIRST.id);
    tab.visit.chooseOptions(['coop']);
    playOn(tab.visit, 5);
    await tab.settled();
    expect([chosen(), tab.visit.run.value.tick]).toEqual([['coop'], 5]);
  });
});
