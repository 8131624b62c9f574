import type { BodyOf, Pack, Routes } from '../../api/index.ts';
import { checkQuota, notFound } from '../refused.ts';
import { newId, SHORT_ID_LENGTH } from '../secrets.ts';
import type { Handlers } from '../serve-route.ts';
import { countOf } from '../store/count.ts';
import type { Database } from '../store/store.ts';
import { checkPublicText } from '../text-filter/index.ts';
import { cardsOf } from './cards.ts';
import { matchesSearch, searchWords } from './search.ts';
import { isVisibleTo } from './visible.ts';

type PackBody = BodyOf<Routes['createPack'], 'read'>;
type PackRoute = 'createPack' | 'browsePacks' | 'pack' | 'updatePack' | 'withdrawPack';

const ITEMS_ON_A_CARD = 4;

function packsSeenBy(db: Database, viewer?: string) {
  return db.selectFrom('packs').innerJoin('players', 'players.id', 'packs.author').where(isVisibleTo(viewer));
}

function itemsSeenBy(db: Database, viewer?: string) {
  return db
    .selectFrom('packItems')
    .innerJoin('items', 'items.id', 'packItems.item')
    .innerJoin('players', 'players.id', 'items.author')
    .where(isVisibleTo(viewer));
}

async function packOf(
  db: Database,
  id: string,
  viewer?: string,
  mostItems?: number,
): Promise<{ pack: Pack; size: number }> {
  const { author, name, hidden, ...texts } =
    (await packsSeenBy(db, viewer)
      .select(['title', 'description', 'author', 'name', 'hidden', 'published', 'updated'])
      .where('packs.id', '=', id)
      .executeTakeFirst()) ?? notFound();
  const held = await itemsSeenBy(db, viewer)
    .select('item')
    .where('pack', '=', id)
    .orderBy('position')
    .execute();
  const ids = held.slice(0, mostItems).map(({ item }) => item);
  const items = await cardsOf(db, ids, viewer);
  return {
    pack: { id, ...texts, author: { id: author, name }, hidden: Boolean(hidden), items },
    size: held.length,
  };
}

function contentOf({ title, description }: PackBody): {
  title: string;
  description: string;
  words: string;
  updated: number;
} {
  checkPublicText(title, description);
  return { title, description, words: searchWords(title, description), updated: Date.now() };
}

async function fill(db: Database, pack: string, author: string, { items }: PackBody): Promise<Pack> {
  const ids = [...new Set(items)];
  const own = await db
    .selectFrom('items')
    .select('id')
    .where('author', '=', author)
    .where('id', 'in', ids)
    .execute();
  if (own.length < ids.length) notFound();
  await db.deleteFrom('packItems').where('pack', '=', pack).execute();
  await db
    .insertInto('packItems')
    .values(ids.map((item, position) => ({ pack, item, position })))
    .execute();
  return (await packOf(db, pack, author)).pack;
}

export const packHandlers: Handlers<Pick<Routes, PackRoute>> = {
  createPack: ({ body, player: { id: author } }, { store, limits }) =>
    store.write(async (db) => {
      checkQuota(await countOf(db, 'packs', { author }), limits, 'packs');
      const id = newId(SHORT_ID_LENGTH);
      const content = contentOf(body);
      await db
        .insertInto('packs')
        .values({ ...content, id, author, hidden: 0, published: content.updated })
        .execute();
      return fill(db, id, author, body);
    }),

  async browsePacks({ query: { search, author, offset, limit }, player }, { store: { db } }) {
    const found = await packsSeenBy(db, author && player?.id)
      .select('packs.id')
      .where((eb) => eb.and({ author }))
      .where(matchesSearch(search))
      // A pack whose levels are all gone is left to its author.
      .$if(!player || author !== player.id, (query) =>
        query.where('packs.id', 'in', itemsSeenBy(db).select('pack')),
      )
      .orderBy('published', 'desc')
      .orderBy('packs.id')
      .limit(limit + 1)
      .offset(offset)
      .execute();
    const packs = [];
    for (const { id } of found.slice(0, limit)) {
      const { pack, size } = await packOf(db, id, player?.id, ITEMS_ON_A_CARD);
      packs.push({ ...pack, size });
    }
    return { packs, more: found.length > limit };
  },

  pack: async ({ params, player }, { store }) => (await packOf(store.db, params.pack, player?.id)).pack,

  updatePack: ({ params: { pack: id }, body, player: { id: author } }, { store }) =>
    store.write(async (db) => {
      if (!(await countOf(db, 'packs', { id, author }))) notFound();
      await db.updateTable('packs').set(contentOf(body)).where('id', '=', id).execute();
      return fill(db, id, author, body);
    }),

  withdrawPack: ({ params: { pack: id }, player: { id: author } }, { store }) =>
    store.write(async (db) => {
      if (!(await countOf(db, 'packs', { id, author }))) notFound();
      await db.deleteFrom('packs').where('id', '=', id).execute();
    }),
};
