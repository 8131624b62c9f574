import { sql } from 'kysely';
import type { Database } from './store.ts';
import type { Tables } from './tables.ts';

/** How many rows have these values. */
export async function countOf<Table extends keyof Tables>(
  db: Database,
  table: Table,
  values: Partial<Tables[Table]>,
): Promise<number> {
  const matches = Object.entries(values).map(([column, value]) => sql`${sql.ref(column)} = ${value}`);
  const { rows } = await sql<{ count: number }>`select count(*) as count from ${sql.table(table)}
    where ${sql.join([sql`1 = 1`, ...matches], sql` and `)}`.execute(db);
  return rows[0].count;
}
