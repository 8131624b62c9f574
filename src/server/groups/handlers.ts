import type { groupRoutes } from '../../api/groups.ts';
import type { Group } from '../../api/index.ts';
import { issueCode, issueShortLivedCode, lookUpCode, redeemCode } from '../codes.ts';
import { currentPlayer } from '../players/tokens.ts';
import { notFound, Refused } from '../refused.ts';
import { newId } from '../secrets.ts';
import type { Handlers } from '../serve-route.ts';
import { countOf } from '../store/count.ts';
import type { Database } from '../store/store.ts';
import { addMember, join } from './joining.ts';
import {
  checkNameIsFree,
  findGroup,
  findMember,
  inClass,
  leave,
  type Membership,
  membership,
  membersOf,
  ownership,
  touch,
} from './members.ts';
import { standingsOf } from './standings.ts';

async function seenBy(db: Database, { group, player, name, owner, seesAll }: Membership): Promise<Group> {
  const members = await membersOf(db, group.id);
  return {
    id: group.id,
    name: group.name,
    kind: group.kind,
    isOwner: Boolean(owner),
    myName: name,
    memberCount: members.length,
    closed: Boolean(group.closed),
    code: seesAll ? group.code : undefined,
    members: members
      .filter((member) => seesAll || member.owner || member.player === player)
      .map((member) => ({ id: member.player, name: member.name, isOwner: Boolean(member.owner) })),
  };
}

async function renewCode(db: Database, groupId: string): Promise<string> {
  const code = await issueCode(db, { kind: 'group', groupId });
  await db.updateTable('groups').set({ code }).where('id', '=', groupId).execute();
  return code;
}

/** A member whom the caller may act on: themselves or, for an owner, anyone. */
async function inCareOf(
  db: Database,
  caller: string,
  params: { group: string; player: string },
): Promise<Membership> {
  if (params.player !== caller) await ownership(db, params.group, caller);
  return membership(db, params.group, params.player);
}

export const groupHandlers: Handlers<typeof groupRoutes> = {
  async lookUpCode({ body, address }, services) {
    const { db } = services.store;
    const { kind, groupId, player } = await lookUpCode(services, address, body.code);
    const group = groupId ? await findGroup(db, groupId) : undefined;
    const holder = player
      ? await (groupId ? findMember(db, groupId, player) : currentPlayer(db, player))
      : undefined;
    return {
      kind,
      group: group && { name: group.name, kind: group.kind, closed: Boolean(group.closed) },
      name: holder?.name,
    };
  },

  createGroup: ({ body: { name, kind, memberName }, player }, { store, limits }) =>
    store.write(async (db) => {
      const groupId = newId();
      await db
        .insertInto('groups')
        .values({ id: groupId, name, kind, code: '', closed: 0, version: 1, created: Date.now() })
        .execute();
      await addMember(db, limits, { groupId, player: player.id, name: memberName ?? player.name, owner: 1 });
      const teacherCode = kind === 'class' ? await issueCode(db, { kind: 'teacher', groupId }) : undefined;
      return { id: groupId, code: await renewCode(db, groupId), teacherCode };
    }),

  joinGroup: ({ body, player, address }, services) =>
    redeemCode(services, address, body.code, async (db, code) => ({
      id: await join(db, services.limits, code, player, body.name),
    })),

  async myGroups({ player }, { store: { db } }) {
    const rows = await db
      .selectFrom('members as own')
      .innerJoin('groups', 'groups.id', 'own.groupId')
      .select(['id', 'groups.name', 'kind', 'owner', 'own.name as myName'])
      .select((eb) =>
        eb
          .selectFrom('members')
          .select(eb.fn.countAll<number>().as('count'))
          .whereRef('groupId', '=', 'groups.id')
          .$asScalar()
          .as('memberCount'),
      )
      .where('player', '=', player.id)
      .orderBy('joined')
      .execute();
    return { groups: rows.map(({ owner, ...group }) => ({ ...group, isOwner: Boolean(owner) })) };
  },

  group: async ({ params, player }, { store: { db } }) =>
    seenBy(db, await membership(db, params.group, player.id)),

  changeGroup: ({ params, body, player }, { store }) =>
    store.write(async (db) => {
      const member = await ownership(db, params.group, player.id);
      const change = {
        name: body.name ?? member.group.name,
        closed: Number(body.closed ?? member.group.closed),
      };
      await db.updateTable('groups').set(change).where('id', '=', params.group).execute();
      return seenBy(db, { ...member, group: { ...member.group, ...change } });
    }),

  deleteGroup: ({ params, player }, { store }) =>
    store.erase(async (db) => {
      await ownership(db, params.group, player.id);
      await db.deleteFrom('groups').where('id', '=', params.group).execute();
    }),

  changeCode: ({ params, player }, { store }) =>
    store.write(async (db) => {
      await ownership(db, params.group, player.id);
      await db.deleteFrom('removals').where('groupId', '=', params.group).execute();
      return { code: await renewCode(db, params.group) };
    }),

  changeTeacherCode: ({ params, player }, { store }) =>
    store.write(async (db) => {
      const { groupId } = inClass(await ownership(db, params.group, player.id));
      return { teacherCode: await issueCode(db, { kind: 'teacher', groupId }) };
    }),

  renameMember: ({ params, body: { name }, player: caller }, { store }) =>
    store.write(async (db) => {
      const { group, groupId, player } = await inCareOf(db, caller.id, params);
      await checkNameIsFree(db, group, player, name);
      await db
        .updateTable('members')
        .set({ name })
        .where((eb) => eb.and({ groupId, player }))
        .execute();
      await touch(db, groupId);
    }),

  removeMember: ({ params, player: caller }, { store }) =>
    store.erase(async (db) => {
      const { group, groupId, player, owner } = await inCareOf(db, caller.id, params);
      if (group.kind === 'class' && owner && (await countOf(db, 'members', { groupId, owner })) === 1)
        throw new Refused('bad-request', 'A class needs its teacher. Delete the class instead.');
      if (player !== caller.id)
        await db
          .insertInto('removals')
          .values({ groupId, player })
          .onConflict((row) => row.doNothing())
          .execute();
      await leave(db, groupId, player);
    }),

  makeSeatCode: ({ params, player }, { store }) =>
    store.write(async (db) => {
      const { groupId } = inClass(await ownership(db, params.group, player.id));
      if ((await membership(db, groupId, params.player)).owner) notFound();
      return issueShortLivedCode(db, { kind: 'seat', groupId, player: params.player });
    }),

  standings: async ({ params, player }, { store: { db } }) =>
    standingsOf(db, await membership(db, params.group, player.id)),
};
