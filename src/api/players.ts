import * as v from 'valibot';
import { code, id, shortLivedCode } from './fields.ts';
import type { Route } from './route.ts';

const listed = v.pipe(v.boolean(), v.description("Whether the player's runs are on the world's boards."));
const me = v.object({ id, name: v.string(), listed });
const signedIn = v.object({ ...me.entries, token: v.string() });

export type Me = v.InferOutput<typeof me>;
export type SignedIn = v.InferOutput<typeof signedIn>;

export const playerRoutes = {
  createPlayer: {
    method: 'POST',
    path: 'players',
    summary: 'Make a player with a generated name',
    access: 'anyone',
    body: v.object({ listed: v.optional(listed, true) }),
    reply: signedIn,
    creates: true,
  },
  me: { method: 'GET', path: 'me', summary: 'Who this token is', access: 'player', reply: me },
  changeMe: {
    method: 'PATCH',
    path: 'me',
    summary: "Join or leave the world's boards",
    access: 'player',
    body: v.object({ listed }),
    reply: me,
  },
  drawName: { method: 'POST', path: 'me/name', summary: 'Draw another name', access: 'player', reply: me },
  makeDeviceCode: {
    method: 'POST',
    path: 'me/device-code',
    summary: 'Make a code that adds one more device',
    access: 'player',
    reply: shortLivedCode,
  },
  addDevice: {
    method: 'POST',
    path: 'devices',
    summary: "Exchange a device code for this device's own token",
    access: 'anyone',
    body: v.object({ code }),
    reply: signedIn,
    creates: true,
  },
  signOut: { method: 'DELETE', path: 'me/token', summary: 'Forget this token only', access: 'player' },
  downloadMe: {
    method: 'GET',
    path: 'me/download',
    summary: 'Everything that is stored about the player',
    access: 'player',
    reply: v.looseObject({ player: v.looseObject(me.entries) }),
  },
  deleteMe: {
    method: 'DELETE',
    path: 'me',
    summary: 'Delete the player and all that is theirs',
    access: 'player',
  },
} as const satisfies Record<string, Route>;
