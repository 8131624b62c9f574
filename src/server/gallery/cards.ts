import type { GalleryItem } from '../../api/index.ts';
import { findEntry } from '../../games/models.ts';
import type { Database } from '../store/store.ts';
import { galleryIdIn, isVisibleTo, levelIdOf } from './visible.ts';

/** The items with these ids that the viewer may see, in the same order. */
export async function cardsOf(db: Database, ids: string[], viewer = ''): Promise<GalleryItem[]> {
  const rowsOf = async (wanted: string[]) =>
    wanted.length === 0
      ? []
      : db
          .selectFrom('items')
          .innerJoin('players', 'players.id', 'items.author')
          .leftJoin('reactions', (join) => join.onRef('item', '=', 'items.id').on('player', '=', viewer))
          .select(['items.id', 'kind', 'game', 'title', 'description', 'author', 'name', 'remixOf', 'hidden'])
          .select([
            'items.likes',
            'items.plays',
            'items.wins',
            'reactions.likes as liked',
            'published',
            'updated',
          ])
          .where('items.id', 'in', wanted)
          .where(isVisibleTo(viewer))
          .execute();
  const rows = await rowsOf(ids);
  const originals = await rowsOf(rows.flatMap(({ remixOf }) => galleryIdIn(remixOf ?? '') ?? []));
  const originalOf = (level: string): GalleryItem['remixOf'] => {
    const shipped = findEntry(level)?.shipped;
    if (shipped) return { level, title: shipped.source.name };
    const item = originals.find(({ id }) => levelIdOf(id) === level);
    return item && { level, title: item.title, author: { id: item.author, name: item.name } };
  };
  return rows
    .toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map(({ author, name, remixOf, liked, hidden, ...item }) => ({
      ...item,
      author: { id: author, name },
      remixOf: originalOf(remixOf ?? ''),
      liked: Boolean(liked),
      hidden: Boolean(hidden),
    }));
}
