import type { Reported, ReportReason } from '../../api/index.ts';
import { chooseBest, relist } from '../boards/bests.ts';
import { resultOfKey } from '../boards/sort-key.ts';
import { TABLE_OF } from '../gallery/reports.ts';
import { SetUpError } from '../refused.ts';
import { countOf } from '../store/count.ts';
import { unpack } from '../store/documents.ts';
import type { Database } from '../store/store.ts';

interface Thing {
  kind: Reported;
  id: string;
  /** Its text, or its level and score. */
  what: string;
  /** Whose it is. */
  player: string;
}

export interface Complaint extends Thing {
  reports: { reason: ReportReason; note: string; created: number }[];
}

/** Ids are random, so one id never names two kinds of thing. */
async function findThing(db: Database, id: string): Promise<Thing | undefined> {
  for (const kind of Object.keys(TABLE_OF) as Reported[]) {
    if (!(await countOf(db, TABLE_OF[kind], { id }))) continue;
    if (kind === 'item' || kind === 'pack') {
      const query = db.selectFrom(TABLE_OF[kind]).select(['title', 'description', 'author']);
      const { title, description, author } = await query.where('id', '=', id).executeTakeFirstOrThrow();
      return { kind, id, what: [title, description].filter(Boolean).join(': '), player: author };
    }
    if (kind === 'run') {
      const query = db.selectFrom('runs').select(['level', 'key', 'player']);
      const { level, key, player } = await query.where('id', '=', id).executeTakeFirstOrThrow();
      return { kind, id, what: `${level}, score ${resultOfKey(key).score}`, player };
    }
    if (kind === 'link') {
      const { player } = await db
        .selectFrom('links')
        .select('player')
        .where('id', '=', id)
        .executeTakeFirstOrThrow();
      return { kind, id, what: 'a short link', player };
    }
    const { name } = await db
      .selectFrom('players')
      .select('name')
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    return { kind, id, what: name, player: id };
  }
  return undefined;
}

/** `typed` is an id, or a link that ends in one. */
async function thingNamed(db: Database, typed: string): Promise<Thing> {
  const thing = await findThing(db, typed.trim().toLowerCase().split('/').at(-1) ?? '');
  if (!thing) throw new SetUpError(`No item, pack, link, run or player has the id "${typed}".`);
  return thing;
}

/** What has been reported and is still there, the most reported first. */
export async function complaints(db: Database): Promise<Complaint[]> {
  const byTarget = new Map<string, Complaint['reports']>();
  const reports = db.selectFrom('reports').select(['target', 'reason', 'note', 'created']).orderBy('created');
  for (const { target, ...report } of await reports.execute())
    byTarget.set(target, [...(byTarget.get(target) ?? []), report]);
  const found: Complaint[] = [];
  for (const [target, reports] of byTarget) {
    const thing = await findThing(db, target);
    if (thing) found.push({ ...thing, reports });
  }
  return found.sort((a, b) => b.reports.length - a.reports.length);
}

export async function documentOf(db: Database, typed: string): Promise<string> {
  const { kind, id } = await thingNamed(db, typed);
  if (kind === 'pack' || kind === 'player')
    throw new SetUpError(`${id} is a ${kind}, which has no document.`);
  const row = await db
    .selectFrom(TABLE_OF[kind])
    .select('document')
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  return (await unpack(row)).text;
}

export async function dismiss(db: Database, typed: string): Promise<Thing> {
  const thing = await thingNamed(db, typed);
  await db.deleteFrom('reports').where('target', '=', thing.id).execute();
  return thing;
}

export async function setHidden(db: Database, typed: string, hidden: boolean): Promise<Thing> {
  const thing = await dismiss(db, typed);
  const { kind, id } = thing;
  if (kind === 'player') throw new SetUpError(`${id} is a player. Use "ban" or "unban".`);
  if (kind === 'run') {
    const own = db.selectFrom('runs').select(['signature', 'key']).where('id', '=', id);
    const run = await own.executeTakeFirstOrThrow();
    // Each player of a team has a row for the same run.
    const changed = await db
      .updateTable('runs')
      .set({ keptOff: hidden ? 'hidden' : null })
      .where((eb) => eb.and(run))
      .where((eb) => (hidden ? eb('keptOff', 'is', null) : eb('keptOff', '=', 'hidden')))
      .returning(['board', 'player'])
      .execute();
    for (const { board, player } of changed) await chooseBest(db, board, player);
  } else
    await db
      .updateTable(TABLE_OF[kind])
      .set({ hidden: Number(hidden) })
      .where('id', '=', id)
      .execute();
  return thing;
}

/** A ban takes all that is the player's out of sight, and deletes none of it. */
export async function setBanned(db: Database, typed: string, banned: boolean): Promise<Thing> {
  const player = await dismiss(db, (await dismiss(db, typed)).player);
  await db
    .updateTable('players')
    .set({ banned: Number(banned) })
    .where('id', '=', player.id)
    .execute();
  await relist(db, player.id);
  return player;
}
