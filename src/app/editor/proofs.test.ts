import 'fake-indexeddb/auto';
import { afterEach, expect, test, vi } from 'vitest';
import { toy, toyLevel } from '../../../test/toy-game.ts';
import { Saves } from '../../platform/storage/saves.ts';
import { solve } from '../../timeline/solve.ts';
import { Proofs } from './proofs.ts';

let profiles = 0;
async function open() {
  const saves = new Saves(`profile ${profiles++}`);
  await saves.ready;
  return { saves, proofs: new Proofs(saves, [toy]) };
}

const level = toyLevel({ finish: 2 });
const botsWin = (played) => solve(toy.game, played, () => () => ({ push: 1 })).recording();
const win = (played, more = {}) => ({ ...botsWin(played), maker: { kind: 'player' }, ...more });

afterEach(() => {
  vi.useRealTimers();
});

test('every copy of a level has its proof, whatever the others become', async () => {
  const { proofs } = await open();
  const [copy, changed] = [{ ...level, name: 'Copy' }, toyLevel({ finish: 3 })];
  await proofs.keep(toy, win(level));
  expect(await proofs.find(toy, changed)).toBeUndefined();
  await proofs.keep(toy, win(changed));
  expect(await proofs.find(toy, copy)).toEqual({ ...win(level), level: copy });
  expect(await proofs.find(toy, changed)).toEqual(win(changed));
  expect(await proofs.find(toy, { ...level, seed: 2 })).toBeUndefined();
});

test('the bot’s win is kept as the bot’s, and no win replaces a better one', async () => {
  const { proofs } = await open();
  const [bots, helped, own] = [botsWin(level), win(level, { assisted: true }), win(level)];
  const lost = { ...own, result: { ...own.result, outcome: 'lost' } };
  for (const [run, kept] of [
    [lost],
    [bots, bots],
    [helped, helped],
    [bots, helped],
    [own, own],
    [helped, own],
    [lost, own],
  ]) {
    await proofs.keep(toy, run);
    expect(await proofs.find(toy, level)).toEqual(kept);
  }
});

test('a proof that release 1 stored beside a draft is found, also for its copies', async () => {
  const { saves, proofs } = await open();
  const { maker: _maker, slowestSpeed: _speed, ...old } = win(level);
  await saves.progress.save('proof/1x9k3~b7', old);
  expect(await proofs.find(toy, { ...level, name: 'Copy' })).toMatchObject({
    inputs: old.inputs,
    maker: { kind: 'player' },
  });
  expect(await proofs.find(toy, level)).toEqual(win(level));
});

test('a proof is dropped only once it is old and no level of mine can need it', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const { saves, proofs } = await open();
  const [abandoned, fresh] = [toyLevel({ finish: 3 }), toyLevel({ finish: 4 })];
  const proven = () =>
    Promise.all([level, abandoned].map(async (each) => Boolean(await proofs.find(toy, each))));
  const id = await saves.myLevels.create({ ...level, finish: 'half typed' });
  for (const each of [level, abandoned]) await proofs.keep(toy, win(each));
  vi.setSystemTime(Date.now() + 31 * 86_400_000);
  await proofs.keep(toy, win(fresh));
  expect(await proven()).toEqual([true, true]);
  await saves.myLevels.save(id, level);
  await proofs.keep(toy, win(fresh));
  expect(await proven()).toEqual([true, false]);
});
