import * as v from 'valibot';
import { document, id, levelId, pageSize, person, queryNumber, time } from './fields.ts';
import type { Route } from './route.ts';

/** `teams` holds runs that were played together in a room. */
const league = v.picklist(['people', 'bots', 'teams']);

const board = v.object({
  level: levelId,
  options: v.array(v.string()),
  /** Of a daily challenge: days since 1970 in UTC, which is also its seed. */
  day: v.optional(v.number()),
  league,
});

/** The last day that has a board. */
export const LAST_DAY = 1e6;

const boardQuery = {
  options: v.optional(v.pipe(v.string(), v.maxLength(200), v.description('Ids, joined by commas.')), ''),
  day: v.optional(queryNumber(0, LAST_DAY)),
  league: v.optional(league, 'people'),
};

const entry = v.object({
  rank: v.number(),
  player: person,
  /** Everyone who played it, on a board of `teams`. */
  team: v.optional(v.array(person)),
  score: v.number(),
  ticks: v.number(),
  won: v.boolean(),
  run: id,
});

/** A player's place among a group, or in the world if there is no `group`. */
const place = v.object({
  group: v.optional(v.object({ id, name: v.string() })),
  total: v.number(),
  /** Absent while the player has no run there. */
  me: v.optional(entry),
  /** The entry just above. */
  next: v.optional(entry),
  /** Up to three entries just below. In the reply to a run, only those that it overtook. */
  passed: v.array(entry),
});

/** Groups of friends come first, and the world last. */
const places = v.array(place);

const keptOff = v.picklist(['assisted', 'slowed', 'other-seed', 'not-today', 'hidden']);

const storedRun = v.object({
  id,
  score: v.number(),
  /** The player's place in the world on this run's board. Null if the run is kept off, or they are not listed. */
  rank: v.nullable(v.number()),
  board,
  /** Why the run is on no board. */
  keptOff: v.optional(keptOff),
  /** Whether it is the player's best on its board. */
  isBest: v.boolean(),
  places,
});

const notice = v.object({
  id,
  time,
  group: v.object({ id, name: v.string() }),
  /** The friend who beat the player's score. */
  player: person,
  board,
  score: v.number(),
  run: id,
});

export type League = v.InferOutput<typeof league>;
export type Board = v.InferOutput<typeof board>;
export type Entry = v.InferOutput<typeof entry>;
export type Place = v.InferOutput<typeof place>;
export type KeptOff = v.InferOutput<typeof keptOff>;
export type StoredRun = v.InferOutput<typeof storedRun>;
export type Notice = v.InferOutput<typeof notice>;

export const boardRoutes = {
  /** For a mission, `replay` is a hand-in that passes, and its score is minus its Δv. Only its player can open it. */
  sendRun: {
    method: 'POST',
    path: 'runs',
    summary:
      'Have a run checked and stored. Its level says which options it had, and its maker which league it is in',
    access: 'player',
    body: v.object({
      level: levelId,
      replay: document,
      daily: v.optional(v.boolean(), false),
      /** A room gives one to each player of a shared run, for the board of `teams`. */
      ticket: v.optional(v.pipe(v.string(), v.maxLength(60))),
    }),
    holdsDocument: true,
    reply: storedRun,
    creates: true,
  },
  run: { method: 'GET', path: 'runs/:run', summary: "A run's replay", access: 'anyone', reply: document },
  board: {
    method: 'GET',
    path: 'boards/:level',
    summary: "A page of a board: the world's, or one group's",
    access: 'anyone',
    query: v.object({
      ...boardQuery,
      group: v.optional(id),
      after: v.optional(v.pipe(v.string(), v.regex(/^\w{1,80}$/), v.description("The last page's `more`."))),
      limit: pageSize,
    }),
    reply: v.object({
      entries: v.array(entry),
      total: v.number(),
      /** The caller's own entry, whether or not it is on this page. */
      me: v.optional(entry),
      more: v.optional(v.string()),
    }),
  },
  rank: {
    method: 'GET',
    path: 'ranks/:level',
    summary: "The player's rank in the world, and no more",
    access: 'player',
    query: v.object(boardQuery),
    reply: v.object({ rank: v.nullable(v.number()), total: v.number() }),
  },
  places: {
    method: 'GET',
    path: 'places/:level',
    summary: "The player's place on a board, among each group of friends and in the world",
    access: 'player',
    query: v.object(boardQuery),
    reply: v.object({ places }),
  },
  notices: {
    method: 'GET',
    path: 'notices',
    summary: "Friends who have beaten the player's scores, the latest first",
    access: 'player',
    reply: v.object({ notices: v.array(notice) }),
  },
  dismissNotices: {
    method: 'DELETE',
    path: 'notices',
    summary: 'Dismiss the notices up to a time',
    access: 'player',
    query: v.object({ until: queryNumber(0, Number.MAX_SAFE_INTEGER) }),
  },
} as const satisfies Record<string, Route>;
