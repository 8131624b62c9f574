import * as v from 'valibot';
import { FORMAT } from '../../core/level.ts';
import { isUnderWay, type Recording } from '../../core/recording.ts';
import type { Database } from './database.ts';
import { storedRunSchema } from './records.ts';
import { newer } from './settings.ts';
import { type Change, Table, type TableContext } from './table.ts';

const progressSchema = v.object({
  recording: storedRunSchema,
  visit: v.optional(v.unknown()),
  updated: v.number(),
});
export type StoredProgress = v.InferOutput<typeof progressSchema>;

/** A copy of a run's state, which only the build that made it can read. */
interface StateSnapshot {
  build: string;
  tick: number;
  state: unknown;
}

/** Snapshots can be made again from their recordings, so they are never backed up or missed. */
export const SNAPSHOTS = 'snapshots';
/** One is enough to make a reload quick, and they run to megabytes. */
const SNAPSHOT_ADDRESS = { table: SNAPSHOTS, key: 'latest' };

/** Visits with no run under way serve only Back and reload, so older ones than these are dropped. */
const KEPT_SPENT_VISITS = 30;

/** A saved run as it was when it was read. */
export interface SavedMoment {
  key: string;
  hash: string;
}

/** Another tab may have played on since, and then the run there is no longer the one that was read. */
function clearing(hash: string | undefined): Change<StoredProgress> {
  return (held) => (hash === undefined || held?.recording.result.hash === hash ? undefined : held);
}

interface Extras {
  /** What was being played, for `app/play` to read. */
  visit?: object;
  /** Where this run was saved before, which is cleared in the same transaction. */
  replaces?: SavedMoment;
  /** Its state must be a copy that the run no longer changes. */
  snapshot?: StateSnapshot;
}

/** Runs in progress. */
export class Progress {
  readonly table: Table<StoredProgress>;
  private readonly database: Database;

  constructor(context: TableContext) {
    this.table = new Table(context, { name: 'progress', schema: progressSchema, merge: newer });
    this.database = context.database;
  }

  async save(key: string, recording: Recording, { visit, replaces, snapshot }: Extras = {}): Promise<void> {
    const progress = {
      recording: { ...recording, result: { ...recording.result } },
      visit,
      updated: Date.now(),
    };
    const changes = new Map<string, Change<StoredProgress>>([[key, () => progress]]);
    if (replaces) changes.set(replaces.key, clearing(replaces.hash));
    await this.table.updateAll(changes);
    if (!snapshot) return;
    await this.database
      .transact((transaction) =>
        transaction.put({ ...SNAPSHOT_ADDRESS, format: FORMAT, value: { ...snapshot, key } }),
      )
      .catch(() => undefined);
  }

  /** Pass `recording` through `openRecording`. */
  load(key: string): Promise<StoredProgress | undefined> {
    return this.table.get(key);
  }

  /** The latest first. */
  async startingWith(prefix: string): Promise<[string, StoredProgress][]> {
    return (await this.table.startingWith(prefix)).sort(([, a], [, b]) => b.updated - a.updated);
  }

  /** It may be of a moment shortly before the run's last, or of one that was since rewound: check the hash. */
  async snapshot(key: string, build: string): Promise<StateSnapshot | undefined> {
    const entry = await this.database.get(SNAPSHOT_ADDRESS).catch(() => undefined);
    const snapshot = entry?.value as (StateSnapshot & { key: string }) | undefined;
    return snapshot?.build === build && snapshot.key === key ? snapshot : undefined;
  }

  async tidy(): Promise<void> {
    const isSpent = (held?: StoredProgress): boolean =>
      held?.visit !== undefined && !isUnderWay(held.recording.result);
    const old = (await this.startingWith('')).filter(([, held]) => isSpent(held)).slice(KEPT_SPENT_VISITS);
    const drop: Change<StoredProgress> = (held) => (isSpent(held) ? undefined : held);
    if (old.length > 0) await this.table.updateAll(new Map(old.map(([key]) => [key, drop])));
  }

  /** For a run that cannot be resumed: it stays in backups, and the level starts afresh. */
  setAside(key: string): Promise<void> {
    return this.table.setAside(key);
  }

  /** With a `hash`, only if the run is still at that moment. */
  async clear(key: string, hash?: string): Promise<void> {
    await this.table.update(key, clearing(hash));
  }
}
