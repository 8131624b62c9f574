// A board's entries are cut into spans, each of which knows how many it holds, and those into wider
// spans. A rank is then the sum of a few dozen counts at each height, however long the board is.
// A span runs from its `first` key to the next span's, and always starts where a narrower one does.
import { type RawBuilder, sql } from 'kysely';
import type { Database } from '../store/store.ts';
import type { Tables } from '../store/tables.ts';

type Span = Tables['spans'];

/** The most entries in a span of height 1, 2 and 3. */
export const SPAN_SIZES = [48, 1536, 49_152];
const TOP = SPAN_SIZES.length;

const number = (value: number): RawBuilder<number> => sql.raw(String(value));

function startOfSpan(board: unknown, height: number, key: unknown): RawBuilder<string> {
  return sql`(select first from spans where board = ${board} and height = ${number(height)} and first <= ${key}
    order by first desc limit 1)`;
}

/** The number of entries on a board. */
export function totalSql(board: unknown): RawBuilder<number> {
  return sql`(select coalesce(sum(count), 0) from spans where board = ${board} and height = ${number(TOP)})`;
}

/** The number of entries before `key`. Either may be a column of an outer query. */
export function aheadSql(board: unknown, key: unknown): RawBuilder<number> {
  const from = (height: number): RawBuilder<string> =>
    height > TOP ? sql`''` : startOfSpan(board, height, key);
  const inSpans = SPAN_SIZES.map(
    (_, below) => sql`(select coalesce(sum(count), 0) from spans where board = ${board}
      and height = ${number(below + 1)} and first >= ${from(below + 2)} and first < ${from(below + 1)})`,
  );
  const inEntries = sql`(select count(*) from entries where board = ${board} and key >= ${from(1)} and key < ${key})`;
  return sql`(${sql.join([...inSpans, inEntries], sql` + `)})`;
}

async function addToSpan(
  db: Database,
  board: string,
  height: number,
  key: string,
  change: number,
): Promise<Span> {
  const { rows } = await sql<Span>`update spans set count = count + ${change}
    where board = ${board} and height = ${height} and first = ${startOfSpan(board, height, key)}
    returning *`.execute(db);
  if (rows[0]) return rows[0];
  const span = { board, height, first: '', count: change };
  await db.insertInto('spans').values(span).execute();
  return span;
}

async function split(db: Database, { board, height, first, count }: Span): Promise<void> {
  const narrower =
    height === 1
      ? sql`select key as first, 1 as count from entries where board = ${board} and key >= ${first}`
      : sql`select first, count from spans where board = ${board} and height = ${height - 1} and first >= ${first}`;
  const { rows: within } = await sql<Span>`${narrower} order by first limit ${count}`.execute(db);
  let [kept, next] = [0, 0];
  while (kept < count / 2) kept += within[next++].count;
  await db
    .updateTable('spans')
    .set({ count: kept })
    .where((eb) => eb.and({ board, height, first }))
    .execute();
  await db
    .insertInto('spans')
    .values({ board, height, first: within[next].first, count: count - kept })
    .execute();
}

export async function addEntry(db: Database, entry: Tables['entries'], sizes = SPAN_SIZES): Promise<void> {
  await db.insertInto('entries').values(entry).execute();
  for (const [below, size] of sizes.entries()) {
    const span = await addToSpan(db, entry.board, below + 1, entry.key, 1);
    if (span.count > size) await split(db, span);
  }
}

export async function removeEntry(db: Database, board: string, key: string): Promise<void> {
  const { numDeletedRows } = await db
    .deleteFrom('entries')
    .where((eb) => eb.and({ board, key }))
    .executeTakeFirst();
  if (!numDeletedRows) return;
  let widerStart = '';
  for (let height = TOP; height > 0; height--) {
    const { first, count } = await addToSpan(db, board, height, key, -1);
    if (count === 0 && height === TOP && (await isEmpty(db, board))) {
      await db.deleteFrom('spans').where('board', '=', board).execute();
      return;
    }
    if (count === 0 && first !== widerStart)
      await db
        .deleteFrom('spans')
        .where((eb) => eb.and({ board, height, first }))
        .execute();
    else widerStart = first;
  }
}

async function isEmpty(db: Database, board: string): Promise<boolean> {
  return !(await db
    .selectFrom('entries')
    .select('key')
    .where('board', '=', board)
    .limit(1)
    .executeTakeFirst());
}
