import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { Database } from './database.ts';
import { Drafts } from './drafts.ts';
import { Progress } from './progress.ts';
import { Records } from './records.ts';
import { Settings } from './settings.ts';
import type { Table, TableContext } from './table.ts';

type StorageProblem = 'full' | 'blocked';

const LAST_PLAYED = 'lastPlayed';

/** Everything that one tab keeps. No method rejects: see `problem`. */
export class Saves {
  readonly database: Database;
  readonly records: Records;
  readonly settings: Settings;
  readonly progress: Progress;
  readonly myLevels: Drafts;
  readonly measurements: Drafts;
  readonly tables: readonly Table<unknown>[];
  /** Settles once settings and records are in their signals. */
  readonly ready: Promise<unknown>;
  /** The id of the level last played. */
  readonly lastPlayed: ReadonlySignal<string | undefined>;
  private readonly trouble = signal<StorageProblem | undefined>(undefined);
  private readonly otherTabs: BroadcastChannel;

  constructor(name: string) {
    this.database = new Database(name);
    this.otherTabs = new BroadcastChannel(name);
    this.otherTabs.onmessage = ({ data }) =>
      this.tables.find((table) => table.rules.name === data)?.refresh();
    const context: TableContext = {
      database: this.database,
      onStored: (table) => this.stored(table),
      onFailure: (error) => {
        this.trouble.value = (error as Error | undefined)?.name === 'QuotaExceededError' ? 'full' : 'blocked';
      },
    };
    this.records = new Records(context);
    this.settings = new Settings(context);
    this.progress = new Progress(context);
    this.myLevels = new Drafts(context, 'my-levels');
    this.measurements = new Drafts(context, 'measurements');
    const owners = [this.records, this.settings, this.progress, this.myLevels, this.measurements];
    this.tables = [this.records.runs, ...owners.map(({ table }) => table)] as Table<unknown>[];
    this.ready = Promise.all([this.records.table.load(), this.settings.table.load()]);
    this.lastPlayed = computed(() => {
      const levelId = this.settings.all.value[LAST_PLAYED];
      return typeof levelId === 'string' ? levelId : undefined;
    });
  }

  /** Set while changes are only in memory, where they last until the tab closes. A backup includes them. */
  get problem(): ReadonlySignal<StorageProblem | undefined> {
    return this.trouble;
  }

  setLastPlayed(levelId: string): Promise<void> {
    return this.settings.set(LAST_PLAYED, levelId);
  }

  private stored(tableName: string): void {
    this.otherTabs.postMessage(tableName);
    if (!this.trouble.peek()) return;
    // Storage works again, so what had to wait gets another try.
    for (const table of this.tables) table.retry();
    if (!this.tables.some((table) => table.hasUnsaved)) this.trouble.value = undefined;
  }
}
