import { PostgresDialect, type PostgresPool, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { type Engine, Outage } from './store.ts';

const PATIENCE_MS = 5000;
const QUERY_PATIENCE_MS = 30_000;
const KEPT_STATEMENTS = 500;
/** Any number that nothing else in the database locks. */
const WRITE_LOCK = 7460;
/** Classes of SQLSTATE: connection, transaction state, resources, operator intervention, system. */
const OUTAGE_STATE = /^(08|25|53|57|58)/;

export function postgres(url: string): Engine {
  const types = new pg.TypeOverrides();
  for (const type of [pg.types.builtins.INT8, pg.types.builtins.NUMERIC]) types.setTypeParser(type, Number);
  const pool = new pg.Pool({
    connectionString: url,
    types,
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: QUERY_PATIENCE_MS,
    // A frozen process must not keep the others from writing.
    idle_in_transaction_session_timeout: QUERY_PATIENCE_MS,
    keepAlive: true,
  });
  // A lost connection also fails the next query, which is where it is reported.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));

  // A named statement is planned once for each connection.
  const names = new Map<string, string>();
  const nameOf = (text: string): string | undefined => {
    if (!names.has(text) && names.size < KEPT_STATEMENTS) names.set(text, `s${names.size}`);
    return names.get(text);
  };

  async function connect(): Promise<PostgresPoolClient> {
    const client = await pool.connect().catch((error) => {
      throw new Outage(error.message || error.code);
    });
    let isLost = false;
    const query = (text: string, values: unknown[]): Promise<unknown> =>
      client.query({ text, values, name: values.length > 0 ? nameOf(text) : undefined }).catch((error) => {
        if (error instanceof pg.DatabaseError && !OUTAGE_STATE.test(error.code ?? '')) throw error;
        isLost = true;
        throw new Outage(error.message);
      });
    return { query: query as PostgresPoolClient['query'], release: () => client.release(isLost) };
  }

  return {
    dialect: new PostgresDialect({ pool: { connect, end: () => pool.end() } satisfies PostgresPool }),
    spelling: { key: 'text collate "C"', bytes: 'bytea', clustered: '' },
    beginWrite: ['begin isolation level read committed', `select pg_advisory_xact_lock(${WRITE_LOCK})`],
    beginRead: ['begin isolation level repeatable read'],
  };
}
