import * as v from 'valibot';
import { Table, type TableContext } from './table.ts';

const receivedSchema = v.object({ mission: v.string(), handIn: v.unknown(), received: v.number() });

/** A student's hand-in on their teacher's device. Its key is a hash of it, so it never changes. */
export type StoredHandIn = v.InferOutput<typeof receivedSchema>;

export function handInTable(context: TableContext): Table<StoredHandIn> {
  return new Table(context, { name: 'hand-ins', schema: receivedSchema, merge: (here) => here });
}
