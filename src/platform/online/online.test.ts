import 'fake-indexeddb/auto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { afterEach, expect, it, vi } from 'vitest';
import { exportBackup, importBackup } from '../storage/backup.ts';
import { Saves } from '../storage/saves.ts';
import { Client } from './client.ts';
import { Outbox } from './outbox.ts';

const STORED = {
  id: 'run',
  score: 1,
  rank: 1,
  board: { level: 'toy/one', options: [], league: 'people' },
  isBest: true,
  places: [],
};
const refusal = (status, error, headers = {}) => ({ status, headers, body: { error, message: '' } });
const run = (score) => ({ body: { level: 'toy/one', replay: { score } } });
const until = (check) => vi.waitFor(check, { timeout: 20_000, interval: 10 });

let closers = [];
let profiles = 0;
afterEach(() => {
  for (const close of closers) close();
  closers = [];
  vi.restoreAllMocks();
});

/** A server whose faults a test can script: `faults` answer the next requests, and `isDown` drops them. */
async function world() {
  const state = { faults: [], isDown: false, requests: [], accepted: [], players: 0 };
  const server = createServer(async (request, response) => {
    if (state.isDown) return request.socket.destroy();
    const body = request.method === 'POST' ? await json(request) : undefined;
    const token = request.headers.authorization?.replace('Bearer ', '');
    state.requests.push({ url: request.url, token, time: Date.now() });
    let answer = state.faults.shift();
    if (!answer && request.url.endsWith('/players')) {
      const id = `p${++state.players}`;
      answer = { status: 201, body: { id, name: id, listed: false, token: `secret-${id}` } };
    } else if (!answer && body) {
      state.accepted.push([token, body.replay.score]);
      answer = { status: 201, body: STORED };
    }
    answer ??= { status: 200, body: { entries: [], total: 0 } };
    response.writeHead(answer.status, answer.headers).end(answer.text ?? JSON.stringify(answer.body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  closers.push(() => server.close().closeAllConnections());
  const profile = `online-${++profiles}`;
  const openTab = async (name = profile) => {
    const saves = new Saves(name);
    await saves.ready;
    const client = new Client(saves.players, `http://127.0.0.1:${server.address().port}/arcade/`);
    const outbox = new Outbox(client, saves.letters);
    closers.push(() => outbox.close());
    return { saves, client, outbox };
  };
  return { state, openTab };
}

it('makes one player for a double press, and two tabs settle on the same one', async () => {
  const { state, openTab } = await world();
  const [first, second] = [await openTab(), await openTab()];
  const made = await Promise.all([first, first, second].map(({ client }) => client.ensurePlayer()));
  expect(state.players).toBe(2);
  expect(new Set(made.map(({ id }) => id)).size).toBe(1);
  expect((await openTab()).saves.players.all.value).toEqual([made[0]]);
  expect(state.requests[0].url).toBe('/arcade/api/players');
});

it('sends each run from an outage once, though several tabs come back at the same moment', async () => {
  const { state, openTab } = await world();
  const first = await openTab();
  const player = await first.client.ensurePlayer();
  state.isDown = true;
  const scores = [1, 2, 3, 4, 5, 6];
  for (const score of [...scores, 1])
    expect(await first.outbox.post(player, 'sendRun', run(score))).toEqual({ state: 'waiting' });
  first.outbox.close();
  await first.outbox.flush();
  const tabs = [await openTab(), await openTab(), await openTab()];
  state.isDown = false;
  await Promise.all(tabs.map(({ outbox }) => outbox.retry()));
  expect(state.accepted.map(([, score]) => score).sort()).toEqual(scores);
  expect(await first.saves.letters.startingWith('')).toEqual([]);
});

it.each([
  [429, 'too-many-requests'],
  [503, 'busy'],
])('tries again by itself after a %i, and no sooner than it was asked to', async (status, error) => {
  const { state, openTab } = await world();
  const { client, outbox } = await openTab();
  const player = await client.ensurePlayer();
  vi.spyOn(Math, 'random').mockReturnValue(0);
  state.faults.push(refusal(status, error, { 'Retry-After': '1.2' }));
  await outbox.post(player, 'sendRun', run(7));
  await until(() =>
    expect([...outbox.deliveries.value.values()]).toEqual([{ state: 'delivered', reply: STORED }]),
  );
  const [refused, taken] = state.requests.slice(-2);
  expect(taken.time - refused.time).toBeGreaterThanOrEqual(1200);
});

it('keeps a run that a Wi-Fi login page answered, and drops one that the server refused', async () => {
  const { state, openTab } = await world();
  const { client, outbox } = await openTab();
  const player = await client.ensurePlayer();
  state.faults.push(refusal(409, 'copied-run'), { status: 200, text: '<h1>Log in to the Wi-Fi</h1>' });
  expect(await outbox.post(player, 'sendRun', run(1))).toMatchObject({ error: { code: 'copied-run' } });
  expect(await outbox.post(player, 'sendRun', run(2))).toEqual({ state: 'waiting' });
  await outbox.retry();
  expect(state.accepted).toEqual([[player.token, 2]]);
});

it('takes up a run whose tab closed while sending it, once the lease is over', async () => {
  const { state, openTab } = await world();
  const [closed, open] = [await openTab(), await openTab()];
  const player = await closed.client.ensurePlayer();
  const send = vi.spyOn(closed.client, 'send').mockReturnValue(new Promise(() => {}));
  void closed.outbox.post(player, 'sendRun', run(1));
  await until(() => expect([send.mock.calls.length, open.client.player.value]).toEqual([1, player]));
  await open.outbox.retry();
  expect(state.accepted).toEqual([]);
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 30_000);
  await open.outbox.flush();
  expect(state.accepted).toHaveLength(1);
});

it('sends a waiting run as whoever played it, on a device that people share', async () => {
  const { state, openTab } = await world();
  const { client, outbox } = await openTab();
  const ada = await client.ensurePlayer();
  state.faults.push(refusal(503, 'unavailable', { 'Retry-After': '30' }));
  await outbox.post(ada, 'sendRun', run(1));
  await client.players.choose(undefined);
  const ben = await client.ensurePlayer();
  await outbox.post(ben, 'sendRun', run(2));
  await outbox.retry();
  expect(state.accepted).toEqual([
    [ben.token, 2],
    [ada.token, 1],
  ]);
});

it('keeps the secret and the runs of a player whom the server has forgotten, and goes on without them', async () => {
  const { state, openTab } = await world();
  const { client, outbox } = await openTab();
  const old = await client.ensurePlayer();
  state.faults.push(refusal(401, 'unknown-player'));
  await outbox.post(old, 'sendRun', run(1));
  expect(client.player.value).toBeUndefined();
  await client.callAsPlayer('sendRun', run(2));
  await outbox.retry();
  expect(state.accepted).toEqual([['secret-p2', 2]]);
  expect(client.players.all.value[0]).toEqual({ ...old, forgotten: true });
  expect(outbox.waitingFor(old)).toHaveLength(1);
  state.faults.push(refusal(401, 'unknown-player'));
  expect(await client.call('board', { level: 'toy/one' })).toEqual({ entries: [], total: 0 });
});

it('carries a player in a backup, without replacing whoever is playing here', async () => {
  const { openTab } = await world();
  const [home, school, empty] = await Promise.all(['home', 'school', 'empty'].map(openTab));
  const [ada, ben] = [await home.client.ensurePlayer(), await school.client.ensurePlayer()];
  const backup = new Blob([await exportBackup(home.saves)]);
  for (const { saves } of [school, empty, school]) await importBackup(saves, backup, []);
  expect(empty.client.player.value).toEqual(ada);
  expect(school.client.player.value).toEqual(ben);
  expect(school.saves.players.all.value).toEqual([ben, ada]);
});

it('reads the sample of a backup with a player and a waiting run', async () => {
  const { state, openTab } = await world();
  const { saves, client, outbox } = await openTab();
  const report = await importBackup(saves, new Blob([readFileSync('test/fixtures/backup-online.json')]), []);
  expect(report).toEqual({ fates: { players: { added: 1 }, outbox: { added: 1 } }, setAside: 0 });
  expect(client.player.value).toMatchObject({ name: 'Amber Comet 42', groups: [{ myName: 'Ada' }] });
  await outbox.retry();
  expect(state.accepted.map(([token]) => token)).toEqual(['sample-secret']);
});
