import { notFound, Refused } from '../refused.ts';
import type { Database } from '../store/store.ts';
import type { Tables } from '../store/tables.ts';

export type Membership = Tables['members'] & {
  group: Tables['groups'];
  /** Everybody's names and results. A student sees only their own. */
  seesAll: boolean;
};

export function findMember(
  db: Database,
  groupId: string,
  player: string,
): Promise<Tables['members'] | undefined> {
  return db
    .selectFrom('members')
    .selectAll()
    .where((eb) => eb.and({ groupId, player }))
    .executeTakeFirst();
}

export async function findGroup(db: Database, id: string): Promise<Tables['groups']> {
  return (await db.selectFrom('groups').selectAll().where('id', '=', id).executeTakeFirst()) ?? notFound();
}

export async function membership(db: Database, groupId: string, player: string): Promise<Membership> {
  const member = (await findMember(db, groupId, player)) ?? notFound();
  const group = await findGroup(db, groupId);
  return { ...member, group, seesAll: group.kind === 'friends' || member.owner === 1 };
}

export async function ownership(db: Database, groupId: string, player: string): Promise<Membership> {
  const member = await membership(db, groupId, player);
  return member.owner ? member : notFound();
}

export function inClass(member: Membership): Membership {
  return member.group.kind === 'class' ? member : notFound();
}

/** In the order of joining. */
export function membersOf(db: Database, groupId: string): Promise<Tables['members'][]> {
  return db
    .selectFrom('members')
    .selectAll()
    .where('groupId', '=', groupId)
    .orderBy('joined')
    .orderBy('player')
    .execute();
}

/** Tells those who watch the class's table that it has changed. */
export async function touch(db: Database, groupId: string): Promise<void> {
  await db
    .updateTable('groups')
    .set((eb) => ({ version: eb('version', '+', 1) }))
    .where('id', '=', groupId)
    .execute();
}

/** A teacher must be able to tell students apart. */
export async function checkNameIsFree(
  db: Database,
  group: Tables['groups'],
  player: string,
  name: string,
): Promise<void> {
  if (group.kind !== 'class') return;
  const folded = (text: string): string =>
    text
      .normalize('NFKC')
      .replace(/[\s\p{Cf}]/gu, '')
      .toLowerCase();
  const others = await db
    .selectFrom('members')
    .select('name')
    .where((eb) => eb.and({ groupId: group.id, owner: 0 }))
    .where('player', '!=', player)
    .execute();
  const wanted = folded(name);
  if (others.some((other) => folded(other.name) === wanted))
    throw new Refused(
      'name-taken',
      'Somebody in this class has that name. If it is you, ask your teacher for a seat code.',
    );
}

/** Friends go on under their oldest member. A class ends with its last teacher, since no student may see it. */
export async function leave(db: Database, groupId: string, player: string): Promise<void> {
  for (const table of ['members', 'codes', 'notices'] as const)
    await db
      .deleteFrom(table)
      .where((eb) => eb.and({ groupId, player }))
      .execute();
  const assignments = db.selectFrom('assignments').select('id').where('groupId', '=', groupId);
  await db
    .deleteFrom('handIns')
    .where('player', '=', player)
    .where('assignment', 'in', assignments)
    .execute();
  const rest = await membersOf(db, groupId);
  await touch(db, groupId);
  if (rest.some(({ owner }) => owner)) return;
  if (rest.length > 0 && (await findGroup(db, groupId)).kind === 'friends')
    await db
      .updateTable('members')
      .set({ owner: 1 })
      .where((eb) => eb.and({ groupId, player: rest[0].player }))
      .execute();
  else await db.deleteFrom('groups').where('id', '=', groupId).execute();
}
