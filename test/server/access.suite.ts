import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { API_LIMITS, routes } from '../../src/api/index.ts';
import { caller, newGroup, newPlayer, newPlayers } from './client.ts';
import { homeMade, nextWin, ONE_SHOT, replayOf, sending } from './runs.ts';

const CALLERS = ['nobody', 'stranger', 'removed', 'member', 'owner'];
const ANYONE = CALLERS;
const PLAYERS = CALLERS.slice(1);
const MEMBERS = ['member', 'owner'];
const OWNER = ['owner'];

/**
 * Who may call each route, in a class whose owner also has a level, a pack and a private run. What is asked
 * about is a further student's. A row that destroys something comes after the rows that need it.
 */
const ALLOWED = {
  ...{
    health: ANYONE,
    openApi: ANYONE,
    createPlayer: ANYONE,
    addDevice: ANYONE,
    lookUpCode: ANYONE,
    report: ANYONE,
  },
  ...{ browse: ANYONE, item: ANYONE, itemDocument: ANYONE, browsePacks: ANYONE, pack: ANYONE, link: ANYONE },
  ...{ me: PLAYERS, changeMe: PLAYERS, drawName: PLAYERS, makeDeviceCode: PLAYERS, downloadMe: PLAYERS },
  ...{ sendRun: PLAYERS, rank: PLAYERS, places: PLAYERS, notices: PLAYERS, dismissNotices: PLAYERS },
  ...{ createGroup: PLAYERS, joinGroup: PLAYERS, myGroups: PLAYERS },
  ...{ publish: PLAYERS, like: PLAYERS, countPlay: PLAYERS, shorten: PLAYERS },
  ...{ board: MEMBERS, group: MEMBERS, standings: MEMBERS, classTable: MEMBERS },
  ...{ assignments: MEMBERS, assignedLevel: MEMBERS, handIn: MEMBERS },
  ...{ run: OWNER, handedIn: OWNER, assign: OWNER, makeSeatCode: OWNER, renameMember: OWNER },
  ...{ changeGroup: OWNER, changeCode: OWNER, changeTeacherCode: OWNER },
  ...{ updateItem: OWNER, createPack: OWNER, updatePack: OWNER },
  ...{ withdrawPack: OWNER, withdrawItem: OWNER, unassign: OWNER, removeMember: OWNER, deleteGroup: OWNER },
  ...{ signOut: PLAYERS, deleteMe: PLAYERS },
};

export function accessTests({ server, ownServer, newAddress }) {
  it('answers every route as each kind of caller should be answered', async () => {
    // Rooms have no players, and their own tests.
    const names = Object.keys(routes).filter((name) => !routes[name].path.startsWith('rooms'));
    expect(Object.keys(ALLOWED).sort()).toEqual(names.sort());
    const [stranger, removed, member, owner, student, outsider] = await newPlayers(server, 6, {
      listed: false,
    });
    const callers = { nobody: caller(server), stranger, removed, member, owner };
    const group = await newGroup('class', owner, removed, member, student);
    await owner.removeMember({ params: { ...group.params, player: removed.id } });
    const { code } = await newGroup('friends', outsider);
    const { document } = homeMade('Mine');
    const params = { ...group.params, player: student.id, level: ONE_SHOT };
    params.assignment = (await owner.assign({ params, body: { level: ONE_SHOT } })).id;
    params.handIn = (await student.handIn({ params, body: { document: replayOf(nextWin()) } })).id;
    params.run = (await student.sendRun(sending(ONE_SHOT, nextWin()))).id;
    params.item = (await owner.publish({ body: { document } })).id;
    params.pack = (await owner.createPack({ body: { title: 'Mine', items: [params.item] } })).id;
    params.link = (await owner.shorten({ body: { document } })).id;
    const bodies = {
      addDevice: () => outsider.makeDeviceCode(),
      sendRun: () => sending(ONE_SHOT, nextWin()).body,
      report: () => ({ kind: 'item', id: params.item, reason: 'other' }),
    };
    const usualBody = {
      code,
      document,
      name: 'Name',
      kind: 'class',
      title: 'Title',
      items: [params.item],
      listed: false,
      liked: true,
    };
    for (const [name, allowed] of Object.entries(ALLOWED))
      for (const role of CALLERS) {
        let who = callers[role];
        if (name === 'signOut' && who.token)
          who = caller(server, await who.addDevice({ body: await who.makeDeviceCode() }));
        const body = (await bodies[name]?.()) ?? usualBody;
        const outcome = await who.outcome(name, { params, body, query: { group: group.id, until: 0 } });
        const refusal =
          role === 'nobody' && routes[name].access === 'player' ? 'unknown-player' : 'not-found';
        expect([name, role, outcome < 300 ? 'done' : outcome]).toEqual([
          name,
          role,
          allowed.includes(role) ? 'done' : refusal,
        ]);
      }
  });

  it("keeps a friend from an owner's and a teacher's powers, and one class from another's work", async () => {
    const [owner, friend, teacher] = await newPlayers(server, 3);
    const params = { ...(await newGroup('friends', owner, friend)).params, player: owner.id };
    const body = { name: 'Name', level: ONE_SHOT };
    for (const name of ['changeGroup', 'changeCode', 'renameMember', 'removeMember', 'deleteGroup'])
      expect([name, await friend.outcome(name, { params, body })]).toEqual([name, 'not-found']);
    for (const name of ['assign', 'changeTeacherCode', 'makeSeatCode', 'classTable'])
      expect([name, await owner.outcome(name, { params: { ...params, player: friend.id }, body })]).toEqual([
        name,
        'not-found',
      ]);
    const theirs = { ...(await newGroup('class', teacher, friend)).params };
    theirs.assignment = (await teacher.assign({ params: theirs, body })).id;
    const work = { document: replayOf(nextWin()) };
    theirs.handIn = (await friend.handIn({ params: theirs, body: work })).id;
    const crossed = { ...theirs, ...(await newGroup('class', owner)).params };
    for (const name of ['assignedLevel', 'handedIn', 'handIn', 'unassign'])
      expect([name, await owner.outcome(name, { params: crossed, body: work })]).toEqual([name, 'not-found']);
  });

  async function raw({ url }, path, { body, ...options } = {}) {
    const sent = request(url + path, {
      method: body === undefined ? 'GET' : 'POST',
      agent: false,
      ...options,
    });
    // A server may hang up on a body that it has refused.
    const [response] = await once(sent.on('error', () => undefined).end(body), 'response');
    expect(Object.keys(response.headers).filter((name) => name.startsWith('access-control'))).toEqual([]);
    const reply = JSON.parse(await text(response));
    return reply.error ?? reply;
  }
  const JSON_BODY = { 'Content-Type': 'application/json' };

  it('answers no page on another origin, and no name that could have been pointed here', async () => {
    const { host, port } = new URL(server.url);
    const foreign = [
      { Origin: 'https://example.org' },
      { Origin: 'null' },
      { Origin: `http://127.0.0.1:${Number(port) + 1}` },
      { 'Sec-Fetch-Site': 'same-site' },
      { Host: `example.org:${port}`, Origin: `http://example.org:${port}`, 'Sec-Fetch-Site': 'same-origin' },
    ];
    for (const headers of foreign) {
      expect(await raw(server, 'api/gallery', { headers })).toBe('other-origin');
      expect(await raw(server, 'api/players', { method: 'OPTIONS', headers })).toBe('other-origin');
      expect(await raw(server, 'api/players', { headers: { ...headers, ...JSON_BODY }, body: '{}' })).toBe(
        'other-origin',
      );
    }
    expect(await raw(server, 'address.json', { headers: foreign.at(-1) })).toEqual({});
    for (const headers of [
      { Origin: `http://${host}` },
      { Host: `localhost:${port}` },
      { Host: 'laptop.local' },
    ])
      expect(await raw(server, 'api/health', { headers })).toEqual({ ok: true });
    expect(await raw(server, 'api/players', { headers: { 'Content-Type': 'text/plain' }, body: '{}' })).toBe(
      'not-json',
    );
  });

  it('refuses what is too large, too deep or not what the route takes', async () => {
    const ada = await newPlayer(server);
    const headers = { ...JSON_BODY, Authorization: `Bearer ${ada.token}` };
    const announcing = (bytes) => ({ headers: { ...headers, 'Content-Length': bytes + 1 }, body: '' });
    const deep = `{"document":${'['.repeat(200_000)}${']'.repeat(200_000)}}`;
    const outcomes = [
      ['groups', announcing(API_LIMITS.bodyBytes), 'too-large'],
      ['runs', announcing(API_LIMITS.documentBytes), 'too-large'],
      ['links', { headers, body: deep }, 'bad-document'],
      ['groups', { headers, body: '{"name":' }, 'bad-request'],
      ['groups', { headers, body: '{"__proto__":{}}' }, 'bad-request'],
      ['groups', { headers, body: '{"name":" \\u200b\\u0000","kind":"class"}' }, 'bad-request'],
      ['groups', { headers, body: `{"name":"${'a'.repeat(41)}","kind":"class"}` }, 'bad-request'],
      [`boards/${ONE_SHOT}?limit=${API_LIMITS.pageSize + 1}`, {}, 'bad-request'],
      ['gallery?limit=1&limit=2', {}, 'bad-request'],
      ['gallery/%', {}, 'bad-request'],
      ['gallery/a%00b', {}, 'not-found'],
      ['nowhere', {}, 'not-found'],
    ];
    for (const [path, options, error] of outcomes)
      expect([path, await raw(server, `api/${path}`, options)]).toEqual([path, error]);
    expect(
      await raw(server, 'api/groups', { headers, body: '\ufeff{"name":"8B",\r\n"kind":"class"}' }),
    ).toHaveProperty('code');
  });

  it('limits rates by player, wrong codes by address, and what a player may store', async () => {
    const limits =
      'writesPerMinute=12,wrongCodesPerMinute=3,runs=2,items=1,links=1,groups=1,members=2,documentMegabytes=1';
    const limited = await ownServer({ ...(await newAddress()), words: ['--limit', limits] });
    const [ada, bo, cy, busy] = await newPlayers(limited, 4);
    const answers = await Promise.all(Array.from({ length: 13 }, () => busy.send('drawName')));
    expect(
      answers.filter(({ status }) => status === 429).map(({ headers }) => headers.get('Retry-After') > 0),
    ).toEqual([true]);

    const wins = [nextWin(), nextWin(), nextWin()];
    for (const win of wins) await ada.sendRun(sending(ONE_SHOT, win));
    expect((await ada.downloadMe()).runs.map(({ ticks }) => ticks).sort()).toEqual(
      [wins[0], wins[2]].map(({ result }) => result.ticks).sort(),
    );
    for (const name of ['publish', 'shorten']) {
      await ada[name]({ body: homeMade('One') });
      expect(await ada.outcome(name, { body: homeMade('Two') })).toBe('over-quota');
    }
    const bodies = Array.from({ length: 15_000 }, (_, x) => ({ mass: 1, x, y: 0 }));
    const swelling = { document: { format: 1, game: 'lab', gravity: 1, step: 1, bodies } };
    expect(await bo.outcome('shorten', { body: swelling })).toBe('over-quota');
    const { code } = await newGroup('friends', ada, bo);

    const { reply } = await bo.send('createGroup', { body: { name: 'Two', kind: 'class' } });
    expect(reply.detail).toEqual({ quota: { name: 'groups', most: 1 } });
    expect(await cy.outcome('joinGroup', { body: { code } })).toBe('group-full');

    const guess = (who, typed, from) =>
      who.outcome('joinGroup', { body: { code: typed }, headers: { 'X-Forwarded-For': from } });
    for (const [index, who] of [ada, bo, cy].entries())
      expect(await guess(who, 'BBBB-BBBB', `192.0.2.${index}`)).toBe('unknown-code');
    expect(await guess(cy, code, '192.0.2.9')).toBe('too-many-requests');
  });

  it('believes a stated proxy about addresses, and answers under the stated name', async () => {
    const words = [
      '--trust-proxy',
      '127.0.0.1',
      '--public-url',
      'https://example.org/arcade/',
      '--limit',
      'wrongCodesPerMinute=1',
    ];
    const proxied = await ownServer({ ...(await newAddress()), words });
    const guess = (from) =>
      raw(proxied, 'api/codes/look-up', {
        headers: {
          ...JSON_BODY,
          Host: 'example.org',
          Origin: 'https://example.org',
          'X-Forwarded-For': from,
        },
        body: '{"code":"BBBB-BBBB"}',
      });
    for (const from of ['192.0.2.1', '2001:db8::1']) expect(await guess(from)).toBe('unknown-code');
    for (const from of ['192.0.2.7, 192.0.2.1', '2001:db8::2'])
      expect(await guess(from)).toBe('too-many-requests');
  });
}
