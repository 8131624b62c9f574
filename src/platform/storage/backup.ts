import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import type { GameModel } from '../../core/model.ts';
import { type BackupEntry, backupEntrySchema, readBackup, writeBackup } from '../../documents/backup.ts';
import { openRecording } from '../../documents/document.ts';
import { DocumentError } from '../../documents/error.ts';
import type { Entry } from './database.ts';
import { SNAPSHOTS } from './progress.ts';
import type { Saves } from './saves.ts';
import { remapsIn } from './settings.ts';
import { type Change, SET_ASIDE, setAside, type Table } from './table.ts';

/** What became of one thing in a backup. It is `skipped` where the one that was here is better or newer. */
export type Fate = 'added' | 'updated' | 'same' | 'skipped';

export interface ImportReport {
  /** Counted by table, but with each remap by itself under `remaps`. */
  fates: Record<string, Partial<Record<Fate, number>>>;
  /** Entries that could not be read. */
  setAside: number;
}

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

function fateOf([before, imported, after]: unknown[]): Fate {
  if (dequal(before, imported)) return 'same';
  if (dequal(before, after)) return 'skipped';
  return before === undefined ? 'added' : 'updated';
}

/** `versions` are an entry as it was here, as it was imported, and as it is now. */
function countFates(fates: ImportReport['fates'], table: string, versions: unknown[]): void {
  const count = (kind: string, fate: Fate): void => {
    fates[kind] = { ...fates[kind], [fate]: (fates[kind]?.[fate] ?? 0) + 1 };
  };
  const [before, imported, after] = versions.map(remapsIn);
  const withoutTime = (version: unknown): unknown => (table === 'settings' ? Object(version).value : version);
  if (!imported) count(table, fateOf(versions.map(withoutTime)));
  else
    for (const name of Object.keys(imported))
      count('remaps', fateOf([before?.[name], imported[name], after?.[name]]));
}

/**
 * Merges a backup into what is here, and says what became of its entries.
 * Throws a DocumentError, before changing anything, if the file is not a backup.
 */
export async function importBackup(
  saves: Saves,
  file: Blob,
  models: readonly GameModel[],
): Promise<ImportReport> {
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
  const fates: ImportReport['fates'] = {};
  for (const [table, values] of imported) {
    const outcomes = await table.updateAll(
      new Map([...values].map(([key, value]) => [key, mergeInto(table, value)])),
    );
    for (const [i, value] of [...values.values()].entries())
      countFates(fates, table.rules.name, [outcomes[i].before, value, outcomes[i].after]);
  }
  // If storage refuses these, the file that they came from still has them.
  await saves.database
    .transact((transaction) => Promise.all(unreadable.map((entry) => setAside(transaction, entry))))
    .catch(() => undefined);
  return { fates, setAside: unreadable.length };
}
