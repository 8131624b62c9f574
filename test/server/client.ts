import * as v from 'valibot';
import { expect } from 'vitest';
import { refusal } from '../../src/api/fields.ts';
import { addressOf, ERROR_STATUS, routes } from '../../src/api/index.ts';

/** Calls a route by name. Every reply must match its schema, with no field that the schema does not name. */
export async function call(server, token, name, { params = {}, query, body, headers } = {}) {
  const route = routes[name];
  const response = await fetch(server.url + addressOf(route, params, query), {
    method: route.method,
    headers: {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(route.body && { 'Content-Type': 'application/json' }),
      ...headers,
    },
    body: route.body && JSON.stringify(body ?? {}),
  });
  const { status, ok } = response;
  const reply = status === 204 ? undefined : await response.json();
  if (status !== 204) expect(v.parse(ok ? route.reply : refusal, reply)).toEqual(reply);
  if (!ok) expect([name, reply, status]).toEqual([name, reply, ERROR_STATUS[reply.error]]);
  return { status, reply, headers: response.headers };
}

/** `who.board({…})` gives the reply or throws; `who.outcome('board', {…})` gives the status or the error's code. */
export function caller(server, identity = {}) {
  const send = (name, request) => call(server, identity.token, name, request);
  const methods = Object.keys(routes).map((name) => [
    name,
    async (request) => {
      const { status, reply } = await send(name, request);
      if (status >= 400) throw new Error(`${name}: ${reply.error}: ${reply.message}`);
      return reply;
    },
  ]);
  const outcome = (name, request) => send(name, request).then(({ status, reply }) => reply?.error ?? status);
  return { ...Object.fromEntries(methods), ...identity, send, outcome };
}

export async function newPlayer(server, body) {
  return caller(server, await caller(server).createPlayer({ body }));
}

export function newPlayers(server, count, body) {
  return Promise.all(Array.from({ length: count }, () => newPlayer(server, body)));
}

/** A group that `owner` makes and the others join, as "Member 1" and so on. */
export async function newGroup(kind, owner, ...members) {
  const group = await owner.createGroup({ body: { name: 'The Rockets', kind, memberName: 'Owner' } });
  for (const [index, member] of members.entries())
    await member.joinGroup({ body: { code: group.code, name: `Member ${index + 1}` } });
  return { ...group, params: { group: group.id } };
}
