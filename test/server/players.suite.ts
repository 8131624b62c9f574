import { expect, it } from 'vitest';
import { caller, newGroup, newPlayer, newPlayers } from './client.ts';
import { homeMade, nextWin, ONE_SHOT, replayOf, sending } from './runs.ts';

export function playerTests({ server, everyRow }) {
  it('names a player, and adds a second device with a code that works once', async () => {
    const ada = await newPlayer(server);
    expect(ada.name).toMatch(/^[A-Z][a-z]+ [A-Z][a-z]+ \d\d$/);
    const { name } = await ada.drawName();
    const { code } = await ada.makeDeviceCode();
    const typed = ` ${code.toLowerCase().replace('-', ' ')}\n`;
    const stranger = caller(server);
    expect(await stranger.lookUpCode({ body: { code: typed } })).toEqual({ kind: 'device', name });
    const phone = caller(server, await stranger.addDevice({ body: { code: typed } }));
    expect(await phone.me()).toEqual({ id: ada.id, name, listed: true });
    expect(await stranger.outcome('addDevice', { body: { code } })).toBe('unknown-code');
    await phone.signOut();
    expect([await phone.outcome('me'), await ada.outcome('me')]).toEqual(['unknown-player', 200]);
  });

  it('stores no secret as it is', async () => {
    const ada = await newPlayer(server);
    const { teacherCode } = await newGroup('class', ada);
    const { code } = await ada.makeDeviceCode();
    const stored = await everyRow();
    expect(stored).toContain(ada.id);
    for (const secret of [ada.token, teacherCode, code]) expect(stored).not.toContain(secret);
  });

  it('hands a player all that is theirs, and then leaves no row about them', async () => {
    const [ada, friend, teacher] = await newPlayers(server, 3);
    const friends = await newGroup('friends', ada, friend);
    const { code, params } = await newGroup('class', teacher);
    await ada.joinGroup({ body: { code, name: 'Ada Lovelace' } });
    const assignment = await teacher.assign({ params, body: { level: ONE_SHOT } });
    const [win, slower] = [nextWin(), nextWin()];
    await ada.handIn({ params: { ...params, assignment: assignment.id }, body: { document: replayOf(win) } });
    await friend.sendRun(sending(ONE_SHOT, slower));
    const run = await ada.sendRun(sending(ONE_SHOT, win));
    const level = homeMade('Engine of Ada');
    const item = await ada.publish({ body: { document: level.document } });
    await friend.sendRun(sending(`gallery/${item.id}`, level.win()));
    const pack = await ada.createPack({ body: { title: 'Pack of Ada', items: [item.id] } });
    const link = await ada.shorten({ body: { document: level.document } });
    for (const [kind, { id }] of Object.entries({ player: ada, run, item, pack, link }))
      await friend.report({ body: { kind, id, reason: 'personal', note: 'The address of Ada' } });
    const liked = { item: (await friend.publish({ body: { document: homeMade('Liked').document } })).id };
    await ada.like({ params: liked, body: { liked: true } });
    await ada.report({ body: { kind: 'item', id: liked.item, reason: 'other' } });

    const download = await ada.downloadMe();
    expect(download.runs).toMatchObject([{ id: run.id, document: replayOf(win) }]);
    expect(download.groups.map(({ myName }) => myName).sort()).toEqual(['Ada Lovelace', 'Owner']);
    for (const part of ['devices', 'handIns', 'items', 'packs', 'links', 'reactions', 'reports'])
      expect([part, download[part].length]).toEqual([part, 1]);

    const { total } = await friend.board({ params: { level: ONE_SHOT } });
    expect(await ada.outcome('deleteMe')).toBe(204);
    expect(await ada.outcome('me')).toBe('unknown-player');
    const stored = await everyRow();
    for (const trace of [ada.id, run.id, item.id, 'Ada Lovelace', 'of Ada'])
      expect(stored).not.toContain(trace);
    expect((await friend.board({ params: { level: ONE_SHOT } })).total).toBe(total - 1);
    expect((await friend.item({ params: liked })).likes).toBe(0);
    expect(await friend.group(friends)).toMatchObject({ isOwner: true, memberCount: 1 });
  });
}
