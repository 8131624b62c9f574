import { DAY_MS } from '../../core/daily.ts';
import type { RunResult } from '../../core/recording.ts';
import { hashOf, newToken } from '../secrets.ts';
import type { Database, Store } from '../store/store.ts';

/** Long enough for a device that went offline after the game. */
const LIFE_MS = 7 * DAY_MS;

type Identified = Pick<RunResult, 'hash' | 'ticks'>;
const resultText = ({ hash, ticks }: Identified): string => `${hash} ${ticks}`;

/** One for each player of a run that a room has seen. Replays are public, so holding one shows nothing. */
export async function issueTickets(store: Store, result: RunResult, count: number): Promise<string[]> {
  const tickets = Array.from({ length: count }, newToken);
  const now = Date.now();
  await store.write(async (db) => {
    await db.deleteFrom('tickets').where('expires', '<', now).execute();
    for (const ticket of tickets)
      await db
        .insertInto('tickets')
        .values({ hash: hashOf(ticket), result: resultText(result), expires: now + LIFE_MS })
        .execute();
  });
  return tickets;
}

/** Whether the ticket was good for this run. */
export async function spendTicket(db: Database, ticket: string, result: Identified): Promise<boolean> {
  const { numDeletedRows } = await db
    .deleteFrom('tickets')
    .where((eb) => eb.and({ hash: hashOf(ticket), result: resultText(result) }))
    .where('expires', '>', Date.now())
    .executeTakeFirst();
  return numDeletedRows > 0;
}
