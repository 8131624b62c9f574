import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { SetUpError } from '../refused.ts';
import { migrate } from './migrations.ts';
import { Store } from './store.ts';

export interface StoreAddress {
  /** The folder of the SQLite file. */
  data?: string;
  /** A PostgreSQL URL, which is used instead. */
  database?: string;
}

export function sqliteFile({ data = envPaths('orbicade', { suffix: '' }).data }: StoreAddress): string {
  return join(resolve(data), 'orbicade.db');
}

/** Without the password. */
export function describeStore(address: StoreAddress): string {
  if (!address.database) return sqliteFile(address);
  const { protocol, host, pathname } = new URL(address.database);
  return `${protocol}//${host}${pathname}`;
}

export async function openStore(address: StoreAddress, prepare = migrate): Promise<Store> {
  const store = new Store(
    address.database
      ? (await import('./postgres.ts')).postgres(address.database)
      : (await import('./sqlite.ts')).sqlite(sqliteFile(address)),
  );
  try {
    await prepare(store);
    return store;
  } catch (error) {
    await store.close().catch(() => undefined);
    if (error instanceof SetUpError) throw error;
    throw new SetUpError(`Cannot open the database ${describeStore(address)}: ${(error as Error).message}.`);
  }
}
