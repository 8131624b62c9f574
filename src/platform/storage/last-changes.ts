import * as v from 'valibot';
import { FORMAT } from '../../core/level.ts';
import { inLocalStorage } from './local.ts';
import type { Table } from './table.ts';

/*
 * A page that is closing cannot wait for IndexedDB. So what it has yet to store goes into localStorage,
 * which is written at once, and the next page to open moves it into the tables.
 */

const changesSchema = v.array(
  v.object({ table: v.string(), key: v.string(), value: v.optional(v.unknown()) }),
);

const prefixOf = (profile: string): string => `${profile}-last-changes/`;

/** Each page has one note, which it writes over. Their names sort by age. */
export function newNoteName(profile: string): string {
  return `${prefixOf(profile)}${Date.now()}-${Math.random()}`;
}

/** Notes every change that is not stored yet. The note goes away again if the page lives to store them. */
export function noteLastChanges(name: string, tables: readonly Table<unknown>[]): void {
  const changes = tables.flatMap((table) => table.pending());
  if (changes.length === 0) {
    inLocalStorage((storage) => storage.removeItem(name));
    return;
  }
  inLocalStorage((storage) => storage.setItem(name, JSON.stringify(changes)));
  void Promise.all(tables.map((table) => table.settled())).then(() => {
    if (!tables.some((table) => table.hasUnsaved)) noteLastChanges(name, tables);
  });
}

export async function storeLastChanges(profile: string, tables: readonly Table<unknown>[]): Promise<void> {
  const names = inLocalStorage((storage) => Object.keys(storage)) ?? [];
  for (const name of names.filter((each) => each.startsWith(prefixOf(profile))).sort()) {
    const changes = inLocalStorage((storage) =>
      v.parse(changesSchema, JSON.parse(storage.getItem(name) ?? '')),
    );
    for (const change of changes ?? []) {
      const table = tables.find(({ rules }) => rules.name === change.table);
      const value = table?.read({ ...change, value: change.value, format: FORMAT });
      if (change.value === undefined) await table?.update(change.key, () => undefined);
      else if (table && value !== undefined)
        await table.update(change.key, (held) =>
          held === undefined ? value : table.rules.merge(value, held),
        );
    }
    // What storage refused is now in this page's memory, and is noted again when it closes.
    inLocalStorage((storage) => storage.removeItem(name));
  }
}
