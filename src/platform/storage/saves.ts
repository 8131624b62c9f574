import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { type Letter, letterTable } from '../online/letters.ts';
import { Players } from '../online/players.ts';
import { Database } from './database.ts';
import { Drafts } from './drafts.ts';
import { handInTable, type StoredHandIn } from './hand-ins.ts';
import { newNoteName, noteLastChanges, storeLastChanges } from './last-changes.ts';
import { type MissionWork, missionWorkTable } from './mission-work.ts';
import { Progress } from './progress.ts';
import { Records } from './records.ts';
import { Settings } from './settings.ts';
import type { Table, TableContext } from './table.ts';
import { Trophies } from './trophies.ts';

type StorageProblem = 'full' | 'blocked';

const LAST_PLAYED = 'lastPlayed';

/** Everything that one tab keeps. No method rejects: see `problem`. */
export class Saves {
  readonly database: Database;
  readonly records: Records;
  readonly settings: Settings;
  readonly progress: Progress;
  readonly trophies: Trophies;
  readonly myLevels: Drafts;
  readonly myBots: Drafts;
  readonly measurements: Drafts;
  readonly missionWork: Table<MissionWork>;
  readonly players: Players;
  readonly handIns: Table<StoredHandIn>;
  readonly letters: Table<Letter>;
  readonly tables: readonly Table<unknown>[];
  /** Settles once settings, records and players are in their signals. */
  readonly ready: Promise<unknown>;
  /** Where Continue leads: the part of an address after `#/play/`, which starts with the game's id. */
  readonly lastPlayed: ReadonlySignal<string | undefined>;
  /** This tab has stored something that its user would miss: a record, a level or school work. */
  readonly hasSavedWork = signal(false);
  private readonly noteName: string;
  private readonly trouble = signal<StorageProblem | undefined>(undefined);
  private readonly otherTabs: BroadcastChannel;

  constructor(name: string) {
    this.noteName = newNoteName(name);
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
    this.trophies = new Trophies(context);
    this.myLevels = new Drafts(context, 'my-levels');
    this.myBots = new Drafts(context, 'my-bots');
    this.measurements = new Drafts(context, 'measurements');
    this.missionWork = missionWorkTable(context);
    this.players = new Players(context);
    this.handIns = handInTable(context);
    this.letters = letterTable(context);
    const owners = [
      this.records,
      this.settings,
      this.progress,
      this.myLevels,
      this.myBots,
      this.measurements,
      this.players,
    ];
    const { earned, log } = this.trophies;
    this.tables = [
      this.records.runs,
      earned,
      log,
      this.handIns,
      this.letters,
      this.missionWork,
      ...owners.map(({ table }) => table),
    ] as Table<unknown>[];
    this.ready = storeLastChanges(name, this.hurried).then(() =>
      Promise.all([this.records.table.load(), this.settings.table.load(), this.players.table.load()]),
    );
    this.lastPlayed = computed(() => {
      const path = this.settings.all.value[LAST_PLAYED];
      return typeof path === 'string' ? path : undefined;
    });
  }

  /** Set while changes are only in memory, where they last until the tab closes. A backup includes them. */
  get problem(): ReadonlySignal<StorageProblem | undefined> {
    return this.trouble;
  }

  async setLastPlayed(path: string): Promise<void> {
    if (path !== this.lastPlayed.peek()) await this.settings.set(LAST_PLAYED, path);
  }

  /** Call when the page may be about to close. */
  noteLastChanges(): void {
    noteLastChanges(this.noteName, this.hurried);
  }

  /** The tables that play writes to up to the last moment. */
  private get hurried(): Table<unknown>[] {
    return [
      this.records.table,
      this.records.runs,
      this.settings.table,
      this.progress.table,
      this.letters,
      this.missionWork,
    ] as Table<unknown>[];
  }

  private stored(tableName: string): void {
    this.otherTabs.postMessage(tableName);
    const precious = [this.records, this.myLevels, this.myBots, this.measurements];
    const tables = [this.missionWork, ...precious.map(({ table }) => table)];
    if (tables.some(({ rules }) => rules.name === tableName)) this.hasSavedWork.value = true;
    if (!this.trouble.peek()) return;
    // Storage works again, so what had to wait gets another try.
    for (const table of this.tables) table.retry();
    if (!this.tables.some((table) => table.hasUnsaved)) this.trouble.value = undefined;
  }
}
