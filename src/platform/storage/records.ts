import type { ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import { DAY_MS } from '../../core/daily.ts';
import type { Recording } from '../../core/recording.ts';
import { type Change, Table, type TableContext } from './table.ts';

const bestSchema = v.object({
  won: v.boolean(),
  score: v.number(),
  stars: v.number(),
  feats: v.array(v.boolean()),
});
const recordSchema = v.object({ unassisted: v.optional(bestSchema), assisted: v.optional(bestSchema) });

/** The best of every run so far. `feats` are the stars that some run has earned, where they are separate. */
type Best = v.InferOutput<typeof bestSchema>;
type LevelRecord = v.InferOutput<typeof recordSchema>;

/** Only what ranks a run is checked here; `openRecording` checks the rest when it is opened. */
export const storedRunSchema = v.looseObject({
  result: v.looseObject({ outcome: v.string(), score: v.number(), ticks: v.number(), hash: v.string() }),
});
type StoredRun = v.InferOutput<typeof storedRunSchema>;

/** The key of a level's record with these options chosen, such as `space-junk/spawners+hard`. */
export function recordKey(levelId: string, optionIds: readonly string[] = []): string {
  return [levelId, ...optionIds.toSorted()].join('+');
}

/** The key of a daily challenge's record, for the UTC day on which `time` falls. */
export function dailyKey(levelId: string, time: number = Date.now()): string {
  return `${levelId}@${new Date(time).toISOString().slice(0, 10)}`;
}

function bestOf(a: Best | undefined, b: Best | undefined): Best | undefined {
  if (!a || !b) return a ?? b;
  const count = Math.max(a.feats.length, b.feats.length);
  const feats = Array.from({ length: count }, (_, i) => Boolean(a.feats[i] || b.feats[i]));
  return {
    won: a.won || b.won,
    score: Math.max(a.score, b.score),
    stars: Math.max(a.stars, b.stars, feats.filter(Boolean).length),
    feats,
  };
}

function mergeRecords(a: LevelRecord, b: LevelRecord): LevelRecord {
  return { unassisted: bestOf(a.unassisted, b.unassisted), assisted: bestOf(a.assisted, b.assisted) };
}

/** A win beats a loss, then the higher score counts, then the quicker win or the longer defeat. */
export function betterRun<Run extends Pick<Recording, 'result'> | StoredRun>(
  held: Run,
  challenger: Run,
): Run {
  const [a, b] = [held.result, challenger.result];
  const won = b.outcome === 'won';
  const lead =
    Number(won) - Number(a.outcome === 'won') || b.score - a.score || (a.ticks - b.ticks) * (won ? 1 : -1);
  return lead > 0 ? challenger : held;
}

/** Each version of a level has its own best runs, since their scores do not compare. */
function runKey(key: string, assisted: boolean, version?: string): string {
  return `${key}${version ? `~${version}` : ''}${assisted ? '#assisted' : ''}`;
}

const keepBetter =
  (run: StoredRun): Change<StoredRun> =>
  (held) =>
    held ? betterRun(held, run) : run;

/** Best scores, stars and runs. Nothing here ever lowers one. */
export class Records {
  readonly table: Table<LevelRecord>;
  readonly runs: Table<StoredRun>;

  constructor(context: TableContext) {
    this.table = new Table(context, { name: 'records', schema: recordSchema, merge: mergeRecords });
    this.runs = new Table(context, { name: 'best-runs', schema: storedRunSchema, merge: betterRun });
  }

  /** By `recordKey` or `dailyKey`. */
  get all(): ReadonlySignal<ReadonlyMap<string, LevelRecord>> {
    return this.table.values;
  }

  /** Books a run. `isBestRun` says that it beat the best of its kind and version, or that there was none. */
  async add(
    key: string,
    recording: Recording,
    { stars, feats = [], version }: { stars: number; feats?: boolean[]; version?: string },
  ): Promise<{ isBestRun: boolean; hadBestRun: boolean }> {
    const { outcome, score } = recording.result;
    const record = {
      [recording.assisted ? 'assisted' : 'unassisted']: { won: outcome === 'won', score, stars, feats },
    };
    const run: StoredRun = { ...recording, result: { ...recording.result } };
    const [, { before, after }] = await Promise.all([
      this.table.update(key, (held) => mergeRecords(held ?? {}, record)),
      this.runs.update(runKey(key, recording.assisted, version), keepBetter(run)),
    ]);
    return { isBestRun: after === run, hadBestRun: before !== undefined };
  }

  /** The best runs on every version of a level, as stored: pass each through `openRecording`. */
  async bestRuns(key: string): Promise<{ version: string; run: unknown }[]> {
    const runs = await this.runs.startingWith(`${key}~`);
    return runs.map(([name, run]) => ({ version: name.slice(key.length + 1).split('#')[0], run }));
  }

  /** A best run that has no version, as stored. */
  bestRun(key: string, { assisted = false } = {}): Promise<unknown> {
    return this.runs.get(runKey(key, assisted));
  }

  /** Moves `bestRun` among `bestRuns`. */
  async giveVersion(key: string, assisted: boolean, version: string): Promise<void> {
    const run = await this.runs.get(runKey(key, assisted));
    if (!run) return;
    await this.runs.updateAll(
      new Map([
        [runKey(key, assisted, version), keepBetter(run)],
        [runKey(key, assisted), () => undefined],
      ]),
    );
  }

  /** Days in a row on which any of these daily challenges was played. Today does not break it yet. */
  streak(levelIds: readonly string[], now: number = Date.now()): number {
    const played = (daysAgo: number): boolean =>
      levelIds.some((id) => this.all.value.has(dailyKey(id, now - daysAgo * DAY_MS)));
    const first = played(0) ? 0 : 1;
    let days = 0;
    while (played(first + days)) days++;
    return days;
  }
}
