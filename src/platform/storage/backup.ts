import * as v from 'valibot';
import type { GameModel } from '../../core/model.ts';
import { type BackupEntry, backupEntrySchema, readBackup, writeBackup } from '../../documents/backup.ts';
import { openRecording } from '../../documents/document.ts';
import { DocumentError } from '../../documents/error.ts';
import type { Entry } from './database.ts';
import { SNAPSHOTS } from './progress.ts';
import type { Saves } from './saves.ts';
import { type Change, SET_ASIDE, setAside, type Table } from './table.ts';

/** The text of a file that holds everything, including what is only in memory or was set aside. */
export async function exportBackup(saves: Saves): Promise<string> {
  await Promise.all(saves.tables.map((table) => table.settled()));
  // Where storage is blocked, all that there is to save is in memory.
  const stored = await saves.database.all().catch(() => []);
  const names = saves.tables.map((table) => table.rules.name);
  return writeBackup([
    ...saves.tables.flatMap((table) =>
      table.withUnsaved(stored.filter((entry) => entry.table === table.rules.name)),
    ),
    ...stored.filter((entry) => entry.table !== SNAPSHOTS && !names.includes(entry.table)),
  ]);
}

/** What one version had to set aside, a later one may be able to read. */
function unwrapped(entry: BackupEntry): Entry {
  const inner = entry.table === SET_ASIDE && v.is(backupEntrySchema, entry.value) ? entry.value : entry;
  return inner as unknown as Entry;
}

function mergeInto({ rules }: Table<unknown>, value: unknown): Change<unknown> {
  return (here) => (here === undefined ? value : rules.merge(here, value));
}

/** A damaged run must not take the place of a sound one that scored less. */
function opens(run: unknown, models: readonly GameModel[]): boolean {
  try {
    openRecording(run, models);
    return true;
  } catch (error) {
    if (error instanceof DocumentError) return false;
    throw error;
  }
}

/**
 * Merges a backup into what is here, and counts the entries that were merged and those that could
 * not be read. Throws a DocumentError, before changing anything, if the file is not a backup.
 */
export async function importBackup(
  saves: Saves,
  file: Blob,
  models: readonly GameModel[],
): Promise<{ merged: number; setAside: number }> {
  const entries = (await readBackup(file)).map(unwrapped);
  const imported = new Map(saves.tables.map((table) => [table, new Map<string, unknown>()]));
  const unreadable: Entry[] = [];
  for (const entry of entries) {
    const table = saves.tables.find(({ rules }) => rules.name === entry.table);
    const damaged = table === saves.records.runs && !opens(entry.value, models);
    const value = damaged ? undefined : table?.read(entry);
    const values = table && imported.get(table);
    // A key comes twice where an entry that was set aside has become readable.
    if (values && value !== undefined) values.set(entry.key, mergeInto(table, value)(values.get(entry.key)));
    else unreadable.push(entry);
  }
  await Promise.all(
    [...imported].map(([table, values]) =>
      table.updateAll(new Map([...values].map(([key, value]) => [key, mergeInto(table, value)]))),
    ),
  );
  // If storage refuses these, the file that they came from still has them.
  await saves.database
    .transact((transaction) => Promise.all(unreadable.map((entry) => setAside(transaction, entry))))
    .catch(() => undefined);
  return { merged: entries.length - unreadable.length, setAside: unreadable.length };
}
