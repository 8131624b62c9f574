import * as v from 'valibot';
import { Table, type TableContext } from './table.ts';

const numbers = v.array(v.nullable(v.number()));
/** The Lab checks the changes, so that the home screen need not load their schema. */
const tryFields = { changes: v.array(v.unknown()), measurements: numbers };

const workSchema = v.object({
  ...tryFields,
  /** The name that was typed, or '' for a member of a class. */
  student: v.string(),
  updated: v.number(),
  answers: v.array(v.string()),
  /** The measurements as they were when last checked. */
  checked: numbers,
  tries: v.number(),
  /** Stands for the try that last had a verdict, which does not count again. */
  judged: v.string(),
  /** The latest try that passed. */
  pass: v.optional(v.object(tryFields)),
});

/** All that one student has done in one mission. */
export type MissionWork = v.InferOutput<typeof workSchema>;

function merge(here: MissionWork, other: MissionWork): MissionWork {
  const [older, newer] = other.updated > here.updated ? [here, other] : [other, here];
  const length = Math.max(older.answers.length, newer.answers.length);
  const pass = newer.pass ?? older.pass;
  return {
    ...newer,
    ...(pass && { pass }),
    answers: Array.from({ length }, (_, i) => newer.answers[i] || older.answers[i] || ''),
    tries: Math.max(older.tries, newer.tries),
  };
}

/** By `<the mission's fingerprint>/<the student's seed>`, so students who share a computer do not share work. */
export function missionWorkTable(context: TableContext): Table<MissionWork> {
  return new Table(context, { name: 'mission-work', schema: workSchema, merge });
}
