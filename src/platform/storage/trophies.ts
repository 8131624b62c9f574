import * as v from 'valibot';
import { Table, type TableContext } from './table.ts';

const earnedSchema = v.object({ time: v.number() });

const loggedRunSchema = v.object({
  /** How often this very run was played. */
  times: v.number(),
  won: v.boolean(),
  seconds: v.number(),
  tallies: v.record(v.string(), v.number()),
  /** Stands for the achievements that it was checked for. */
  checkedFor: v.string(),
});
export type LoggedRun = v.InferOutput<typeof loggedRunSchema>;

/** Achievements, and the runs that statistics are summed from. Every key starts with `<game>/`. */
export class Trophies {
  readonly earned: Table<v.InferOutput<typeof earnedSchema>>;
  /** An entry for each run, not a total, so that a backup imported twice counts once. */
  readonly log: Table<LoggedRun>;

  constructor(context: TableContext) {
    this.earned = new Table(context, {
      name: 'achievements',
      schema: earnedSchema,
      merge: (here, other) => (other.time < here.time ? other : here),
    });
    this.log = new Table(context, {
      name: 'run-log',
      schema: loggedRunSchema,
      merge: (here, other) => (other.times > here.times ? other : here),
    });
  }

  /** Resolves to the keys that are new. */
  async earn(keys: readonly string[]): Promise<string[]> {
    if (keys.length === 0) return [];
    const now = { time: Date.now() };
    const outcomes = await this.earned.updateAll(new Map(keys.map((key) => [key, (held) => held ?? now])));
    return keys.filter((_, i) => !outcomes[i].before);
  }
}
