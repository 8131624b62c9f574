import * as v from 'valibot';
import { document, filledLine, id, line, pageSize, person, queryNumber, time } from './fields.ts';
import { API_LIMITS } from './limits.ts';
import type { Route } from './route.ts';

const kind = v.picklist(['level', 'scene', 'mission']);
const description = v.optional(line(API_LIMITS.descriptionLength), '');

/** Its board is that of the level `gallery/<id>`. Pages draw its picture from its document. */
const item = v.object({
  id,
  kind,
  game: v.string(),
  /** The level's name. */
  title: v.string(),
  description: v.string(),
  author: person,
  /** A gallery item, with its author, or a shipped level. */
  remixOf: v.optional(v.object({ level: v.string(), title: v.string(), author: v.optional(person) })),
  /** Each counts players, without the author. `wins` is of the present version. */
  likes: v.number(),
  plays: v.number(),
  wins: v.number(),
  /** Whether the caller likes it. */
  liked: v.boolean(),
  /** By the server's keeper. Only its author still sees it. */
  hidden: v.boolean(),
  published: time,
  updated: time,
});

const pack = v.object({
  id,
  title: v.string(),
  description: v.string(),
  author: person,
  items: v.array(item),
  hidden: v.boolean(),
  published: time,
  updated: time,
});

const itemBody = {
  document,
  description,
  /** Of a mission: an attempt that passes it, which is checked and not kept. A level holds its own proof. */
  attempt: v.optional(document),
};

const packBody = v.object({
  title: filledLine(API_LIMITS.titleLength),
  description,
  /** The author's own items, in the order of play. */
  items: v.pipe(v.array(id), v.minLength(1), v.maxLength(API_LIMITS.packLevels)),
});

const browsing = {
  search: v.optional(line(API_LIMITS.titleLength), ''),
  author: v.optional(id),
  offset: v.optional(queryNumber(0, 10_000), 0),
  limit: pageSize,
};

const reported = v.picklist(['item', 'pack', 'link', 'run', 'player']);
const reason = v.picklist(['rude', 'personal', 'cheating', 'copied', 'other']);

export type ItemKind = v.InferOutput<typeof kind>;
export type GalleryItem = v.InferOutput<typeof item>;
export type Pack = v.InferOutput<typeof pack>;
export type Reported = v.InferOutput<typeof reported>;
export type ReportReason = v.InferOutput<typeof reason>;

export const galleryRoutes = {
  publish: {
    method: 'POST',
    path: 'gallery',
    summary: 'Publish a level or mission with its proof, or a Lab scene',
    access: 'player',
    body: v.object({
      ...itemBody,
      /** `gallery/<id>`, or a shipped level's id. */
      remixOf: v.optional(v.pipe(v.string(), v.regex(/^[\w/-]{1,101}$/))),
    }),
    holdsDocument: true,
    reply: item,
    creates: true,
  },
  browse: {
    method: 'GET',
    path: 'gallery',
    summary: 'A page of the gallery',
    access: 'anyone',
    query: v.object({
      ...browsing,
      sort: v.optional(v.picklist(['new', 'liked', 'played']), 'new'),
      game: v.optional(id),
      kind: v.optional(kind),
    }),
    reply: v.object({ items: v.array(item), more: v.boolean() }),
  },
  item: { method: 'GET', path: 'gallery/:item', summary: 'One item', access: 'anyone', reply: item },
  itemDocument: {
    method: 'GET',
    path: 'gallery/:item/document',
    summary: "An item's level, with its proof unless it is a mission",
    access: 'anyone',
    reply: document,
  },
  updateItem: {
    method: 'PUT',
    path: 'gallery/:item',
    summary: 'Author: replace it. If it now plays differently, its board starts again',
    access: 'player',
    body: v.object(itemBody),
    holdsDocument: true,
    reply: item,
  },
  withdrawItem: { method: 'DELETE', path: 'gallery/:item', summary: 'Author: withdraw it', access: 'player' },
  like: {
    method: 'PUT',
    path: 'gallery/:item/like',
    summary: 'Like it, or take that back',
    access: 'player',
    body: v.object({ liked: v.boolean() }),
    reply: item,
  },
  countPlay: {
    method: 'POST',
    path: 'gallery/:item/plays',
    summary: 'Count the player among those who have played it',
    access: 'player',
  },
  createPack: {
    method: 'POST',
    path: 'packs',
    summary: "Publish a pack of one's own items",
    access: 'player',
    body: packBody,
    reply: pack,
    creates: true,
  },
  browsePacks: {
    method: 'GET',
    path: 'packs',
    summary: 'A page of packs, the newest first, each with its first four items',
    access: 'anyone',
    query: v.object(browsing),
    reply: v.object({ packs: v.array(v.object({ ...pack.entries, size: v.number() })), more: v.boolean() }),
  },
  pack: { method: 'GET', path: 'packs/:pack', summary: 'One pack', access: 'anyone', reply: pack },
  updatePack: {
    method: 'PUT',
    path: 'packs/:pack',
    summary: 'Author: replace it',
    access: 'player',
    body: packBody,
    reply: pack,
  },
  withdrawPack: {
    method: 'DELETE',
    path: 'packs/:pack',
    summary: 'Author: withdraw it. Its items stay',
    access: 'player',
  },
  shorten: {
    method: 'POST',
    path: 'links',
    summary: 'Store a level or replay under a short id',
    access: 'player',
    body: v.object({ document }),
    holdsDocument: true,
    reply: v.object({ id }),
    creates: true,
  },
  link: {
    method: 'GET',
    path: 'links/:link',
    summary: "A short link's document",
    access: 'anyone',
    reply: document,
  },
  report: {
    method: 'POST',
    path: 'reports',
    summary: "Tell the server's keeper about something",
    access: 'anyone',
    body: v.object({ kind: reported, id, reason, note: description }),
  },
} as const satisfies Record<string, Route>;
