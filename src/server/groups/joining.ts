import type { Code } from '../codes.ts';
import { unknownCode } from '../guesses.ts';
import type { Limits } from '../limits.ts';
import type { Player } from '../players/tokens.ts';
import { checkQuota, Refused } from '../refused.ts';
import { countOf } from '../store/count.ts';
import type { Database } from '../store/store.ts';
import type { Tables } from '../store/tables.ts';
import { checkNameIsFree, findGroup, findMember, touch } from './members.ts';

type Seating = Pick<Tables['members'], 'groupId' | 'player' | 'name' | 'owner'> & { seat?: string };

export async function addMember(db: Database, limits: Limits, { seat, ...member }: Seating): Promise<void> {
  checkQuota(await countOf(db, 'members', { player: member.player }), limits, 'groups');
  await db
    .insertInto('members')
    .values({ ...member, seat: seat ?? member.player, joined: Date.now() })
    .execute();
}

async function admit(
  db: Database,
  limits: Limits,
  group: Tables['groups'],
  player: string,
  name: string,
): Promise<void> {
  const groupId = group.id;
  if (await countOf(db, 'removals', { groupId, player }))
    throw new Refused('removed', 'You were removed from this group.');
  if (group.closed) throw new Refused('group-closed', 'This group is closed to newcomers.');
  if ((await countOf(db, 'members', { groupId })) >= limits.members)
    throw new Refused('group-full', 'This group is full.');
  await checkNameIsFree(db, group, player, name);
  await addMember(db, limits, { groupId, player, name, owner: 0 });
}

/** Only the seat moves, so a teacher never holds a student's own player, with its friends and levels. */
async function moveSeat(
  db: Database,
  limits: Limits,
  groupId: string,
  from: string,
  to: string,
): Promise<void> {
  const seat = (await findMember(db, groupId, from)) ?? unknownCode();
  if (from === to) return;
  await db.deleteFrom('members').where('groupId', '=', groupId).where('player', 'in', [from, to]).execute();
  await addMember(db, limits, { ...seat, player: to });
  const handIns = await db
    .selectFrom('handIns')
    .innerJoin('assignments', 'assignments.id', 'handIns.assignment')
    .select(['handIns.id', 'assignment'])
    .where('groupId', '=', groupId)
    .where('player', 'in', [from, to])
    .orderBy('key')
    .orderBy('time', 'desc')
    .execute();
  // A student who had joined again keeps the better of their two hand-ins.
  const isBetter = ({ id, assignment }: (typeof handIns)[number]): boolean =>
    handIns.find((first) => first.assignment === assignment)?.id === id;
  for (const { id } of handIns.filter((handIn) => !isBetter(handIn)))
    await db.deleteFrom('handIns').where('id', '=', id).execute();
  for (const { id } of handIns.filter(isBetter))
    await db.updateTable('handIns').set({ player: to }).where('id', '=', id).execute();
}

export async function join(
  db: Database,
  limits: Limits,
  code: Code,
  { id: player, name: drawn }: Player,
  typed?: string,
): Promise<string> {
  const group = await findGroup(db, code.groupId ?? unknownCode());
  const groupId = group.id;
  const member = await findMember(db, groupId, player);
  if (code.kind === 'seat') {
    if (member?.owner)
      throw new Refused('not-a-student', "A seat code is for the student's device, not the teacher's.");
    await moveSeat(db, limits, groupId, code.player ?? unknownCode(), player);
  } else if (code.kind === 'teacher') {
    const teacher = await db
      .selectFrom('members')
      .select('name')
      .where((eb) => eb.and({ groupId, owner: 1 }))
      .executeTakeFirst();
    if (member)
      await db
        .updateTable('members')
        .set({ owner: 1 })
        .where((eb) => eb.and({ groupId, player }))
        .execute();
    else await addMember(db, limits, { groupId, player, name: typed ?? teacher?.name ?? drawn, owner: 1 });
  } else if (!member) await admit(db, limits, group, player, typed ?? drawn);
  await touch(db, groupId);
  return groupId;
}
