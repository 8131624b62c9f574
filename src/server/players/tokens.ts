import { sql } from 'kysely';
import { Refused } from '../refused.ts';
import { hashOf, newToken } from '../secrets.ts';
import type { Database } from '../store/store.ts';
import type { Tables } from '../store/tables.ts';

export type Player = Omit<Tables['players'], 'created'> & { tokenHash: string };

export function unknownPlayer(): never {
  throw new Refused('unknown-player', 'This server does not know this player.');
}

export async function playerWithToken(db: Database, token: string): Promise<Player | undefined> {
  const { rows } = await sql<Player>`
    select id, name, listed, banned, hash as "tokenHash"
    from tokens join players on players.id = tokens.player where hash = ${hashOf(token)}`.execute(db);
  return rows[0];
}

/** Each device has its own, so that one can sign out. Past `most`, the oldest stops working. */
export async function issueToken(db: Database, player: string, most: number): Promise<string> {
  const held = await db
    .selectFrom('tokens')
    .select('hash')
    .where('player', '=', player)
    .orderBy('created', 'desc')
    .execute();
  for (const { hash } of held.slice(most - 1))
    await db.deleteFrom('tokens').where('hash', '=', hash).execute();
  const token = newToken();
  await db
    .insertInto('tokens')
    .values({ hash: hashOf(token), player, created: Date.now() })
    .execute();
  return token;
}

/** A write on a player's behalf. They may have been deleted or changed while their request waited. */
export async function currentPlayer(db: Database, id: string): Promise<Tables['players']> {
  return (
    (await db.selectFrom('players').selectAll().where('id', '=', id).executeTakeFirst()) ?? unknownPlayer()
  );
}
