import * as v from 'valibot';
import { FORMAT } from '../../core/level.ts';
import type { Recording } from '../../core/recording.ts';
import type { Database } from './database.ts';
import { storedRunSchema } from './records.ts';
import { newer } from './settings.ts';
import { Table, type TableContext } from './table.ts';

const progressSchema = v.object({ recording: storedRunSchema, updated: v.number() });

/** A copy of a run's state, which only the build that made it can read. */
interface StateSnapshot {
  build: string;
  state: unknown;
}

/** Snapshots can be made again from their recordings, so they are never backed up or missed. */
export const SNAPSHOTS = 'snapshots';
/** One is enough to make a reload quick, and they run to megabytes. */
const SNAPSHOT_ADDRESS = { table: SNAPSHOTS, key: 'latest' };

/** The run in progress on each level. */
export class Progress {
  readonly table: Table<v.InferOutput<typeof progressSchema>>;
  private readonly database: Database;

  constructor(context: TableContext) {
    this.table = new Table(context, { name: 'progress', schema: progressSchema, merge: newer });
    this.database = context.database;
  }

  /** `snapshot.state` must be a copy that the run no longer changes. */
  async save(key: string, recording: Recording, snapshot?: StateSnapshot): Promise<void> {
    const progress = { recording: { ...recording, result: { ...recording.result } }, updated: Date.now() };
    await this.table.update(key, () => progress);
    if (!snapshot) return;
    const value = { ...snapshot, key, hash: recording.result.hash };
    await this.database
      .transact((transaction) => transaction.put({ ...SNAPSHOT_ADDRESS, format: FORMAT, value }))
      .catch(() => undefined);
  }

  /** Pass `recording` through `openRecording`, and `state` to `Run.from`. */
  async load(key: string, build?: string): Promise<{ recording: unknown; state?: unknown } | undefined> {
    const progress = await this.table.get(key);
    if (!progress) return undefined;
    const entry = await this.database.get(SNAPSHOT_ADDRESS).catch(() => undefined);
    const snapshot = entry?.value as (StateSnapshot & { key: string; hash: string }) | undefined;
    const fits =
      snapshot?.build === build && snapshot?.key === key && snapshot.hash === progress.recording.result.hash;
    return { recording: progress.recording, state: fits ? snapshot.state : undefined };
  }

  /** For a run that `openRecording` refuses: it stays in backups, and the level starts afresh. */
  setAside(key: string): Promise<void> {
    return this.table.setAside(key);
  }

  async clear(key: string): Promise<void> {
    await this.table.update(key, () => undefined);
  }
}
