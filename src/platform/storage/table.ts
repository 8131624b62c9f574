import { type ReadonlySignal, signal } from '@preact/signals';
import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import { hashJson } from '../../core/hash.ts';
import { FORMAT } from '../../core/level.ts';
import type { Database, Entry, Transaction } from './database.ts';

/** Returns the value to store, or undefined for none. It may run more than once, so it has no effects. */
export type Change<Value> = (stored: Value | undefined) => Value | undefined;

/** Changes by key, which are stored in one transaction. */
type Batch<Value> = ReadonlyMap<string, Change<Value>>;

interface Outcome<Value> {
  before?: Value;
  after?: Value;
}

/** What the tables of one tab share. */
export interface TableContext {
  database: Database;
  onStored(table: string): void;
  onFailure(error: unknown): void;
}

interface TableRules<Value> {
  name: string;
  schema: v.GenericSchema<unknown, Value>;
  /** Combines two values that grew apart, and loses nothing of worth. */
  merge(here: Value, other: Value): Value;
}

export const SET_ASIDE = 'set-aside';

/** Keeps an entry that cannot be read, once: the same entry gets the same key. */
export function setAside(transaction: Transaction, entry: Entry): Promise<unknown> {
  return transaction.put({ table: SET_ASIDE, key: hashJson(entry), format: FORMAT, value: entry });
}

/** Values by key. Changes apply inside a transaction, and stay in memory for as long as storage fails. */
export class Table<Value> {
  readonly rules: TableRules<Value>;
  private readonly context: TableContext;
  /** What storage last held, for the keys that have been read. */
  private readonly stored = new Map<string, Value | undefined>();
  /** What storage refused, and what it held at the time. */
  private readonly unsaved = new Map<string, { value?: Value; base?: Value }>();
  /** Changes that wait for their transaction. */
  private readonly queued: Batch<Value>[] = [];
  private readonly shown = signal<ReadonlyMap<string, Value>>(new Map());
  private turn: Promise<unknown> = Promise.resolve();
  private loaded?: Promise<void>;
  /** Another tab may write many times in a row, and one reload covers all that came before it. */
  private reloadWaiting = false;

  constructor(context: TableContext, rules: TableRules<Value>) {
    this.context = context;
    this.rules = rules;
  }

  /** Every value. Reading this starts loading them, and they then follow other tabs' changes. */
  get values(): ReadonlySignal<ReadonlyMap<string, Value>> {
    void this.load();
    return this.shown;
  }

  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  load(): Promise<void> {
    this.loaded ??= this.inTurn(async () => {
      this.reloadWaiting = false;
      await this.context.database.all(this.rules.name).then((entries) => {
        this.stored.clear();
        for (const entry of entries) this.stored.set(entry.key, this.read(entry));
      }, this.context.onFailure);
      this.show([...this.shown.peek().keys(), ...this.stored.keys(), ...this.unsaved.keys()]);
    });
    return this.loaded;
  }

  /** Another tab has written to this table. */
  refresh(): void {
    if (!this.loaded || this.reloadWaiting) return;
    this.reloadWaiting = true;
    this.loaded = undefined;
    void this.load();
  }

  get(key: string): Promise<Value | undefined> {
    return this.inTurn(async () => {
      await this.context.database
        .get({ table: this.rules.name, key })
        .then((entry) => this.stored.set(key, this.read(entry)), this.context.onFailure);
      return this.held(key);
    });
  }

  /** The values whose keys start with `prefix`, as they are now. Unlike `values`, it keeps none in memory. */
  startingWith(prefix: string): Promise<[string, Value][]> {
    return this.inTurn(async () => {
      const entries = await this.context.database.all(this.rules.name, prefix).catch((error) => {
        this.context.onFailure(error);
        return [];
      });
      return this.withUnsaved(entries).flatMap((entry): [string, Value][] => {
        const value = this.read(entry);
        return value !== undefined && entry.key.startsWith(prefix) ? [[entry.key, value]] : [];
      });
    });
  }

  /** What storage has yet to be told. An entry without a value is to be deleted. */
  pending(): Entry[] {
    const keys = new Set([...this.unsaved.keys(), ...this.queued.flatMap((batch) => [...batch.keys()])]);
    return [...keys].map((key) => this.entry(key, this.expected(key)));
  }

  /** Shows the change at once, and resolves when it is stored or storage has refused it. */
  async update(key: string, change: Change<Value>): Promise<Outcome<Value>> {
    const [outcome] = await this.updateAll(new Map([[key, change]]));
    return outcome;
  }

  /** As `update`, for many keys. Each update copies the signal's map, so one for each key would be quadratic. */
  updateAll(batch: Batch<Value>): Promise<Outcome<Value>[]> {
    this.queued.push(batch);
    this.show(batch.keys());
    return this.inTurn(async () => {
      const outcomes = await this.write([...batch]);
      this.queued.shift();
      this.show(batch.keys());
      return outcomes;
    });
  }

  /** Moves an entry out of the way, for a reader that has found damage deeper inside it. */
  setAside(key: string): Promise<void> {
    return this.inTurn(async () => {
      const address = { table: this.rules.name, key };
      await this.context.database
        .transact(async (transaction) => {
          const entry = await transaction.get(address);
          if (entry) await setAside(transaction, entry);
          await transaction.delete(address);
        })
        .catch(this.context.onFailure);
    });
  }

  /** Tries again to store what is only in memory. */
  retry(): void {
    for (const key of this.unsaved.keys())
      if (!this.queued.some((batch) => batch.has(key))) void this.update(key, (value) => value);
  }

  /** The value in an entry, unless it is damaged or of another format. */
  read(entry: Entry | undefined): Value | undefined {
    return entry?.format === FORMAT && v.is(this.rules.schema, entry.value)
      ? (entry.value as Value)
      : undefined;
  }

  /** This table's entries from storage, with what is only in memory laid over them. */
  withUnsaved(entries: Entry[]): Entry[] {
    const kept = entries.filter((entry) => !this.unsaved.has(entry.key) || this.read(entry) === undefined);
    const inMemory = [...this.unsaved.keys()].map((key) => this.entry(key, this.held(key)));
    return [...inMemory.filter(({ value }) => value !== undefined), ...kept];
  }

  /** Resolves when every change so far is stored or refused. */
  settled(): Promise<unknown> {
    return this.turn;
  }

  private async write(changes: [string, Change<Value>][]): Promise<Outcome<Value>[]> {
    try {
      const outcomes = await this.context.database.transact((transaction) =>
        Promise.all(changes.map(([key, change]) => this.writeOne(transaction, key, change))),
      );
      for (const [index, [key]] of changes.entries()) {
        this.stored.set(key, outcomes[index].after);
        this.unsaved.delete(key);
      }
      this.context.onStored(this.rules.name);
      return outcomes;
    } catch (error) {
      const outcomes = changes.map(([key, change]) => {
        const outcome = this.outcomeOf(key, change);
        this.unsaved.set(key, { value: outcome.after, base: this.stored.get(key) });
        return outcome;
      });
      this.context.onFailure(error);
      return outcomes;
    }
  }

  private async writeOne(
    transaction: Transaction,
    key: string,
    change: Change<Value>,
  ): Promise<Outcome<Value>> {
    const address = { table: this.rules.name, key };
    const entry = await transaction.get(address);
    const stored = this.read(entry);
    this.stored.set(key, stored);
    const { before, after } = this.outcomeOf(key, change);
    if (after !== stored) {
      if (entry && stored === undefined) await setAside(transaction, entry);
      await (after === undefined ? transaction.delete(address) : transaction.put(this.entry(key, after)));
    }
    return { before, after };
  }

  private outcomeOf(key: string, change: Change<Value>): Outcome<Value> {
    const before = this.held(key);
    return { before, after: change(before) };
  }

  private entry(key: string, value: Value | undefined): Entry {
    return { table: this.rules.name, key, format: FORMAT, value };
  }

  /** The stored value, or the unsaved one merged with whatever another tab has stored meanwhile. */
  private held(key: string): Value | undefined {
    const stored = this.stored.get(key);
    const unsaved = this.unsaved.get(key);
    if (!unsaved) return stored;
    if (stored === undefined || dequal(stored, unsaved.base)) return unsaved.value;
    return unsaved.value === undefined ? stored : this.rules.merge(unsaved.value, stored);
  }

  /** The value once every queued change has been made. */
  private expected(key: string): Value | undefined {
    const changes = this.queued.flatMap((batch) => batch.get(key) ?? []);
    return changes.reduce((held, change) => change(held), this.held(key));
  }

  /** Brings these keys of the signal up to date. */
  private show(keys: Iterable<string>): void {
    if (!this.loaded) return;
    const values = new Map(this.shown.peek());
    for (const key of keys) {
      const value = this.expected(key);
      if (value === undefined) values.delete(key);
      else values.set(key, value);
    }
    this.shown.value = values;
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.turn.then(work);
    this.turn = result.catch(() => undefined);
    return result;
  }
}
