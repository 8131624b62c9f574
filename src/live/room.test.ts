import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Network } from '../../tools/live-network.ts';
import { arcadeCatalog } from '../games/arcade.ts';
import { Run } from '../timeline/run.ts';
import { solve } from '../timeline/solve.ts';
import { roomCodeIn } from './code.ts';
import { LAST_CHANCE_MS, RACE_MS } from './race-round.ts';

const firstOf = (game) => arcadeCatalog.find(({ id }) => id.startsWith(game)).id;
const [COOP, RACE] = [firstOf('bubble-trouble'), firstOf('toshi-bird')];

function lobbyOf(count, level = COOP, kind = 'friends', host = {}) {
  const network = new Network(1, level, kind, host);
  const pages = Array.from({ length: count }, () => network.join());
  network.run(200);
  return { network, pages, lobby: (page = pages[0]) => page.client.lobby };
}

/** Lets checks of runs, which are promises, finish on the way. */
async function pass(network, ms) {
  for (let left = ms; left > 0; left -= 250) {
    network.run(250);
    await new Promise(setImmediate);
  }
}

function refusalOf(network, key) {
  const page = network.join({}, key);
  network.run(20);
  return page.client.refusal;
}

const winOf = ({ play: { setup } }) => solve(setup.model.game, setup.level, setup.model.bot).recording();

describe('the lobby', () => {
  test('a round starts once two or more are there and all are ready', () => {
    const { network, pages } = lobbyOf(1);
    pages[0].send({ type: 'ready', ready: true });
    network.run(1000);
    const second = network.join();
    network.run(1000);
    expect(network.room.round).toBeUndefined();
    second.send({ type: 'ready', ready: true });
    network.run(100);
    expect(second.play.ownSeats).toEqual([1]);
  });

  test('only the host picks the level, which takes back every ready mark', () => {
    const { network, pages, lobby } = lobbyOf(3);
    pages[1].send({ type: 'ready', ready: true });
    pages[1].send({ type: 'choose', level: RACE, matchLength: 1 });
    network.run(200);
    expect([lobby().level, lobby().members[1].ready]).toEqual([COOP, true]);
    pages[0].send({ type: 'choose', level: RACE, matchLength: 1 });
    network.run(200);
    expect([lobby().level, lobby().members[1].ready]).toEqual([RACE, false]);
  });

  test('the host keeps the room through a reload, and hands it on by leaving', () => {
    const { network, pages, lobby } = lobbyOf(3);
    pages[0].close();
    network.run(2000);
    pages[0].reload();
    network.run(200);
    expect([lobby().host, pages[0].client.you]).toEqual([1, 1]);
    pages[0].send({ type: 'leave' });
    network.run(200);
    expect(lobby(pages[1]).host).toBe(2);
    pages[1].close();
    network.run(6000);
    expect(lobby(pages[2]).host).toBe(3);
  });

  test('a fifth is told that the room is full, until somebody has gone', () => {
    const { network, pages } = lobbyOf(3);
    pages[0].send({ type: 'people', people: 2 });
    network.run(100);
    expect(refusalOf(network, 'fifth')).toBe('full');
    pages[1].send({ type: 'leave' });
    network.run(100);
    expect(refusalOf(network, 'fifth')).toBeUndefined();
  });

  test('a second tab takes the place of the first, and one who was removed stays out', () => {
    const { network, pages } = lobbyOf(2);
    const twin = network.join({}, 'key of page 1');
    network.run(100);
    expect([pages[1].client.refusal, twin.client.you]).toEqual(['replaced', 2]);
    pages[0].send({ type: 'remove', member: 2 });
    network.run(100);
    expect([twin.client.refusal, refusalOf(network, 'key of page 1')]).toEqual(['removed', 'removed']);
  });

  test('two at each of two keyboards share a world of four', () => {
    const { network, pages } = lobbyOf(2);
    for (const page of pages) page.send({ type: 'people', people: 2 });
    network.startRound();
    expect(pages.map(({ play }) => play.ownSeats)).toEqual([
      [0, 1],
      [2, 3],
    ]);
    expect(pages[0].play.setup.level.players).toBe(4);
  });

  test('a latecomer watches, and has a seat in the next round even where seats are short', () => {
    const { network, pages } = lobbyOf(2, 'bubble-trouble/duel');
    network.startRound();
    network.run(2000);
    const late = network.join();
    network.run(2500);
    expect([late.play.ownSeats, late.play.isOutOfStep]).toEqual([[], false]);
    expect(late.play.checksPassed).toBeGreaterThan(1);
    pages[0].send({ type: 'stop' });
    network.run(200);
    network.startRound();
    expect(network.pages.map(({ play }) => play.ownSeats)).toEqual([[0], [], [1]]);
  });

  test('a win in the campaign counts for both, gives tickets, and leads to the next level', async () => {
    const { network, pages, lobby } = lobbyOf(2);
    network.startRound();
    const { model, level } = pages[0].play.setup;
    for (const page of pages) {
      const bot = model.bot(level);
      page.hands = ({ rollback }) => bot(rollback.present.state);
    }
    network.runUntil(() => lobby().last, 60_000);
    await pass(network, 500);
    expect(lobby().last.run.outcome).toBe('won');
    expect(lobby().members.map(({ points }) => points)).toEqual([1, 1]);
    expect(lobby().level).toBe(arcadeCatalog[arcadeCatalog.findIndex(({ id }) => id === COOP) + 1].id);
    expect(pages.map(({ client }) => client.ticket.ticket)).toEqual(['ticket 0', 'ticket 1']);
  });

  test('a round and then the room end once everybody has gone', () => {
    const { network, pages } = lobbyOf(2, RACE);
    network.startRound();
    for (const page of pages) page.close();
    network.run(35_000);
    expect([network.room.round, network.room.isDeserted]).toEqual([undefined, false]);
    network.run(90_000);
    expect(network.room.isDeserted).toBe(true);
  });

  test('codes are read as people type them', () => {
    expect(['bcd-fg', ' BCD FG ', 'BCDF', 'BADFG'].map(roomCodeIn)).toEqual([
      'BCDFG',
      'BCDFG',
      undefined,
      undefined,
    ]);
  });
});

describe('a page that misbehaves', () => {
  const input = (fields) => ({ type: 'input', round: 1, beat: 62, seats: [[1, 0, 0]], ...fields });

  function afterSending(messages) {
    const { network, pages } = lobbyOf(2, 'bubble-trouble/classic');
    for (const page of pages) page.hands = () => ({});
    network.startRound();
    const round = network.sharedRound;
    network.run(1000);
    pages[1].isHidden = true;
    for (const message of messages) pages[1].send(message);
    network.run(1500);
    expect(round.world.beat).toBeGreaterThan(140);
    expect([pages[0].play.checksPassed, pages[0].isConnected]).toEqual([1, true]);
    return { page: pages[1], inputs: pages[0].play.rollback.recording().inputs };
  }

  test('moves its own seat with a proper message', () => {
    expect(afterSending([input()]).inputs[0]).toMatchObject({ tick: 62, input: { move: 0, move2: 1 } });
  });

  test.each([
    [
      'a second seat',
      input({
        seats: [
          [0, 0, 0],
          [1, 0, 0],
        ],
      }),
    ],
    ['a seat by number', input({ seat: 0 })],
    ['a speed that the game does not have', input({ seats: [[9, 0, 0]] })],
    ['half a step', input({ seats: [[0.5, 0, 0]] })],
    ['too many controls', input({ seats: [[1, 0, 0, 1]] })],
    ['free chat', { type: 'emote', emote: 'hello there' }],
  ])('is sent away for %s', (_, message) => {
    const { page, inputs } = afterSending([message]);
    expect([page.client.refusal, inputs]).toEqual(['rules', []]);
  });

  test.each([1, 100_000])('changes nothing by claiming beat %i', (beat) => {
    expect(afterSending([input({ beat })]).inputs).toEqual([]);
  });

  test('is cut off when it floods', () => {
    const { page } = afterSending(Array(5000).fill({ type: 'name', name: 'Again' }));
    expect(page.isConnected).toBe(false);
  });

  test('cannot make the room throw', () => {
    const { network } = lobbyOf(2, RACE);
    network.startRound();
    const result = { outcome: 'won', score: 1, ticks: 0, hash: '' };
    const run = fc.record({ controls: fc.subarray(['launch', '__proto__']), bytes: fc.base64String() });
    const message = fc.oneof(
      fc.anything(),
      run.map((packed) => ({ type: 'run', round: 1, result, ...packed })),
    );
    fc.assert(
      fc.property(message, (nonsense) => {
        network.pages[1].connect();
        network.pages[1].send(nonsense);
        network.run(20);
      }),
    );
    expect(network.pages[0].isConnected).toBe(true);
  });
});

describe('a race', () => {
  test('is placed by who wins first, and a match runs over its levels by itself', async () => {
    const { network, pages, lobby } = lobbyOf(3, RACE);
    network.startRound();
    const win = winOf(pages[0]);
    for (const page of [pages[2], pages[0]]) {
      await pass(network, 3000);
      page.play.handIn(win);
    }
    await pass(network, 500);
    expect(pages[1].play.standings.placings.map(({ member }) => member)).toEqual([3, 1, 2]);
    await pass(network, LAST_CHANCE_MS);
    expect(lobby().members.map(({ points }) => points)).toEqual([2, 0, 3]);
    expect(lobby().last.placings[0].ms).toBeCloseTo(3000, -2);
    network.runUntil(() => pages[0].play.start.round === 2);
    expect([lobby().raced, pages[1].play.start.level === RACE]).toEqual([1, false]);
  });

  test('does not keep its winner waiting for a racer who has left', async () => {
    const { network, pages, lobby } = lobbyOf(2, RACE);
    network.startRound();
    await pass(network, 3000);
    pages[1].send({ type: 'leave' });
    await pass(network, 500);
    expect(lobby().last).toBeUndefined();
    pages[0].play.handIn(winOf(pages[0]));
    await pass(network, 750);
    expect(lobby().last.placings[0]).toMatchObject({ member: 1, points: 2 });
  });

  test('takes no forged result, and no run sooner than it can be played', async () => {
    const { network, pages, lobby } = lobbyOf(2, RACE);
    network.startRound();
    const win = winOf(pages[0]);
    pages[0].play.handIn(win);
    await pass(network, 3000);
    pages[1].play.handIn({ ...win, inputs: [] });
    await pass(network, RACE_MS.campaign);
    expect(lobby().last.placings.map(({ ms, points }) => [ms, points])).toEqual([
      [undefined, 0],
      [undefined, 0],
    ]);
  });

  test('keeps a win through a busy verifier and a lost connection', async () => {
    let calls = 0;
    const rerun = async () => ++calls > 2 || Promise.reject(new Error('busy'));
    const { network, pages } = lobbyOf(2, RACE, 'friends', { rerun });
    network.startRound();
    await pass(network, 3000);
    pages[0].drop();
    pages[0].play.handIn(winOf(pages[0]));
    pages[0].connect();
    await pass(network, 3000);
    expect(pages[1].play.standings.placings[0]).toMatchObject({ member: 1, ms: expect.closeTo(3000, -2) });
  });

  test('shows a rival moving smoothly between reports', () => {
    const { network, pages } = lobbyOf(2, firstOf('space-junk'));
    pages[0].conditions.jitterMs = 60;
    network.startRound();
    const { model, level, seed } = pages[0].play.setup;
    const run = new Run(model.game, level, seed);
    const seen = [];
    for (let frame = 0; frame < 180; frame++) {
      run.advance({});
      pages[0].play.report(network.nowMs, run, 1);
      network.run(16);
      if (frame > 40) seen.push(pages[1].play.rivalAt(1, pages[1].client.nowMs));
    }
    const strides = seen
      .slice(1)
      .map(({ x, y, vx, vy }, i) => (60 * Math.hypot(x - seen[i].x, y - seen[i].y)) / Math.hypot(vx, vy));
    expect(strides.filter((stride) => stride > 0.5 && stride < 1.6).length).toBeGreaterThan(
      0.9 * strides.length,
    );
  });

  test('for a class of 30 is started by the teacher, who does not race and stays the host', () => {
    const { network, pages, lobby } = lobbyOf(31, RACE, 'class');
    for (const page of pages.slice(1)) page.send({ type: 'ready', ready: true });
    pages[1].send({ type: 'start' });
    pages[0].close();
    network.run(8000);
    expect([network.room.round, lobby(pages[1]).host]).toEqual([undefined, 1]);
    pages[0].connect();
    pages[0].send({ type: 'start' });
    network.run(200);
    expect(pages.map(({ play }) => play.isRacer)).toEqual([false, ...Array(30).fill(true)]);
  });
});
