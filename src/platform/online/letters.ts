import * as v from 'valibot';
import { Table, type TableContext } from '../storage/table.ts';

const letterSchema = v.object({
  /** Whose it is. It goes under their secret, whoever is playing by then. */
  player: v.string(),
  route: v.picklist(['sendRun', 'handIn']),
  request: v.looseObject({}),
  written: v.number(),
  tries: v.number(),
  /** When the pause after its last try ends. */
  dueAt: v.number(),
  /** Until then a tab is sending it, and no other may. */
  leasedUntil: v.number(),
});

/** A request that waits in the outbox until the server has answered it. */
export type Letter = v.InferOutput<typeof letterSchema>;

export function letterTable(context: TableContext): Table<Letter> {
  return new Table(context, { name: 'outbox', schema: letterSchema, merge: (here) => here });
}
