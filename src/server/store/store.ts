import { type Dialect, Kysely, sql } from 'kysely';
import type { Spelling } from './migrations.ts';
import type { Tables } from './tables.ts';

export type Database = Kysely<Tables>;

/** One kind of database. */
export interface Engine {
  dialect: Dialect;
  spelling: Spelling;
  /** Starts a transaction, and waits until no other process is in one of these. */
  beginWrite: string[];
  /** Starts a transaction that sees one moment throughout. */
  beginRead: string[];
  /** Throws an `Outage` if what is written would not last. */
  checkStorage?(): void;
  /** Empties any journal that still holds deleted rows. No transaction is open. */
  emptyJournal?(): void;
}

/** The database cannot be used for now, through no fault of the request. */
export class Outage extends Error {}

/**
 * Writes take turns across all processes, on either database. So a write may read, decide and
 * change without locks of its own, and none can deadlock. Keep slow work out of them.
 */
export class Store {
  /** For reading. Inside `write` or `snapshot`, use the database that they pass. */
  readonly db: Database;
  readonly spelling: Spelling;
  private readonly engine: Engine;
  /** Waiting here leaves the connections free for reads. */
  private lastWrite: Promise<unknown> = Promise.resolve();

  constructor(engine: Engine) {
    this.engine = engine;
    this.spelling = engine.spelling;
    this.db = new Kysely({ dialect: engine.dialect });
  }

  /** Resolves once the change is on disk. If `change` throws, none of it is. */
  write<Result>(change: (db: Database) => Promise<Result>): Promise<Result> {
    const result = this.lastWrite.then(() => this.transact(this.engine.beginWrite, change));
    this.lastWrite = result.catch(() => undefined);
    return result;
  }

  /** A write that deletes something personal, which must then be in no file either. */
  async erase(change: (db: Database) => Promise<unknown>): Promise<void> {
    await this.write(change);
    await this.db.connection().execute(async () => this.engine.emptyJournal?.());
  }

  snapshot<Result>(read: (db: Database) => Promise<Result>): Promise<Result> {
    return this.transact(this.engine.beginRead, read);
  }

  async check(): Promise<void> {
    await this.db.selectFrom('migrated').select('version').execute();
    this.engine.checkStorage?.();
  }

  async close(): Promise<void> {
    await this.lastWrite;
    await this.db.destroy();
  }

  private transact<Result>(begin: string[], work: (db: Database) => Promise<Result>): Promise<Result> {
    return this.db.connection().execute(async (db) => {
      try {
        for (const statement of begin) await sql.raw(statement).execute(db);
        const result = await work(db);
        this.engine.checkStorage?.();
        await sql`commit`.execute(db);
        return result;
      } catch (error) {
        // A full disk or a lost connection has ended the transaction already.
        await sql`rollback`.execute(db).catch(() => undefined);
        throw error;
      }
    });
  }
}
