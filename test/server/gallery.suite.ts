import { expect, it } from 'vitest';
import { attemptAt, missionOf } from '../mission-solutions.ts';
import { caller, newPlayer, newPlayers } from './client.ts';
import { handInAt, MISS, MISSION } from './groups.suite.ts';
import { homeMade, nextWin, ONE_SHOT, replayOf, sending } from './runs.ts';

const titles = ({ items }) => items.map(({ title }) => title);

export function galleryTests({ server, orbicade }) {
  const publish = (who, name, more) => who.publish({ body: { document: homeMade(name).document, ...more } });

  it('publishes only what is shown to be winnable, in words fit for children', async () => {
    const ada = await newPlayer(server);
    const { document } = homeMade('Fine');
    const { proof, ...bare } = document;
    const mission = missionOf(MISSION);
    const outcomes = [
      [{ document: bare }, 'no-proof'],
      [{ document: { ...document, proof: { ...proof, inputs: [] } } }, 'not-reproduced'],
      [{ document: { ...document, name: 'Sh1t shot' } }, 'filtered-text'],
      [
        { document: { ...document, notes: [{ x: 0, y: 0, text: 'Find me at example.com' }] } },
        'filtered-text',
      ],
      [{ document, description: 'Ring 07700 900123' }, 'filtered-text'],
      [{ document: mission }, 'no-proof'],
      [{ document: mission, attempt: attemptAt(MISSION, 1, MISS) }, 'no-proof'],
      [{ document: mission, attempt: attemptAt(MISSION, 1) }, 201],
      [{ document: missionOf('planets') }, 201],
      [
        { document: { ...document, proof: { ...proof, maker: { kind: 'player', name: 'Ada Lovelace' } } } },
        201,
      ],
      [{ document }, 200],
    ];
    for (const [index, [body, outcome]] of outcomes.entries())
      expect([index, await ada.outcome('publish', { body })]).toEqual([index, outcome]);
    const { reply } = await ada.send('publish', { body: { document: { ...document, hint: 'Que m3rda!' } } });
    expect(reply.detail).toEqual({ filtered: { kind: 'rude', words: 'm3rda' } });
    const { items } = await caller(server).browse({ query: { author: ada.id } });
    expect(items.map(({ kind }) => kind)).toEqual(['level', 'scene', 'mission']);
    expect(await caller(server).itemDocument({ params: { item: items[0].id } })).toEqual(document);
  });

  it('browses by new, liked and played, and searches', async () => {
    const [author, ada, bo] = await newPlayers(server, 3);
    const played = await publish(author, 'Zebra Étoile', { description: '100% uphill', remixOf: ONE_SHOT });
    const liked = await publish(author, 'Zebra crossing', { remixOf: `gallery/${played.id}` });
    await publish(author, 'Zebra last');
    for (const who of [author, ada, ada, bo]) {
      await who.like({ params: { item: liked.id }, body: { liked: true } });
      await who.countPlay({ params: { item: played.id } });
    }
    await bo.like({ params: { item: liked.id }, body: { liked: false } });
    const browse = async (query) => titles(await bo.browse({ query: { search: 'zebra', ...query } }));
    expect(await browse({ sort: 'new' })).toEqual(['Zebra last', 'Zebra crossing', 'Zebra Étoile']);
    expect(await browse({ sort: 'liked', limit: 1 })).toEqual(['Zebra crossing']);
    expect(await browse({ sort: 'played', offset: 1 })).toEqual(['Zebra last', 'Zebra crossing']);
    for (const search of ['ETOILE zeb', 'uphill', `étoile ${author.name}`])
      expect(await browse({ search })).toEqual(['Zebra Étoile']);
    for (const query of [{ search: '%' }, { search: '_' }, { game: 'lab' }])
      expect(await browse(query)).toEqual([]);
    expect(await ada.item({ params: { item: played.id } })).toMatchObject({
      plays: 2,
      liked: false,
      remixOf: { level: ONE_SHOT },
    });
    expect(await ada.item({ params: { item: liked.id } })).toMatchObject({
      ...{ likes: 1, liked: true },
      remixOf: { title: 'Zebra Étoile', author: { name: author.name } },
    });
  });

  it('keeps a board and its wins through new wording, and starts them again when the level changes', async () => {
    const [author, ada] = await newPlayers(server, 2);
    const first = homeMade('First');
    const { id } = await author.publish({ body: first });
    const params = { item: id, level: `gallery/${id}` };
    expect(await ada.outcome('sendRun', sending(params.level, first.proof))).toBe('copied-run');
    for (const win of [first.win(), first.win()]) await ada.sendRun(sending(params.level, win));
    const update = async (body) => [
      (await author.updateItem({ params, body })).wins,
      (await ada.board({ params })).total,
    ];
    expect(await update(homeMade('Renamed'))).toEqual([1, 1]);
    expect(await update(homeMade('Wider', { width: 1999 }))).toEqual([0, 0]);
    expect(await ada.outcome('sendRun', sending(params.level, first.win()))).toBe('wrong-level');
    await author.withdrawItem({ params });
    for (const name of ['item', 'itemDocument', 'board'])
      expect(await ada.outcome(name, { params })).toBe('not-found');
  });

  it("ranks a mission's passes by Δv, and keeps the answers private", async () => {
    const [author, ada] = await newPlayers(server, 2);
    const { id } = await author.publish({
      body: { document: missionOf(MISSION), attempt: attemptAt(MISSION, 1) },
    });
    const level = `gallery/${id}`;
    expect(await ada.outcome('sendRun', { body: { level, replay: handInAt(5, MISS) } })).toBe(
      'not-reproduced',
    );
    const run = await ada.sendRun({ body: { level, replay: handInAt(5) } });
    expect([run.rank, run.score < 0, (await ada.item({ params: { item: id } })).wins]).toEqual([1, true, 1]);
    expect(await author.outcome('run', { params: { run: run.id } })).toBe('not-found');
  });

  it("orders a maker's own levels into packs", async () => {
    const [author, other] = await newPlayers(server, 2);
    const [a, b, foreign] = [
      await publish(author, 'A'),
      await publish(author, 'B'),
      await publish(other, 'C'),
    ];
    const body = { title: 'Grand tour', items: [b.id, a.id] };
    expect(await author.outcome('createPack', { body: { ...body, items: [foreign.id] } })).toBe('not-found');
    expect(await author.outcome('createPack', { body: { ...body, title: 'fuck' } })).toBe('filtered-text');
    const params = { pack: (await author.createPack({ body })).id };
    expect(titles(await other.pack({ params }))).toEqual(['B', 'A']);
    expect(titles(await author.updatePack({ params, body: { ...body, items: [a.id, b.id] } }))).toEqual([
      'A',
      'B',
    ]);
    const sizes = async () =>
      (await other.browsePacks({ query: { search: 'grand' } })).packs.map(({ size }) => size);
    await author.withdrawItem({ params: { item: a.id } });
    expect(await sizes()).toEqual([1]);
    await author.withdrawItem({ params: { item: b.id } });
    expect(await sizes()).toEqual([]);
  });

  it('gives one short link for one document', async () => {
    const ada = await newPlayer(server);
    const body = { document: replayOf({ ...nextWin(), maker: { kind: 'player', name: 'Ada' } }) };
    const { id } = await ada.shorten({ body });
    expect(await ada.send('shorten', { body })).toMatchObject({ status: 200, reply: { id } });
    expect(await caller(server).link({ params: { link: id } })).toEqual(body.document);
  });

  it('lets the keeper read reports, hide and ban while the server runs, and undo each', async () => {
    const [author, cheat] = await newPlayers(server, 2);
    const stranger = caller(server);
    const admin = (...words) => orbicade('admin', ...words, ...server.storeWords);
    const level = homeMade('Nasty');
    const { id } = await author.publish({ body: level });
    const params = { item: id, level: `gallery/${id}` };
    const wins = [level.win(), level.win()];
    const [best, second] = [
      await cheat.sendRun(sending(params.level, wins[0])),
      await cheat.sendRun(sending(params.level, wins[1])),
    ];
    for (const who of [stranger, cheat, cheat])
      await who.report({ body: { kind: 'item', id, reason: 'rude', note: '\x1b[2Jlook' } });
    expect(admin('reports').stdout).toMatch(
      new RegExp(`^item ${id} by player ${author.id}: Nasty\n(  \\S+ rude \\[2Jlook\n){2}(?! )`, 'm'),
    );

    const runs = async () => (await stranger.board({ params })).entries.map(({ run }) => run);
    admin('hide', best.id);
    expect(await runs()).toEqual([second.id]);
    admin('ban', second.id);
    expect([await runs(), await cheat.outcome('drawName'), await cheat.outcome('downloadMe')]).toEqual([
      [],
      'banned',
      200,
    ]);
    admin('unban', cheat.id);
    admin('unhide', best.id);
    expect(await runs()).toEqual([best.id]);

    expect(admin('hide', `https://example.org/#/gallery/${id}`).stdout).toBe(`Hid item ${id}: Nasty\n`);
    expect([
      await stranger.outcome('item', { params }),
      await stranger.outcome('run', { params: { run: best.id } }),
    ]).toEqual(['not-found', 'not-found']);
    expect((await author.updateItem({ params, body: level })).hidden).toBe(true);
    expect(admin('reports', '--json').stdout).not.toContain(id);
    expect(admin('hide', 'nothing')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('has the id "nothing"'),
    });
  });
}
