import { guessing, unknownCode } from './guesses.ts';
import { hashOfCode, newCode } from './secrets.ts';
import type { Services } from './services.ts';
import type { Database } from './store/store.ts';
import type { Tables } from './store/tables.ts';

export type Code = Tables['codes'];
type Purpose = Pick<Code, 'kind'> & { groupId?: string; player?: string };

const SHORT_LIFE_MS = 10 * 60_000;

function find(db: Database, hash: string): Promise<Code | undefined> {
  return db
    .selectFrom('codes')
    .selectAll()
    .where('hash', '=', hash)
    .where((eb) => eb.or([eb('expires', 'is', null), eb('expires', '>', Date.now())]))
    .executeTakeFirst();
}

/** Replaces any earlier code for the same purpose. */
export async function issueCode(db: Database, purpose: Purpose, expires?: number): Promise<string> {
  await db
    .deleteFrom('codes')
    .where((eb) => eb.and(purpose))
    .execute();
  for (;;) {
    // A teacher code opens a whole class's work and never expires, so it is twice as long.
    const code = newCode(purpose.kind === 'teacher' ? 4 : 2);
    const added = await db
      .insertInto('codes')
      .values({ ...purpose, hash: hashOfCode(code), expires })
      .onConflict((row) => row.doNothing())
      .executeTakeFirst();
    if (added.numInsertedOrUpdatedRows) return code;
  }
}

export async function issueShortLivedCode(
  db: Database,
  purpose: Purpose,
): Promise<{ code: string; expires: number }> {
  const expires = Date.now() + SHORT_LIFE_MS;
  return { code: await issueCode(db, purpose, expires), expires };
}

export function lookUpCode(services: Services, address: string, typed: string): Promise<Code> {
  return guessing(services, address, () => find(services.store.db, hashOfCode(typed)));
}

/** Runs `use` in a write, if the code is still good by then. A short-lived code works once. */
export async function redeemCode<Result>(
  services: Services,
  address: string,
  typed: string,
  use: (db: Database, code: Code) => Promise<Result>,
): Promise<Result> {
  const { hash } = await lookUpCode(services, address, typed);
  return services.store.write(async (db) => {
    const code = (await find(db, hash)) ?? unknownCode();
    if (code.expires) await db.deleteFrom('codes').where('hash', '=', hash).execute();
    return use(db, code);
  });
}
