import type { classRoutes } from '../../api/classes.ts';
import { tidied } from '../../api/fields.ts';
import type { Assignment, HandInRow } from '../../api/index.ts';
import { type MissionScene, seedFor } from '../../games/missions.ts';
import { findEntry } from '../../games/models.ts';
import { galleryIdIn, visibleItemWithDocument } from '../gallery/visible.ts';
import { MEGABYTE } from '../limits.ts';
import { checkQuota, notFound, overQuota } from '../refused.ts';
import { newId } from '../secrets.ts';
import type { Handlers } from '../serve-route.ts';
import { countOf } from '../store/count.ts';
import { checkDocumentQuota, documentColumns, textOf, unpack } from '../store/documents.ts';
import type { Database } from '../store/store.ts';
import type { Tables } from '../store/tables.ts';
import type { HandInVerdict } from '../verifier/check-hand-in.ts';
import { isCopy, type Likeness, marksOf } from '../verifier/likeness.ts';
import { inClass, type Membership, membership, membersOf, ownership, touch } from './members.ts';

type Assigned = Omit<Tables['assignments'], 'document' | 'size'>;
const ASSIGNED_COLUMNS = ['id', 'groupId', 'title', 'game', 'mission', 'seed', 'level', 'created'] as const;

function seedOf({ mission, seed }: Assigned, { seat }: Membership): number {
  return mission ? seedFor({ seed } as MissionScene, seat) : seed;
}

function assignmentFor(member: Membership, set: Assigned, handIn?: HandInRow): Assignment {
  const { id, title, game, mission, level, created } = set;
  return {
    id,
    title,
    game,
    isMission: Boolean(mission),
    seed: seedOf(set, member),
    level: level ?? undefined,
    time: created,
    handIn,
  };
}

async function findAssignment(
  db: Database,
  { groupId }: Membership,
  id: string,
): Promise<Tables['assignments']> {
  return (
    (await db
      .selectFrom('assignments')
      .selectAll()
      .where((eb) => eb.and({ id, groupId }))
      .executeTakeFirst()) ?? notFound()
  );
}

/** Copies are looked for only among the rows that are asked for, so a student learns nothing of the others. */
async function handInsOf(
  db: Database,
  groupId: string,
  only: { player?: string; assignment?: string },
): Promise<HandInRow[]> {
  const found = await db
    .selectFrom('members')
    .innerJoin('handIns', 'handIns.player', 'members.player')
    .innerJoin('assignments', (join) =>
      join.onRef('assignments.id', '=', 'assignment').onRef('assignments.groupId', '=', 'members.groupId'),
    )
    .select(['handIns.id', 'assignment', 'members.player', 'name', 'time', 'sent', 'verdict', 'likeness'])
    .where((eb) =>
      eb.and({ 'members.groupId': groupId, 'members.player': only.player, assignment: only.assignment }),
    )
    .orderBy('time')
    .execute();
  const rows = found.map((row) => ({ ...row, likeness: JSON.parse(row.likeness) as Likeness | null }));
  const marks = ({ assignment, likeness }: (typeof rows)[number]): string[] =>
    likeness ? marksOf(likeness).map((mark) => assignment + mark) : [];
  const byMark = new Map<string, typeof rows>();
  for (const row of rows) for (const mark of marks(row)) byMark.set(mark, [...(byMark.get(mark) ?? []), row]);
  return rows.map((row) => {
    const { id, assignment, player, name, time, sent, likeness } = row;
    const { mark, ...verdict } = JSON.parse(row.verdict) as HandInVerdict;
    const suspects = [...new Set(marks(row).flatMap((key) => byMark.get(key) ?? []))];
    const copies = suspects.filter(
      (other) => other !== row && likeness && other.likeness && isCopy(likeness, other.likeness),
    );
    return {
      ...{ id, assignment, player: { id: player, name }, time, sent, ...verdict },
      mark: mark && { ...mark, student: name },
      sameAs: copies.map((other) => ({ id: other.player, name: other.name })),
    };
  });
}

export const classHandlers: Handlers<typeof classRoutes> = {
  async assign({ params, body, player }, { store, verifier, limits }) {
    const teacher = async (db: Database): Promise<Membership> =>
      inClass(await ownership(db, params.group, player.id));
    await teacher(store.db);
    const level = 'level' in body ? body.level : null;
    const itemId = galleryIdIn(level ?? '');
    // A gallery level is copied, so that its author cannot change it under the class.
    const item = itemId && (await unpack(await visibleItemWithDocument(store.db, itemId, player.id)));
    const sent = item
      ? { document: item.text }
      : 'level' in body
        ? body
        : { document: textOf(body.document) };
    const { kind, game, title, seed, document } = await verifier.run(player.id, 'checkAssignment', sent);
    return store.write(async (db) => {
      const member = await teacher(db);
      const { groupId } = member;
      checkQuota(await countOf(db, 'assignments', { groupId }), limits, 'assignments');
      const set: Assigned = {
        ...{ id: newId(), groupId, title: tidied(title), game, seed, created: Date.now() },
        mission: Number(kind === 'mission'),
        level: item ? null : level,
      };
      await db
        .insertInto('assignments')
        .values({ ...set, ...documentColumns(document) })
        .execute();
      await checkDocumentQuota(db, player.id, limits);
      await touch(db, groupId);
      return assignmentFor(member, set);
    });
  },

  async assignments({ params, player }, { store: { db } }) {
    const member = inClass(await membership(db, params.group, player.id));
    const all = await db
      .selectFrom('assignments')
      .select(ASSIGNED_COLUMNS)
      .where('groupId', '=', member.groupId)
      .orderBy('created')
      .execute();
    const own = await handInsOf(db, member.groupId, { player: player.id });
    return {
      assignments: all.map((set) =>
        assignmentFor(
          member,
          set,
          own.find(({ assignment }) => assignment === set.id),
        ),
      ),
    };
  },

  assignedLevel: async ({ params, player }, { store: { db } }) =>
    unpack(await findAssignment(db, await membership(db, params.group, player.id), params.assignment)),

  unassign: ({ params, player }, { store }) =>
    store.erase(async (db) => {
      const { id, groupId } = await findAssignment(
        db,
        await ownership(db, params.group, player.id),
        params.assignment,
      );
      await db.deleteFrom('assignments').where('id', '=', id).execute();
      await touch(db, groupId);
    }),

  async handIn({ params, body, player: { id: player }, foundExisting }, { store, verifier, limits }) {
    const { group: groupId, assignment } = params;
    const member = await membership(store.db, groupId, player);
    const set = await findAssignment(store.db, member, assignment);
    const { verdict, key, hash, likeness, document } = await verifier.run(player, 'checkHandIn', {
      // A shipped level may be played with its options and, if it is shuffled, on any seed.
      level: set.level && !set.mission && findEntry(set.level) ? set.level : set.document,
      isMission: Boolean(set.mission),
      document: textOf(body.document),
      student: member.name,
      seed: seedOf(set, member),
    });
    return store.write(async (db) => {
      await findAssignment(db, await membership(db, groupId, player), assignment);
      const own = db.selectFrom('handIns').where('player', '=', player);
      const held = await own
        .select(['id', 'key', 'sent', 'lastHash'])
        .where('assignment', '=', assignment)
        .executeTakeFirst();
      if (held?.lastHash === hash) foundExisting();
      else {
        const counted = { sent: (held?.sent ?? 0) + 1, lastHash: hash };
        const work = {
          ...{ ...counted, key, time: Date.now(), ...documentColumns(document) },
          ...{ verdict: JSON.stringify(verdict), likeness: JSON.stringify(likeness ?? null) },
        };
        if (!held)
          await db
            .insertInto('handIns')
            .values({ id: newId(), assignment, player, ...work })
            .execute();
        else
          await db
            .updateTable('handIns')
            .set(key <= held.key ? work : counted)
            .where('id', '=', held.id)
            .execute();
        const { bytes } = await own
          .select((eb) => eb.fn.sum<number>('size').as('bytes'))
          .executeTakeFirstOrThrow();
        if (bytes > limits.runMegabytes * MEGABYTE) overQuota(limits, 'runMegabytes');
        await touch(db, groupId);
      }
      return (await handInsOf(db, groupId, { player, assignment }))[0];
    });
  },

  async classTable({ params, query, player }, { store: { db } }) {
    const { group, seesAll } = inClass(await membership(db, params.group, player.id));
    if (query.since === group.version) return { version: group.version };
    const students = (await membersOf(db, group.id))
      .filter((member) => !member.owner && (seesAll || member.player === player.id))
      .map(({ player: id, name }) => ({ id, name }));
    const ids = new Set(students.map(({ id }) => id));
    const handIns = await handInsOf(db, group.id, {
      player: seesAll ? undefined : player.id,
      assignment: query.assignment,
    });
    return {
      version: group.version,
      table: { students, handIns: handIns.filter((handIn) => ids.has(handIn.player.id)) },
    };
  },

  async handedIn({ params, player }, { store: { db } }) {
    const { groupId, seesAll } = inClass(await membership(db, params.group, player.id));
    const handIn = await db
      .selectFrom('handIns')
      .innerJoin('assignments', 'assignments.id', 'handIns.assignment')
      .select('handIns.document')
      .where((eb) =>
        eb.and({ 'handIns.id': params.handIn, groupId, player: seesAll ? undefined : player.id }),
      )
      .executeTakeFirst();
    return unpack(handIn ?? notFound());
  },
};
