import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { Run } from '../../src/timeline/run.ts';
import { solve } from '../../src/timeline/solve.ts';
import { askForSeat, LivePlayer, openSocket } from '../../tools/live-player.ts';
import { startServer } from '../../tools/test-server.ts';
import { builtPackage } from '../built-package.ts';

const { cli, write } = builtPackage();
const until = (isTrue) => vi.waitUntil(isTrue, { timeout: 40_000, interval: 20 });
let server: Awaited<ReturnType<typeof startServer>>;
vi.setConfig({ testTimeout: 90_000 });

beforeAll(async () => {
  write('dist/site/index.html', 'home');
  server = await startServer({ cli, words: ['--limit', 'roomsPerAddress=4'] });
}, 60_000);
afterAll(async () => {
  expect(await server.stop()).toBe(0);
  expect(server.log()).not.toMatch(/fault|Secret Name/);
});

async function roomOn(level, guests = 1) {
  const host = await LivePlayer.enter(server.url, { level });
  const all = [host];
  while (all.length <= guests)
    all.push(await LivePlayer.enter(server.url, { code: host.code.toLowerCase() }));
  for (const player of all) player.send({ type: 'ready', ready: true });
  await until(() => all.every(({ client }) => client.play && client.clock.isSet));
  return all;
}

test.concurrent('a co-op run goes on the board of teams, while another page sends garbage', async () => {
  const pair = await roomOn('bubble-trouble/first-pop');
  const { model, level } = pair[0].client.play.setup;
  pair[0].send({ type: 'name', name: 'Secret Name' });
  for (const player of pair) {
    const bot = model.bot(level);
    // The board would know the bot's own run.
    player.hands = ({ rollback: { present } }) =>
      present.tick < 40 ? { move: 1, move2: -1 } : bot(present.state);
  }
  const frames = [
    [],
    [13],
    [13, 0xdb, 255, 255, 255, 255],
    [13, 0, 0xdd, 255, 255, 255, 255],
    [17, 0],
    // Lists within lists, each of which claims 33 million items.
    [13, 0, ...Array(3).fill([0xdd, 1, 255, 0, 0]).flat()],
    Array(100_000).fill(17),
  ];
  for (const bytes of [...frames, ...fc.sample(fc.uint8Array(), 8).map((rest) => [17, 0, ...rest])]) {
    const socket = await openSocket(server.url, { code: pair[0].code }, 'the key of a third page');
    socket.onMessage('*', () => {});
    socket.connection.send(Uint8Array.from(bytes));
    await new Promise((resolve) => socket.onLeave(resolve));
  }
  if (process.platform === 'linux') {
    const [, peakKb] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.process.pid}/status`, 'utf8'));
    expect(Number(peakKb)).toBeLessThan(700_000);
  }
  await until(() => pair.every(({ client }) => client.ticket && client.play.isCaughtUp));
  const post = async (path, body, token) => {
    const headers = {
      'Content-Type': 'application/json',
      ...(token && { Authorization: `Bearer ${token}` }),
    };
    return (
      await fetch(`${server.url}api/${path}`, { method: 'POST', headers, body: JSON.stringify(body) })
    ).json();
  };
  for (const { client } of pair) {
    const recording = client.play.rollback.recording();
    expect(recording.result).toEqual({ ...client.lobby.last.run, outcome: 'won' });
    const replay = { format: 1, game: 'bubble-trouble', ...recording };
    const { token } = await post('players', {});
    const reply = await post(
      'runs',
      { level: 'bubble-trouble/first-pop', replay, ticket: client.ticket.ticket },
      token,
    );
    expect(reply).toMatchObject({ rank: 1, board: { league: 'teams', options: ['coop'] } });
  }
});

test.concurrent('the server runs a racer’s win again, and a forged one counts for nothing', async () => {
  const [honest, forger, slow] = await roomOn('toshi-bird/first-flight', 2);
  const { play } = honest.client;
  const win = solve(play.setup.model.game, play.setup.level, play.setup.model.bot).recording();
  await until(() => [honest, forger, slow].every(({ client }) => client.nowMs > play.start.startsAt + 1000));
  forger.client.play.handIn({ ...win, inputs: [] });
  const cutShort = Run.from(play.setup.model.game, win);
  cutShort.seek(win.result.ticks - 1);
  slow.client.play.handIn(cutShort.recording());
  play.handIn(win);
  await until(() => play.standings.placings[0].ms && play.standings.placings[1].score);
  honest.send({ type: 'stop' });
  await until(() => honest.client.lobby.last);
  expect(honest.client.lobby.last.placings.map(({ score }) => score)).toEqual([
    win.result.score,
    cutShort.status.score,
    0,
  ]);
});

test('a wrong code, a level that rooms lack, another origin and too many rooms are refused', async () => {
  const errorOf = async (wish) => (await (await askForSeat(server.url, wish)).json()).error;
  expect(await errorOf({ code: 'BCDFG' })).toBe('unknown-code');
  expect(await errorOf({ level: 'toshi-bird/endless' })).toBe('wrong-level');
  expect(await errorOf({ level: 'bubble-trouble/duel', kind: 'class' })).toBe('wrong-level');
  const { room, sessionId } = await (await askForSeat(server.url, { level: 'bubble-trouble/duel' })).json();
  const upgradeFrom = async (origin) => {
    const headers = {
      origin,
      connection: 'Upgrade',
      upgrade: 'websocket',
      'sec-websocket-version': 13,
      'sec-websocket-key': `${'A'.repeat(22)}==`,
    };
    const asked = request(`${server.url}api/live/${room.processId}/${room.roomId}?sessionId=${sessionId}`, {
      headers,
    });
    const [{ statusCode }, socket] = await once(asked.end(), 'upgrade');
    socket.destroy();
    return statusCode;
  };
  await expect(upgradeFrom('https://elsewhere.example')).rejects.toThrow();
  expect(await upgradeFrom(new URL(server.url).origin)).toBe(101);
  const errors = [];
  for (let room = 0; room < 4; room++) errors.push(await errorOf({ level: 'bubble-trouble/duel' }));
  expect([errors[0], errors[3]]).toEqual([undefined, 'busy']);
});
