import { tidied } from '../../api/fields.ts';
import type { BodyOf, GalleryItem, Routes } from '../../api/index.ts';
import { findEntry } from '../../games/models.ts';
import { removeRuns } from '../boards/bests.ts';
import { currentPlayer } from '../players/tokens.ts';
import { checkQuota, notFound } from '../refused.ts';
import { newId, SHORT_ID_LENGTH } from '../secrets.ts';
import type { Handlers } from '../serve-route.ts';
import type { Services } from '../services.ts';
import { countOf } from '../store/count.ts';
import { checkDocumentQuota, documentColumns, textOf, unpack } from '../store/documents.ts';
import type { Database } from '../store/store.ts';
import type { Tables } from '../store/tables.ts';
import { checkPublicText } from '../text-filter/index.ts';
import { cardsOf } from './cards.ts';
import { react } from './reactions.ts';
import { matchesSearch, searchWords } from './search.ts';
import { galleryIdIn, isVisibleTo, levelIdOf, visibleItem, visibleItemWithDocument } from './visible.ts';

type Content = Omit<
  Tables['items'],
  'id' | 'author' | 'remixOf' | 'hidden' | 'published' | 'likes' | 'plays' | 'wins'
>;
type ItemRoute =
  'publish' | 'browse' | 'item' | 'itemDocument' | 'updateItem' | 'withdrawItem' | 'like' | 'countPlay';

const SORTED_BY = { new: 'published', liked: 'likes', played: 'plays' } as const;

async function checkedContent(
  { verifier }: Services,
  author: string,
  { document, attempt, description }: BodyOf<Routes['updateItem'], 'read'>,
): Promise<Content> {
  checkPublicText(description);
  const item = await verifier.run(author, 'checkItem', {
    document: textOf(document),
    attempt: attempt && textOf(attempt),
  });
  const title = tidied(item.title);
  return {
    ...{ kind: item.kind, game: item.game, version: item.version, title, description, updated: Date.now() },
    words: searchWords(title, description),
    likeness: item.likeness ? JSON.stringify(item.likeness) : null,
    ...documentColumns(item.document),
  };
}

async function cardOf(db: Database, id: string, viewer?: string): Promise<GalleryItem> {
  return (await cardsOf(db, [id], viewer))[0] ?? notFound();
}

async function ownItem(db: Database, id: string, author: string): Promise<{ version: string }> {
  const item = await visibleItem(db, id, author);
  return item.author === author ? item : notFound();
}

export async function removeItem(db: Database, id: string): Promise<void> {
  await removeRuns(db, { level: levelIdOf(id) });
  await db.deleteFrom('items').where('id', '=', id).execute();
}

export const galleryHandlers: Handlers<Pick<Routes, ItemRoute>> = {
  async publish({ body, player: { id: author }, foundExisting }, services) {
    const content = await checkedContent(services, author, body);
    const { remixOf = '' } = body;
    return services.store.write(async (db) => {
      await currentPlayer(db, author);
      const { version, title } = content;
      const same = await db
        .selectFrom('items')
        .select('id')
        .where((eb) => eb.and({ author, version, title }))
        .executeTakeFirst();
      const id = same?.id ?? newId(SHORT_ID_LENGTH);
      if (same) {
        foundExisting();
        await db.updateTable('items').set(content).where('id', '=', id).execute();
      } else {
        checkQuota(await countOf(db, 'items', { author }), services.limits, 'items');
        await db
          .insertInto('items')
          .values({
            ...{ ...content, id, author, published: content.updated, hidden: 0, likes: 0, plays: 0, wins: 0 },
            remixOf: findEntry(remixOf) || galleryIdIn(remixOf) ? remixOf : null,
          })
          .execute();
      }
      await checkDocumentQuota(db, author, services.limits);
      return cardOf(db, id, author);
    });
  },

  async browse({ query: { search, author, game, kind, sort, offset, limit }, player }, { store: { db } }) {
    const found = await db
      .selectFrom('items')
      .innerJoin('players', 'players.id', 'items.author')
      .select('items.id')
      .where((eb) => eb.and({ author, game, kind }))
      .where(isVisibleTo(author && player?.id))
      .where(matchesSearch(search))
      .orderBy(SORTED_BY[sort], 'desc')
      .orderBy('published', 'desc')
      .orderBy('items.id')
      .limit(limit + 1)
      .offset(offset)
      .execute();
    const ids = found.slice(0, limit).map(({ id }) => id);
    return { items: await cardsOf(db, ids, player?.id), more: found.length > limit };
  },

  item: ({ params, player }, { store }) => cardOf(store.db, params.item, player?.id),

  itemDocument: async ({ params, player }, { store }) =>
    unpack(await visibleItemWithDocument(store.db, params.item, player?.id)),

  async updateItem({ params: { item }, body, player: { id: author } }, services) {
    await ownItem(services.store.db, item, author);
    const content = await checkedContent(services, author, body);
    return services.store.write(async (db) => {
      if ((await ownItem(db, item, author)).version !== content.version) {
        await removeRuns(db, { level: levelIdOf(item) });
        await db.updateTable('reactions').set({ wins: 0 }).where('item', '=', item).execute();
        await db.updateTable('items').set({ wins: 0 }).where('id', '=', item).execute();
      }
      await db.updateTable('items').set(content).where('id', '=', item).execute();
      await checkDocumentQuota(db, author, services.limits);
      return cardOf(db, item, author);
    });
  },

  withdrawItem: ({ params, player }, { store }) =>
    store.write(async (db) => {
      await ownItem(db, params.item, player.id);
      await removeItem(db, params.item);
    }),

  like: ({ params, body, player }, { store }) =>
    store.write(async (db) => {
      await visibleItem(db, params.item, player.id);
      await react(db, params.item, player.id, { likes: Number(body.liked) });
      return cardOf(db, params.item, player.id);
    }),

  countPlay: ({ params, player }, { store }) =>
    store.write(async (db) => {
      await visibleItem(db, params.item, player.id);
      await react(db, params.item, player.id, { plays: 1 });
    }),
};
