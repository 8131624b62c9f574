import type { Database } from '../store/store.ts';
import type { Tables } from '../store/tables.ts';

type Reaction = Pick<Tables['reactions'], 'likes' | 'plays' | 'wins'>;

/** Each player counts once for an item, and its author not at all. */
export async function react(
  db: Database,
  item: string,
  player: string,
  change: Partial<Reaction>,
): Promise<void> {
  const before = (await db
    .selectFrom('reactions')
    .select(['likes', 'plays', 'wins'])
    .where((eb) => eb.and({ item, player }))
    .executeTakeFirst()) ?? { likes: 0, plays: 0, wins: 0 };
  const after = { ...before, ...change };
  const { numUpdatedRows } = await db
    .updateTable('items')
    .set((eb) => ({
      likes: eb('likes', '+', after.likes - before.likes),
      plays: eb('plays', '+', after.plays - before.plays),
      wins: eb('wins', '+', after.wins - before.wins),
    }))
    .where('id', '=', item)
    .where('author', '!=', player)
    .executeTakeFirst();
  if (numUpdatedRows)
    await db
      .insertInto('reactions')
      .values({ item, player, ...after })
      .onConflict((row) => row.columns(['item', 'player']).doUpdateSet(after))
      .execute();
}
