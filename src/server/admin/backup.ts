// A backup is a SQLite file whichever database it is of, so it also moves a server from one to the other.

import { existsSync } from 'node:fs';
import { chmod, copyFile, mkdtemp, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { sql } from 'kysely';
import { SetUpError } from '../refused.ts';
import { countOf } from '../store/count.ts';
import { migrate } from '../store/migrations.ts';
import { sqlite } from '../store/sqlite.ts';
import { type Database, Store } from '../store/store.ts';
import type { Tables } from '../store/tables.ts';

type Copied = Exclude<keyof Tables, 'migrated' | 'misses'>;

/** Each table's primary key. A table comes after those that it refers to. */
const KEYS: { [Table in Copied]: (keyof Tables[Table] & string)[] } = {
  players: ['id'],
  tokens: ['hash'],
  groups: ['id'],
  members: ['groupId', 'player'],
  removals: ['groupId', 'player'],
  codes: ['hash'],
  runs: ['id'],
  marks: ['mark', 'run'],
  bests: ['player', 'board'],
  entries: ['board', 'key'],
  spans: ['board', 'height', 'first'],
  notices: ['player', 'board', 'friend'],
  tickets: ['hash'],
  assignments: ['id'],
  handIns: ['id'],
  items: ['id'],
  reactions: ['item', 'player'],
  packs: ['id'],
  packItems: ['pack', 'item'],
  links: ['id'],
  reports: ['id'],
};
const TABLES = Object.keys(KEYS) as Copied[];
const ROWS_AT_ONCE = 200;

type Row = Record<string, unknown>;

async function copyTables(from: Database, to: Database): Promise<number> {
  for (const table of TABLES) {
    const key = sql.join(KEYS[table].map((column) => sql.ref(column)));
    let last: Row | undefined;
    do {
      const after = last
        ? sql`where (${key}) > (${sql.join(KEYS[table].map((column) => last?.[column]))})`
        : sql``;
      const { rows } = await sql<Row>`select * from ${sql.table(table)} ${after}
        order by ${key} limit ${sql.lit(ROWS_AT_ONCE)}`.execute(from);
      for (const row of rows) if (row.document) row.document = Buffer.from(row.document as ArrayBuffer);
      if (rows.length > 0)
        await to
          .insertInto(table)
          .values(rows as never)
          .execute();
      last = rows[ROWS_AT_ONCE - 1];
    } while (last);
  }
  return countOf(to, 'players', {});
}

async function withScratchStore<Result>(
  parent: string,
  use: (store: Store, file: string) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(parent, '.orbicade-'));
  const file = join(folder, 'scratch.db');
  const store = new Store(sqlite(file));
  try {
    return await use(store, file);
  } finally {
    await store.close().catch(() => undefined);
    await rm(folder, { recursive: true, force: true }).catch(() => undefined);
  }
}

/** Copies one moment of a running server. The file appears only once it is whole. Returns how many players it holds. */
export async function backUp(store: Store, file: string): Promise<number> {
  if (existsSync(file)) throw new SetUpError(`${file} exists already. Choose a new name.`);
  return withScratchStore(dirname(file), async (backup, scratch) => {
    await migrate(backup);
    const players = await backup.write((to) => store.snapshot((from) => copyTables(from, to)));
    // One file, with no journal beside it.
    await sql`pragma journal_mode = delete`.execute(backup.db);
    // The file itself stays open, and Windows renames no open file.
    await copyFile(scratch, `${scratch}.whole`);
    await rename(`${scratch}.whole`, file);
    return players;
  });
}

/** All or nothing. It reads a copy of the file, which may need migrating. */
export function restore(store: Store, file: string, replace: boolean): Promise<number> {
  return withScratchStore(tmpdir(), async (backup, scratch) => {
    await copyFile(file, scratch);
    // A backup may be read-only, and so is its copy.
    await chmod(scratch, 0o600);
    // A server's own file has its latest changes in a journal.
    if (existsSync(`${file}-wal`)) await copyFile(`${file}-wal`, `${scratch}-wal`);
    await backup.check().catch(() => {
      throw new SetUpError(`${file} is not a backup of an Orbicade server, or is damaged.`);
    });
    await migrate(backup);
    return store.write(async (to) => {
      const held = await countOf(to, 'players', {});
      if (held > 0 && !replace)
        throw new SetUpError(
          `This database holds ${held} players already. Add --replace to lose them for the backup's.`,
        );
      for (const table of TABLES.toReversed()) await to.deleteFrom(table).execute();
      return copyTables(backup.db, to);
    });
  });
}
