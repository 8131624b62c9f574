import { sql } from 'kysely';
import type { Reported, Routes } from '../../api/index.ts';
import { notFound } from '../refused.ts';
import { hashOf } from '../secrets.ts';
import type { Handlers } from '../serve-route.ts';
import { countOf } from '../store/count.ts';
import type { Database } from '../store/store.ts';

export const TABLE_OF = {
  item: 'items',
  pack: 'packs',
  link: 'links',
  run: 'runs',
  player: 'players',
} as const satisfies Record<Reported, string>;
/** More would tell the keeper nothing new. */
const MOST_REPORTS = 50;

/** A report's note may repeat what it was about, so it must not outlast a deletion. */
export async function dropReportsOfDeleted(db: Database): Promise<void> {
  for (const [kind, table] of Object.entries(TABLE_OF))
    await sql`delete from reports where kind = ${kind}
      and not exists (select 1 from ${sql.table(table)} reported where reported.id = reports.target)`.execute(
      db,
    );
}

export const reportHandlers: Handlers<Pick<Routes, 'report'>> = {
  // No number of reports hides anything by itself, since players cost nothing to make.
  report: ({ body: { kind, id: target, reason, note }, player }, { store }) =>
    store.write(async (db) => {
      if (!(await countOf(db, TABLE_OF[kind], { id: target }))) notFound();
      if ((await countOf(db, 'reports', { target })) >= MOST_REPORTS) return;
      const id = hashOf(JSON.stringify([target, player?.id ?? [reason, note]]));
      await db
        .insertInto('reports')
        .values({ id, kind, target, reason, note, reporter: player?.id, created: Date.now() })
        .onConflict((row) => row.column('id').doUpdateSet({ reason, note }))
        .execute();
    }),
};
