import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { routes } from '../../src/api/index.ts';
import { UNAIDED } from '../../src/core/provenance.ts';
import { readDocument } from '../../src/documents/files.ts';
import { models } from '../../src/games/models.ts';
import { caller, newGroup, newPlayer, newPlayers } from './client.ts';
import { nextWin, ONE_SHOT, replayOf, sending } from './runs.ts';

const params = { level: ONE_SHOT };

/** A request to publish a tiny level that would take hours to run. */
function crowdedJunk() {
  const { level } = readDocument(readFileSync('test/reference/faults/crowded-junk.json'), models);
  const result = { outcome: 'won', score: 1, ticks: 200_000, hash: '0' };
  return {
    body: { document: replayOf({ ...UNAIDED, rulesVersion: 1, level, seed: 1, inputs: [], result }) },
  };
}

export function runningTests({ server, ownServer, newAddress, orbicade, everyRow, withStore, folder }) {
  it('starts as two processes at once, which share one board, and loses nothing to kill -9', async () => {
    const address = await newAddress();
    const pair = await Promise.all([ownServer(address), ownServer(address)]);
    const players = (await newPlayers(pair[0], 8)).map(({ token }, index) =>
      caller(pair[index % 2], { token }),
    );
    const acknowledged = [];
    const sendUntilKilled = async (who) => {
      for (;;) {
        acknowledged.push([who.token, (await who.sendRun(sending(ONE_SHOT, nextWin()))).id]);
        if (acknowledged.length === 30) for (const one of pair) one.stop('SIGKILL');
      }
    };
    for (const { reason } of await Promise.allSettled(players.map(sendUntilKilled)))
      expect(reason.message).toMatch(/fetch failed|terminated/);
    const again = await ownServer(address);
    for (const [token, run] of acknowledged) await caller(again, { token }).run({ params: { run } });
    const { entries, total } = await caller(again).board({ params });
    const ranks = await Promise.all(
      players.map(async ({ token }) => (await caller(again, { token }).rank({ params })).rank),
    );
    expect([total, ranks.filter(Boolean).sort()]).toEqual([entries.length, entries.map(({ rank }) => rank)]);
  });

  it('refuses hours of work while others are served, turns away a full queue, and stops cleanly', async () => {
    const own = await ownServer({ ...(await newAddress()), words: ['--limit', 'queuePerPlayer=1'] });
    const [heavy, ada] = await newPlayers(own, 2);
    const answers = [1, 2, 3].map(() => heavy.send('publish', crowdedJunk()));
    const first = await Promise.race(answers);
    expect([first.status, first.headers.get('Retry-After')]).toEqual([429, '2']);
    expect(await ada.outcome('sendRun', sending(ONE_SHOT, nextWin()))).toBe(201);
    expect(await own.stop()).toBe(0);
    const errors = (await Promise.all(answers)).map(({ reply }) => reply.error).sort();
    expect(errors.join()).toMatch(/^(busy,too-many-requests|too-many-requests,too-much-work),too-much-work$/);
    expect(
      own
        .log()
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).msg),
    ).toEqual(['started', 'stopping', 'stopped']);
  });

  it('describes every route, with schemas', async () => {
    const { paths } = await caller(server).openApi();
    const operations = Object.values(paths).flatMap(Object.values);
    expect(operations.map(({ operationId }) => operationId).sort()).toEqual(Object.keys(routes).sort());
    expect(paths['/runs'].post.requestBody.content['application/json'].schema.required).toEqual([
      'level',
      'replay',
    ]);
    expect(paths['/boards/{game}/{slug}'].get.parameters.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['game', 'limit']),
    );
  });

  it('logs each request as JSON, with no secret, typed name or address', async () => {
    const [ada, bo] = await newPlayers(server, 2);
    const { code, teacherCode } = await newGroup('class', ada, bo);
    await bo.browse({ query: { search: 'Lovelace' } });
    await expect.poll(server.log).toContain(`"route":"/api/gallery","status":200,"player":"${bo.id}"`);
    for (const line of server.log().split('\n').slice(0, -1)) expect(JSON.parse(line).level).toBeLessThan(40);
    for (const secret of [ada.token, code, teacherCode, 'Rockets', 'Member 1', 'Lovelace', '127.0.0.1'])
      expect(server.log()).not.toContain(secret);
  });

  it('backs up a running server, and restores every row of it or none', async () => {
    await newPlayers(server, 201);
    await withStore((store) => store.write((db) => db.deleteFrom('misses').execute()));
    const file = join(folder, 'backup.db');
    const backUp = () => orbicade('admin', 'backup', file, ...server.storeWords);
    expect([backUp().status, backUp().stderr]).toEqual([0, expect.stringContaining('exists already')]);
    const address = await newAddress();
    const fresh = await ownServer(address);
    const resident = await newPlayer(fresh);
    const restore = (...words) => orbicade('admin', 'restore', ...words, ...fresh.storeWords);
    const whole = readFileSync(file);
    writeFileSync(`${file}.cut`, whole.subarray(0, whole.length / 2));
    for (const words of [
      [file],
      [`${file}.cut`, '--replace'],
      ['package.json', '--replace'],
      ['missing.db', '--replace'],
    ])
      expect(restore(...words)).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(/^orbicade: .*\n$/),
      });
    expect(await resident.outcome('me')).toBe(200);
    expect(restore(file, '--replace').status).toBe(0);
    expect(await everyRow(address)).toBe(await everyRow());
    expect(await caller(fresh).board({ params })).toEqual(await caller(server).board({ params }));
  });

  // The samples are what servers have stored. If one fails, mend the code: never the sample.
  it.each(
    readdirSync('test/fixtures/server').flatMap((name) => [
      [name, 'orbicade.db'],
      [name, 'backup.db'],
    ]),
  )('opens the sample %s/%s whole', async (name, kind) => {
    const read = (file) => readFileSync(join('test/fixtures/server', name, file));
    const address = await newAddress();
    const isInPlace = address.data && kind === 'orbicade.db';
    const file = isInPlace ? join(address.data, kind) : join(folder, `${name}-${kind}`);
    writeFileSync(file, gunzipSync(read(`${kind}.gz`)));
    const store = address.data ? ['--data', address.data] : ['--database', address.database];
    if (!isInPlace) expect(orbicade('admin', 'restore', file, ...store).status).toBe(0);
    const own = await ownServer(address);
    for (const { token, route, request, reply } of JSON.parse(read('answers.json')))
      expect([route, await caller(own, { token })[route](request)]).toMatchObject([route, reply]);
  });

  it('leaves alone a database from a newer release', async () => {
    const address = await newAddress();
    await withStore((store) => store.db.insertInto('migrated').values({ version: 999 }).execute(), address);
    await expect(ownServer(address)).rejects.toThrow('from a newer Orbicade');
  });
}
