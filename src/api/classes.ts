import * as v from 'valibot';
import { document, id, levelId, person, queryNumber, time } from './fields.ts';
import type { Route } from './route.ts';

/** A student's best hand-in for one assignment, as the server re-ran it. */
const handIn = v.object({
  id,
  assignment: id,
  player: person,
  time,
  /** How many different hand-ins the student has sent for it. */
  sent: v.number(),
  passed: v.boolean(),
  /** Of a game's level. */
  run: v.optional(
    v.object({ score: v.number(), stars: v.number(), ticks: v.number(), assisted: v.boolean() }),
  ),
  /** Of a mission: its `Mark`, under the student's typed name. */
  mark: v.optional(v.unknown()),
  /** For the teacher: classmates who handed in the same, and whether it is a shipped solution or a bot's. */
  sameAs: v.array(person),
  byBot: v.boolean(),
});

const assignment = v.object({
  id,
  title: v.string(),
  game: v.string(),
  isMission: v.boolean(),
  /** The caller's own, for a mission. Otherwise the level's. */
  seed: v.number(),
  /** Absent for the teacher's own level or mission. */
  level: v.optional(levelId),
  time,
  /** The caller's own. */
  handIn: v.optional(handIn),
});

export type HandInRow = v.InferOutput<typeof handIn>;
export type Assignment = v.InferOutput<typeof assignment>;

export const classRoutes = {
  assign: {
    method: 'POST',
    path: 'groups/:group/assignments',
    summary: 'Teacher: set a level or mission, by its id or as a document',
    access: 'player',
    body: v.union([v.object({ level: levelId }), v.object({ document })]),
    holdsDocument: true,
    reply: assignment,
    creates: true,
  },
  assignments: {
    method: 'GET',
    path: 'groups/:group/assignments',
    summary: 'What is set, the oldest first',
    access: 'player',
    reply: v.object({ assignments: v.array(assignment) }),
  },
  assignedLevel: {
    method: 'GET',
    path: 'groups/:group/assignments/:assignment',
    summary: 'The level or mission that was set, without its proof',
    access: 'player',
    reply: document,
  },
  unassign: {
    method: 'DELETE',
    path: 'groups/:group/assignments/:assignment',
    summary: 'Teacher: delete an assignment and its hand-ins',
    access: 'player',
  },
  handIn: {
    method: 'POST',
    path: 'groups/:group/assignments/:assignment/hand-ins',
    summary: "Hand in a level's replay or a mission's hand-in. The reply is the student's best so far",
    access: 'player',
    body: v.object({ document }),
    holdsDocument: true,
    reply: handIn,
    creates: true,
  },
  classTable: {
    method: 'GET',
    path: 'groups/:group/table',
    summary: "Every student's hand-ins for the teacher, and their own for a student",
    access: 'player',
    query: v.object({
      since: v.optional(queryNumber(0, Number.MAX_SAFE_INTEGER)),
      assignment: v.optional(id),
    }),
    reply: v.object({
      /** Rises with every change to the class. Send it as `since`, and `table` is left out until it has. */
      version: v.number(),
      table: v.optional(v.object({ students: v.array(person), handIns: v.array(handIn) })),
    }),
  },
  handedIn: {
    method: 'GET',
    path: 'groups/:group/hand-ins/:handIn',
    summary: 'What was handed in, for the teacher and the student whose it is',
    access: 'player',
    reply: document,
  },
} as const satisfies Record<string, Route>;
