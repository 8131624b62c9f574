import { type Expression, type SqlBool, sql } from 'kysely';
import { notFound } from '../refused.ts';
import type { Database } from '../store/store.ts';
import type { Tables } from '../store/tables.ts';

type Item = Pick<Tables['items'], 'id' | 'author' | 'game' | 'version' | 'likeness'>;

const PREFIX = 'gallery/';

export const levelIdOf = (item: string): string => PREFIX + item;

export function galleryIdIn(levelId: string): string | undefined {
  return levelId.startsWith(PREFIX) ? levelId.slice(PREFIX.length) : undefined;
}

/** For a query of items or packs that is joined to their authors. An author always sees their own. */
export function isVisibleTo(viewer = ''): Expression<SqlBool> {
  return sql`(hidden = 0 and banned = 0 or author = ${viewer})`;
}

function itemQuery(db: Database, id: string, viewer?: string) {
  return db
    .selectFrom('items')
    .innerJoin('players', 'players.id', 'items.author')
    .select(['items.id', 'author', 'game', 'version', 'likeness'])
    .where('items.id', '=', id)
    .where(isVisibleTo(viewer));
}

export async function visibleItem(db: Database, id: string, viewer?: string): Promise<Item> {
  return (await itemQuery(db, id, viewer).executeTakeFirst()) ?? notFound();
}

export async function visibleItemWithDocument(
  db: Database,
  id: string,
  viewer?: string,
): Promise<Item & { document: Uint8Array }> {
  const item = (await itemQuery(db, id, viewer).select('document').executeTakeFirst()) ?? notFound();
  return { ...item, document: new Uint8Array(item.document) };
}
