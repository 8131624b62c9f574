import { appendFileSync, existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type SqliteDatabase, SqliteDialect, type SqliteStatement } from 'kysely';
import Libsql from 'libsql';
import { type Engine, Outage } from './store.ts';

const LOCK_PATIENCE_MS = 5000;
const KEPT_STATEMENTS = 500;
/** Busy, locked, out of memory, read-only, I/O, corrupt, full, cannot open, locking protocol, not a database. */
const OUTAGE_CODES = [5, 6, 7, 8, 10, 11, 13, 14, 15, 26];

function guarded<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const { rawCode = 0, message } = error as { rawCode?: number; message: string };
    throw OUTAGE_CODES.includes(rawCode % 256) ? new Outage(message) : error;
  }
}

async function connect(file: string): Promise<Libsql.Database> {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  // It holds children's names, so other users of the machine may not read it.
  if (!existsSync(file)) appendFileSync(file, '', { mode: 0o600 });
  const database = new Libsql(file, { timeout: LOCK_PATIENCE_MS });
  // Switching the journal does not wait for a lock, so two processes that start at once must ask again.
  for (const deadline = Date.now() + LOCK_PATIENCE_MS; ; await sleep(20)) {
    try {
      database.exec('pragma journal_mode = wal');
      break;
    } catch (error) {
      if ((error as { code?: string }).code !== 'SQLITE_BUSY' || Date.now() > deadline) throw error;
    }
  }
  database.exec('pragma synchronous = full; pragma foreign_keys = on; pragma secure_delete = on');
  return database;
}

/** It waits for no other process, such as a backup, since that would hold up every request and room. */
function emptyJournal(database: Libsql.Database): void {
  try {
    database.exec('pragma busy_timeout = 0; pragma wal_checkpoint(truncate)');
  } catch {
    // The journal stays as it is until the next time.
  } finally {
    database.exec(`pragma busy_timeout = ${LOCK_PATIENCE_MS}`);
  }
}

function forKysely(database: Libsql.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  const prepare = (text: string): SqliteStatement => {
    const statement = guarded(() => database.prepare(text));
    return {
      reader: statement.reader,
      all: (values) => guarded(() => statement.all(values)),
      run: (values) => guarded(() => statement.run(values)),
      iterate: (values) => statement.iterate(values),
    };
  };
  return {
    close() {
      // libsql keeps the file open until its statements are collected, which is too late to tidy the journal.
      emptyJournal(database);
      database.close();
    },
    prepare(text) {
      if (statements.size > KEPT_STATEMENTS) statements.clear();
      const statement = statements.get(text) ?? prepare(text);
      statements.set(text, statement);
      return statement;
    },
  };
}

export function sqlite(file: string): Engine {
  const fileNumber = (): number | undefined => statSync(file, { throwIfNoEntry: false })?.ino;
  let opened: number | undefined;
  let database: Libsql.Database;
  const open = async (): Promise<SqliteDatabase> => {
    database = await connect(file);
    opened = fileNumber();
    return forKysely(database);
  };
  return {
    dialect: new SqliteDialect({ database: open }),
    spelling: { key: 'text', bytes: 'blob', clustered: 'without rowid' },
    beginWrite: ['begin immediate'],
    beginRead: ['begin'],
    emptyJournal: () => emptyJournal(database),
    // SQLite would write on to a deleted file, and all of that would be gone at the next start.
    checkStorage() {
      if (fileNumber() !== opened)
        throw new Outage('The database file was moved or deleted. Put it back, or restart the server.');
    },
  };
}
