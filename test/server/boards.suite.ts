import { expect, it } from 'vitest';
import { loadLevel } from '../../src/core/catalog.ts';
import { dayAt } from '../../src/core/daily.ts';
import { MAX_SEED } from '../../src/core/level.ts';
import { UNAIDED } from '../../src/core/provenance.ts';
import { readDocument } from '../../src/documents/files.ts';
import { findEntry, models } from '../../src/games/models.ts';
import { setHidden } from '../../src/server/admin/moderation.ts';
import { issueTickets } from '../../src/server/boards/tickets.ts';
import { solve } from '../../src/timeline/solve.ts';
import { verify } from '../../src/timeline/verify.ts';
import { caller, newGroup, newPlayer, newPlayers } from './client.ts';
import {
  delayed,
  ENDLESS,
  homeMade,
  mashed,
  nextWin,
  ONE_SHOT,
  played,
  sending,
  solutionOf,
} from './runs.ts';

const ids = (entries) => entries.map(({ player }) => player.id);

export function boardTests({ server, withStore }) {
  /** A board that no other test has used. */
  async function emptyBoard() {
    const { document, win } = homeMade('Fresh');
    const { id } = await (await newPlayer(server)).publish({ body: { document } });
    return { level: `gallery/${id}`, params: { level: `gallery/${id}` }, win };
  }

  const hide = (id, hidden = true) => withStore((store) => store.write((db) => setHidden(db, id, hidden)));

  it('stores a run once, and gives it back with no typed text in it', async () => {
    const [ada, thief] = await newPlayers(server, 2);
    const win = nextWin({ name: 'Call me', hint: 'Secret' });
    const request = sending(ONE_SHOT, { ...win, maker: { kind: 'player', name: 'Ada Lovelace' } });
    const answers = await Promise.all([1, 2, 3].map(() => ada.send('sendRun', request)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 201]);
    const [{ reply }] = answers;
    for (const answer of answers) expect(answer.reply).toEqual(reply);
    const { me } = await ada.board({ params: { level: ONE_SHOT } });
    const { score, ticks } = win.result;
    expect(me).toEqual({
      rank: reply.rank,
      player: { id: ada.id, name: ada.name },
      score,
      ticks,
      won: true,
      run: reply.id,
    });
    const stored = JSON.stringify(await caller(server).run({ params: { run: reply.id } }));
    expect(stored).not.toMatch(/Lovelace|Call me|Secret/);
    const { model, recording } = readDocument(stored, models);
    expect(verify(model.game, recording)).toEqual({ result: win.result });
    expect(await thief.outcome('sendRun', { body: { level: ONE_SHOT, replay: JSON.parse(stored) } })).toBe(
      'copied-run',
    );
  });

  it("ranks each player's best, a page at a time", async () => {
    const { level, params, win } = await emptyBoard();
    const players = await newPlayers(server, 5);
    const wins = Array.from({ length: 7 }, win);
    for (const index of [3, 1, 4, 0, 2]) await players[index].sendRun(sending(level, wins[index + 1]));
    expect(await players[0].sendRun(sending(level, wins[6]))).toMatchObject({ isBest: false, rank: 1 });
    const jump = await players[3].sendRun(sending(level, wins[0]));
    expect([jump.rank, ids(jump.places[0].passed)]).toEqual([1, players.slice(0, 3).map(({ id }) => id)]);
    const entries = [];
    for (let page = {}; entries.length === 0 || page.more; entries.push(...page.entries)) {
      page = await players[4].board({ params, query: { limit: 2, after: page.more } });
      expect(page).toMatchObject({ total: 5, me: { rank: 5 } });
    }
    expect(entries.map(({ rank, player }) => [rank, player.id])).toEqual(
      [3, 0, 1, 2, 4].map((index, at) => [at + 1, players[index].id]),
    );
    expect(await players[2].rank({ params })).toEqual({ rank: 4, total: 5 });
  });

  it('refuses a forged result, a changed level and another level', async () => {
    const ada = await newPlayer(server);
    const win = nextWin();
    const claiming = (result) => sending(ONE_SHOT, { ...win, result: { ...win.result, ...result } });
    const outcomes = [
      [claiming({ score: win.result.score + 1 }), 'not-reproduced'],
      [claiming({ ticks: win.result.ticks - 1 }), 'not-reproduced'],
      [claiming({ ticks: 1_000_000 }), 'too-much-work'],
      [sending(ONE_SHOT, { ...win, rulesVersion: 2 }), 'not-reproduced'],
      [sending(ONE_SHOT, nextWin({ width: win.level.width + 1 })), 'wrong-level'],
      [sending(ENDLESS, win), 'wrong-level'],
      [sending('toshi-bird/nowhere', win), 'wrong-level'],
      [sending(ONE_SHOT, win, { daily: true }), 'wrong-level'],
      [{ body: { level: ONE_SHOT, replay: win.level } }, 'bad-document'],
      [{ body: { level: ONE_SHOT, replay: {} } }, 'bad-document'],
    ];
    for (const [request, error] of outcomes) expect(await ada.outcome('sendRun', request)).toBe(error);
    expect((await ada.downloadMe()).runs).toEqual([]);
  });

  it("keeps a rewound, slowed or bot's run off the people's board, even when it is sent again as unaided", async () => {
    const { level, params, win } = await emptyBoard();
    const ada = await newPlayer(server);
    const claims = [
      [{ assisted: true }, { keptOff: 'assisted', rank: null }],
      [{ slowestSpeed: 0.9 }, { keptOff: 'slowed', rank: null }],
      [{ seed: 77 }, { keptOff: 'other-seed', rank: null }],
      [{ maker: { kind: 'bot' } }, { board: { league: 'bots' }, rank: 1 }],
    ];
    for (const [claim, reply] of claims) {
      const run = win();
      expect(await ada.sendRun(sending(level, { ...run, ...claim }))).toMatchObject(reply);
      expect(await ada.sendRun(sending(level, run))).toMatchObject(reply);
    }
    expect(await ada.board({ params })).toEqual({ entries: [], total: 0 });
    expect((await ada.board({ params, query: { league: 'bots' } })).total).toBe(1);
  });

  it("knows a shipped solution and the built-in bot's run without their labels", async () => {
    const ada = await newPlayer(server);
    const entry = findEntry(ENDLESS);
    const long = 'bubble-trouble/double-up';
    const disguised = [
      [ONE_SHOT, solutionOf(ONE_SHOT)],
      [long, played(solutionOf(long), solutionOf(long).result.ticks - 1)],
      [
        ENDLESS,
        solve(entry.model.game, loadLevel(entry, 4242), entry.model.bot, { maxTicks: 400 }).recording(),
      ],
    ];
    for (const [level, run] of disguised)
      expect([level, await ada.outcome('sendRun', sending(level, { ...run, ...UNAIDED }))]).toEqual([
        level,
        'copied-run',
      ]);
  });

  it("knows another's run after small changes to it", async () => {
    const [ada, thief] = await newPlayers(server, 2);
    const level = 'bubble-trouble/classic';
    const run = mashed(level, { ticks: 900, leastChanges: 40 });
    const win = nextWin();
    await ada.sendRun(sending(level, run));
    await ada.sendRun(sending(ONE_SHOT, win));
    const copies = [
      [level, played(run, run.result.ticks - 1)],
      [level, played(delayed(run, 1), run.result.ticks)],
      [level, played({ ...run, inputs: run.inputs.toSpliced(-2, 1) }, run.result.ticks)],
      [ONE_SHOT, { ...win, inputs: [{ tick: 0, input: {} }, ...win.inputs] }],
      [ONE_SHOT, played({ ...win, inputs: [{ tick: 1, input: { angle: 7 } }, ...win.inputs] })],
      [ONE_SHOT, { ...win, seed: 5, maker: { kind: 'bot' } }],
    ];
    for (const [index, [id, copy]] of copies.entries())
      expect([index, await thief.outcome('sendRun', sending(id, copy))]).toEqual([index, 'copied-run']);
  });

  it('does not take a hidden run back with a small change', async () => {
    const ada = await newPlayer(server);
    const level = 'bubble-trouble/classic';
    const run = mashed(level, { ticks: 900, leastChanges: 40 });
    await hide((await ada.sendRun(sending(level, run))).id);
    expect(await ada.outcome('sendRun', sending(level, played(run, run.result.ticks - 1)))).toBe(
      'copied-run',
    );
  });

  it('has a board for each choice of options, and one for each day that takes only that day', async () => {
    const ada = await newPlayer(server);
    const params = { level: ENDLESS };
    const [option] = findEntry(ENDLESS).model.options;
    const { board } = await ada.sendRun(sending(ENDLESS, mashed(ENDLESS, { seed: 9, options: [option.id] })));
    expect(board.options).toEqual([option.id]);
    const today = dayAt(Date.now());
    const daily = (seed) => ada.sendRun(sending(ENDLESS, mashed(ENDLESS, { seed }), { daily: true }));
    for (const day of [today - 2, today + 2])
      expect(await daily(day)).toMatchObject({ keptOff: 'not-today', rank: null });
    const onNoDay = sending(ENDLESS, mashed(ENDLESS, { seed: MAX_SEED }), { daily: true });
    expect(await ada.outcome('sendRun', onNoDay)).toBe('wrong-level');
    expect(await daily(today)).toMatchObject({ board: { day: today }, isBest: true });
    const isOn = async (query) => 'me' in (await ada.board({ params, query }));
    const queries = [{}, { options: option.id }, { day: today }, { day: today - 2 }];
    expect(await Promise.all(queries.map(isOn))).toEqual([false, true, true, false]);
    expect(await ada.outcome('board', { params, query: { options: 'no-such' } })).toBe('not-found');
  });

  it('shows an unlisted player to friends only, until they choose the world', async () => {
    const { level, params, win } = await emptyBoard();
    const [shy, friend, stranger] = await newPlayers(server, 3, { listed: false });
    const group = await newGroup('friends', shy, friend);
    const { id, rank } = await shy.sendRun(sending(level, win()));
    const watch = (who) => who.outcome('run', { params: { run: id } });
    expect([rank, await watch(friend), await watch(stranger)]).toEqual([null, 200, 'not-found']);
    expect((await friend.board({ params, query: { group: group.id } })).entries).toMatchObject([
      { player: { name: 'Owner' } },
    ]);
    for (const listed of [false, true, false]) {
      await shy.changeMe({ body: { listed } });
      expect(ids((await stranger.board({ params })).entries)).toEqual(listed ? [shy.id] : []);
    }
  });

  it('says whom a run passed and who is next, and tells the friend who was beaten', async () => {
    const { level, win } = await emptyBoard();
    const [ada, first, beaten, last, stranger] = await newPlayers(server, 5);
    const group = await newGroup('friends', ada, first, beaten, last);
    const wins = Array.from({ length: 6 }, win);
    for (const [who, index] of [
      [first, 0],
      [stranger, 1],
      [beaten, 3],
      [ada, 4],
      [last, 5],
    ])
      await who.sendRun(sending(level, wins[index]));
    const { id, places } = await ada.sendRun(sending(level, wins[2]));
    expect(places).toMatchObject([
      {
        group: { id: group.id },
        total: 4,
        me: { rank: 2 },
        next: { player: { name: 'Member 1' } },
        passed: [{ player: { name: 'Member 2' } }],
      },
      {
        total: 5,
        me: { rank: 3 },
        next: { player: { name: stranger.name } },
        passed: [{ player: { name: beaten.name } }],
      },
    ]);
    const { notices } = await beaten.notices();
    expect(notices).toMatchObject([{ run: id, player: { name: 'Owner' }, board: { level } }]);
    for (const who of [first, last, stranger]) expect(await who.notices()).toEqual({ notices: [] });
    await beaten.dismissNotices({ query: { until: notices[0].time } });
    expect(await beaten.notices()).toEqual({ notices: [] });
  });

  it("puts a room's run on the teams' board once, for those who hold its tickets", async () => {
    const [ada, bo, late, thief] = await newPlayers(server, 4);
    const level = 'bubble-trouble/marathon';
    const [option] = findEntry(level).model.options;
    const run = mashed(level, { seed: 3, options: [option.id] });
    const tickets = await withStore((store) => issueTickets(store, run.result, 3));
    const { id } = await ada.sendRun(sending(level, run, { ticket: tickets[0] }));
    for (const ticket of [undefined, tickets[0], 'made up'])
      expect(await thief.outcome('sendRun', sending(level, run, { ticket }))).toBe('copied-run');
    expect((await bo.sendRun(sending(level, run, { ticket: tickets[1] }))).rank).toBe(1);
    const teams = async () => {
      const { entries } = await thief.board({
        params: { level },
        query: { options: option.id, league: 'teams' },
      });
      for (const entry of entries) await thief.run({ params: entry });
      return entries.map(({ team }) => team.map(({ id }) => id).sort());
    };
    expect(await teams()).toEqual([[ada.id, bo.id].sort()]);
    await hide(id);
    expect(await teams()).toEqual([]);
    await late.sendRun(sending(level, run, { ticket: tickets[2] }));
    expect(await teams()).toEqual([]);
    await hide(id, false);
    await ada.deleteMe();
    expect(await teams()).toEqual([[bo.id, late.id].sort()]);
  });
}
