// Every request and reply, for the page and the server alike.
import * as v from 'valibot';
import { boardRoutes } from './boards.ts';
import { classRoutes } from './classes.ts';
import { galleryRoutes } from './gallery.ts';
import { groupRoutes } from './groups.ts';
import { playerRoutes } from './players.ts';
import { roomRoutes } from './rooms.ts';
import type { Route } from './route.ts';

export type * from './boards.ts';
export type * from './classes.ts';
export { ERROR_STATUS, type ErrorCode, type Quota } from './errors.ts';
export type { Person, RefusalDetail } from './fields.ts';
export type * from './gallery.ts';
export type * from './groups.ts';
export { API_LIMITS } from './limits.ts';
export type * from './players.ts';
export * from './route.ts';

export const routes = {
  health: {
    method: 'GET',
    path: 'health',
    summary: 'Whether the server and its database answer',
    access: 'anyone',
    reply: v.object({ ok: v.literal(true) }),
  },
  openApi: {
    method: 'GET',
    path: 'openapi.json',
    summary: 'This description',
    access: 'anyone',
    reply: v.looseObject({ openapi: v.string() }),
  },
  ...playerRoutes,
  ...boardRoutes,
  ...groupRoutes,
  ...classRoutes,
  ...galleryRoutes,
  ...roomRoutes,
} as const satisfies Record<string, Route>;

export type Routes = typeof routes;
export type RouteName = keyof Routes;
