import * as v from 'valibot';
import { code, id, person, shortLivedCode, typedName } from './fields.ts';
import type { Route } from './route.ts';

const kind = v.picklist(['friends', 'class']);

const summary = v.object({
  id,
  name: v.string(),
  kind,
  isOwner: v.boolean(),
  myName: v.string(),
  memberCount: v.number(),
});

const group = v.object({
  ...summary.entries,
  closed: v.boolean(),
  /** Every friend sees it. In a class, only the teacher does. */
  code: v.optional(v.string()),
  /** A student sees only the teacher and themselves. */
  members: v.array(v.object({ ...person.entries, isOwner: v.boolean() })),
});

/** Brings a class back on another computer. It is shown once, since the server keeps only its hash. */
const teacherCode = v.string();

const standings = v.object({
  /** Each level counts with the player's best run under no option. */
  campaigns: v.array(
    v.object({
      game: v.string(),
      levels: v.number(),
      rows: v.array(
        v.object({ rank: v.number(), player: person, won: v.number(), stars: v.number(), score: v.number() }),
      ),
    }),
  ),
  /** From Monday, in UTC. A daily gives a point for playing it, and one for each member who did worse. */
  week: v.object({
    firstDay: v.number(),
    rows: v.array(v.object({ rank: v.number(), player: person, played: v.number(), points: v.number() })),
  }),
});

export type GroupKind = v.InferOutput<typeof kind>;
export type GroupSummary = v.InferOutput<typeof summary>;
export type Group = v.InferOutput<typeof group>;
export type Standings = v.InferOutput<typeof standings>;

export const groupRoutes = {
  lookUpCode: {
    method: 'POST',
    path: 'codes/look-up',
    summary: 'What a code is for. A device code goes to `devices`, and the others to `groups/join`',
    access: 'anyone',
    body: v.object({ code }),
    reply: v.object({
      kind: v.picklist(['group', 'seat', 'teacher', 'device']),
      group: v.optional(v.object({ name: v.string(), kind, closed: v.boolean() })),
      /** Whose seat or device it is. */
      name: v.optional(v.string()),
    }),
  },
  createGroup: {
    method: 'POST',
    path: 'groups',
    summary: 'Make a group of friends or a class',
    access: 'player',
    body: v.object({ name: typedName, kind, memberName: v.optional(typedName) }),
    reply: v.object({ id, code: v.string(), teacherCode: v.optional(teacherCode) }),
    creates: true,
  },
  joinGroup: {
    method: 'POST',
    path: 'groups/join',
    summary:
      "Join by a group's code, take a seat back by a seat code, or become a class's teacher by its teacher code",
    access: 'player',
    body: v.object({ code, name: v.optional(typedName) }),
    reply: v.object({ id }),
  },
  myGroups: {
    method: 'GET',
    path: 'groups',
    summary: "The player's groups",
    access: 'player',
    reply: v.object({ groups: v.array(summary) }),
  },
  group: {
    method: 'GET',
    path: 'groups/:group',
    summary: 'A group, as this member may see it',
    access: 'player',
    reply: group,
  },
  changeGroup: {
    method: 'PATCH',
    path: 'groups/:group',
    summary: 'Owner: rename the group, or close it to newcomers',
    access: 'player',
    body: v.object({ name: v.optional(typedName), closed: v.optional(v.boolean()) }),
    reply: group,
  },
  deleteGroup: { method: 'DELETE', path: 'groups/:group', summary: 'Owner: delete it', access: 'player' },
  changeCode: {
    method: 'POST',
    path: 'groups/:group/code',
    summary: 'Owner: replace the code',
    access: 'player',
    reply: v.object({ code: v.string() }),
  },
  changeTeacherCode: {
    method: 'POST',
    path: 'groups/:group/teacher-code',
    summary: 'Teacher: replace the teacher code',
    access: 'player',
    reply: v.object({ teacherCode }),
  },
  renameMember: {
    method: 'PATCH',
    path: 'groups/:group/members/:player',
    summary: "Change one's own name in the group or, as its owner, anyone's",
    access: 'player',
    body: v.object({ name: typedName }),
  },
  removeMember: {
    method: 'DELETE',
    path: 'groups/:group/members/:player',
    summary: 'Leave the group or, as its owner, remove a member',
    access: 'player',
  },
  makeSeatCode: {
    method: 'POST',
    path: 'groups/:group/members/:player/seat-code',
    summary: "Teacher: make a code that moves a student's name and work to whoever enters it",
    access: 'player',
    reply: shortLivedCode,
  },
  standings: {
    method: 'GET',
    path: 'groups/:group/standings',
    summary: "Standings over each campaign and this week's dailies",
    access: 'player',
    reply: standings,
  },
} as const satisfies Record<string, Route>;
