import * as v from 'valibot';
import { type BackupEntry, backupEntrySchema, readBackup, writeBackup } from '../../documents/backup.ts';
import type { Entry } from './database.ts';
import { SNAPSHOTS } from './progress.ts';
import type { Saves } from './saves.ts';
import { SET_ASIDE, setAside } from './table.ts';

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

/**
 * Merges a backup into what is here, and counts the entries that were merged and those that could
 * not be read. Throws a DocumentError, before changing anything, if the file is not a backup.
 */
export async function importBackup(saves: Saves, file: Blob): Promise<{ merged: number; setAside: number }> {
  const merging: Promise<unknown>[] = [];
  const unreadable: Entry[] = [];
  for (const entry of (await readBackup(file)).map(unwrapped)) {
    const table = saves.tables.find(({ rules }) => rules.name === entry.table);
    const value = table?.read(entry);
    if (!table || value === undefined) unreadable.push(entry);
    else
      merging.push(
        table.update(entry.key, (here) => (here === undefined ? value : table.rules.merge(here, value))),
      );
  }
  await Promise.all(merging);
  // If storage refuses these, the file that they came from still has them.
  await saves.database
    .transact(async (transaction) => {
      for (const entry of unreadable) await setAside(transaction, entry);
    })
    .catch(() => undefined);
  return { merged: merging.length, setAside: unreadable.length };
}
