import { type IDBPDatabase, openDB } from 'idb';

/** One stored thing. What comes back from the browser or a backup may be anything. */
export interface Entry {
  table: string;
  key: string;
  format: number;
  value: unknown;
}

interface Address {
  table: string;
  key: string;
}

/** Reads and writes that take effect together or not at all. */
export interface Transaction {
  get(address: Address): Promise<Entry | undefined>;
  put(entry: Entry): Promise<unknown>;
  delete(address: Address): Promise<unknown>;
}

const STORE = 'saves';

/** IndexedDB as one store of entries. Every method rejects if storage is blocked or full. */
export class Database {
  private readonly name: string;
  private connection?: Promise<IDBPDatabase>;

  constructor(name: string) {
    this.name = name;
  }

  async get({ table, key }: Address): Promise<Entry | undefined> {
    return (await this.open()).get(STORE, [table, key]);
  }

  /** A table's entries whose keys start with `prefix`, or every entry. */
  async all(table?: string, prefix = ''): Promise<Entry[]> {
    const database = await this.open();
    if (table === undefined) return database.getAll(STORE);
    // An array sorts after every string.
    const range = prefix
      ? IDBKeyRange.bound([table, prefix], [table, `${prefix}\uffff`])
      : IDBKeyRange.bound([table], [table, []]);
    return database.getAll(STORE, range);
  }

  /** No other tab writes between the reads and writes of `work`. */
  async transact<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
    const { store, done } = (await this.open()).transaction(STORE, 'readwrite');
    const transaction: Transaction = {
      get: ({ table, key }) => store.get([table, key]),
      put: (entry) => store.put(entry),
      delete: ({ table, key }) => store.delete([table, key]),
    };
    const [result] = await Promise.all([work(transaction), done]);
    return result;
  }

  private async open(): Promise<IDBPDatabase> {
    const forget = (): void => {
      this.connection = undefined;
    };
    this.connection ??= openDB(this.name, 1, {
      upgrade: (database) => void database.createObjectStore(STORE, { keyPath: ['table', 'key'] }),
      // A newer version in another tab, or "clear site data", waits until this tab lets go.
      blocking(_current, _blocked, event) {
        (event.target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    });
    this.connection.catch(forget);
    return this.connection;
  }
}
