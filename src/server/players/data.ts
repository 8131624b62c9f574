import type { Me } from '../../api/index.ts';
import { removeRuns } from '../boards/bests.ts';
import { resultOfKey } from '../boards/sort-key.ts';
import { removeItem } from '../gallery/items.ts';
import { react } from '../gallery/reactions.ts';
import { dropReportsOfDeleted } from '../gallery/reports.ts';
import { leave } from '../groups/members.ts';
import { JsonText, unpack } from '../store/documents.ts';
import type { Database } from '../store/store.ts';

/** Rows as JSON, with each document as it stands in a file. Documents are never parsed, since they can be large. */
async function rowsText(rows: object[]): Promise<string> {
  const texts: string[] = [];
  for (const { document, ...fields } of rows as { document?: Uint8Array }[]) {
    const text = JSON.stringify(fields);
    texts.push(document ? `${text.slice(0, -1)},"document":${(await unpack({ document })).text}}` : text);
  }
  return `[${texts.join()}]`;
}

export async function everythingAbout(db: Database, player: string, me: Me): Promise<JsonText> {
  const own = db.selectFrom('players').select(['created', 'banned']).where('id', '=', player);
  const runs = await db
    .selectFrom('runs')
    .select(['id', 'level', 'options', 'day', 'league', 'keptOff', 'key', 'created', 'document'])
    .where('player', '=', player)
    .execute();
  const published = ['id', 'title', 'description', 'hidden', 'published', 'updated'] as const;
  const queries = {
    devices: db.selectFrom('tokens').select('created').where('player', '=', player),
    groups: db
      .selectFrom('members')
      .innerJoin('groups', 'groups.id', 'members.groupId')
      .select(['id', 'groups.name', 'kind', 'members.name as myName', 'owner', 'joined'])
      .where('player', '=', player),
    removedFrom: db.selectFrom('removals').select('groupId').where('player', '=', player),
    notices: db.selectFrom('notices').select(['friend', 'run', 'time']).where('player', '=', player),
    assignments: db
      .selectFrom('assignments')
      .innerJoin('members', 'members.groupId', 'assignments.groupId')
      .select(['id', 'assignments.groupId', 'title', 'created', 'document'])
      .where((eb) => eb.and({ player, owner: 1 })),
    handIns: db
      .selectFrom('handIns')
      .select(['id', 'assignment', 'sent', 'time', 'document'])
      .where('player', '=', player),
    items: db
      .selectFrom('items')
      .select([...published, 'remixOf', 'document'])
      .where('author', '=', player),
    reactions: db
      .selectFrom('reactions')
      .select(['item', 'likes', 'plays', 'wins'])
      .where('player', '=', player),
    packs: db.selectFrom('packs').select(published).where('author', '=', player),
    packItems: db
      .selectFrom('packItems')
      .innerJoin('packs', 'packs.id', 'packItems.pack')
      .select(['pack', 'item', 'position'])
      .where('author', '=', player),
    links: db
      .selectFrom('links')
      .select(['id', 'hidden', 'created', 'document'])
      .where('player', '=', player),
    reports: db
      .selectFrom('reports')
      .select(['kind', 'target', 'reason', 'note', 'created'])
      .where('reporter', '=', player),
  };
  const parts = [
    `"player":${JSON.stringify({ ...me, ...(await own.executeTakeFirst()) })}`,
    `"runs":${await rowsText(runs.map(({ key, ...run }) => ({ ...run, ...resultOfKey(key) })))}`,
  ];
  for (const [name, query] of Object.entries(queries))
    parts.push(`"${name}":${await rowsText(await query.execute())}`);
  return new JsonText(`{${parts.join()}}`);
}

/** Undoes whatever the player's rows are counted in. The rows themselves go with the player's. */
export async function deletePlayer(db: Database, player: string): Promise<void> {
  for (const { groupId } of await db
    .selectFrom('members')
    .select('groupId')
    .where('player', '=', player)
    .execute())
    await leave(db, groupId, player);
  for (const { id } of await db.selectFrom('items').select('id').where('author', '=', player).execute())
    await removeItem(db, id);
  for (const { item } of await db
    .selectFrom('reactions')
    .select('item')
    .where('player', '=', player)
    .execute())
    await react(db, item, player, { likes: 0, plays: 0, wins: 0 });
  await removeRuns(db, { player });
  await db.deleteFrom('players').where('id', '=', player).execute();
  await dropReportsOfDeleted(db);
}
