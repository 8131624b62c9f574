// Keeps three tables in step: runs, each player's best on each board, and the world's entries.
import type { Database } from '../store/store.ts';
import type { Tables } from '../store/tables.ts';
import { addEntry, removeEntry } from './ranks.ts';

type Best = Tables['bests'];

/** A key is on the world's board while it is the best of some player who may be shown there. */
async function updateEntry(db: Database, board: string, key: string): Promise<void> {
  const holder = await db
    .selectFrom('bests')
    .innerJoin('players', 'players.id', 'bests.player')
    .select(['player', 'run'])
    .where((eb) => eb.and({ board, key, listed: 1, banned: 0 }))
    .executeTakeFirst();
  if (!holder) return removeEntry(db, board, key);
  const { numUpdatedRows } = await db
    .updateTable('entries')
    .set(holder)
    .where((eb) => eb.and({ board, key }))
    .executeTakeFirst();
  if (!numUpdatedRows) await addEntry(db, { board, key, ...holder });
}

export function bestOf(db: Database, board: string, player: string): Promise<Best | undefined> {
  return db
    .selectFrom('bests')
    .selectAll()
    .where((eb) => eb.and({ board, player }))
    .executeTakeFirst();
}

async function dropBest(db: Database, { board, player, key }: Best): Promise<void> {
  await db
    .deleteFrom('bests')
    .where((eb) => eb.and({ board, player }))
    .execute();
  await updateEntry(db, board, key);
}

export async function replaceBest(
  db: Database,
  held: Best | undefined,
  best: Best | undefined,
): Promise<void> {
  if (held) await dropBest(db, held);
  if (!best) return;
  await db.insertInto('bests').values(best).execute();
  await updateEntry(db, best.board, best.key);
}

/** After one of the player's runs was hidden or shown again. */
export async function chooseBest(db: Database, board: string, player: string): Promise<void> {
  const best = await db
    .selectFrom('runs')
    .select(['board', 'player', 'key', 'id as run', 'stars'])
    .where((eb) => eb.and({ board, player }))
    .where('keptOff', 'is', null)
    .orderBy('key')
    .limit(1)
    .executeTakeFirst();
  await replaceBest(db, await bestOf(db, board, player), best);
}

/** After the player was listed, unlisted, banned or pardoned. */
export async function relist(db: Database, player: string): Promise<void> {
  for (const { board, key } of await db
    .selectFrom('bests')
    .selectAll()
    .where('player', '=', player)
    .execute())
    await updateEntry(db, board, key);
}

export async function removeRuns(db: Database, of: { player: string } | { level: string }): Promise<void> {
  if ('player' in of) {
    for (const best of await db.selectFrom('bests').selectAll().where('player', '=', of.player).execute())
      await dropBest(db, best);
  } else {
    const boards = db.selectFrom('runs').select('board').where('level', '=', of.level);
    for (const table of ['bests', 'entries', 'spans'] as const)
      await db.deleteFrom(table).where('board', 'in', boards).execute();
  }
  await db
    .deleteFrom('runs')
    .where((eb) => eb.and(of))
    .execute();
}
