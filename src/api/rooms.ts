import * as v from 'valibot';
import type { Route } from './route.ts';

/** A secret of the tab's own making. Coming back with it gives the same place in the room. */
const key = v.pipe(v.string(), v.minLength(16), v.maxLength(100));

/** A Colyseus seat reservation, to be taken up at `api/live/` by a page of the same `version`. */
const seat = v.object({
  version: v.string(),
  sessionId: v.string(),
  room: v.object({ name: v.string(), roomId: v.string(), processId: v.string() }),
});

export type RoomSeat = v.InferOutput<typeof seat>;

export const roomRoutes = {
  createRoom: {
    method: 'POST',
    path: 'rooms',
    summary: 'Make a room for live play. Its code is `room.roomId`',
    access: 'anyone',
    body: v.object({
      key,
      kind: v.picklist(['friends', 'class']),
      level: v.pipe(v.string(), v.maxLength(100)),
    }),
    reply: seat,
    creates: true,
  },
  joinRoom: {
    method: 'POST',
    path: 'rooms/join',
    summary: 'Ask for a connection to a room',
    access: 'anyone',
    body: v.object({ key, code: v.pipe(v.string(), v.maxLength(20)) }),
    reply: seat,
  },
} as const satisfies Record<string, Route>;
