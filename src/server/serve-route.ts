import type { FastifyInstance } from 'fastify';
import * as v from 'valibot';
import {
  API_LIMITS,
  type BodyOf,
  type ParamsOf,
  type QueryOf,
  type ReplyOf,
  type Route,
  routes,
} from '../api/index.ts';
import { type Player, playerWithToken, unknownPlayer } from './players/tokens.ts';
import { notFound, Refused } from './refused.ts';
import type { Services } from './services.ts';
import { JsonText } from './store/documents.ts';

declare module 'fastify' {
  interface FastifyRequest {
    player?: Player;
  }
}

export interface Call<R extends Route> {
  params: ParamsOf<R>;
  query: QueryOf<R, 'read'>;
  body: BodyOf<R, 'read'>;
  player: R['access'] extends 'player' ? Player : Player | undefined;
  address: string;
  /** Makes the status 200 where it would be 201. */
  foundExisting(): void;
}

export type Handler<R extends Route> = (
  call: Call<R>,
  services: Services,
) => Promise<R extends { reply: unknown } ? ReplyOf<R> : unknown>;

export type Handlers<Table extends Record<string, Route>> = { [Name in keyof Table]: Handler<Table[Name]> };

/** A ban does not take away a player's right to their data. */
const OPEN_TO_BANNED: Route[] = [routes.me, routes.downloadMe, routes.deleteMe, routes.signOut];

function read(schema: v.GenericSchema | undefined, given: unknown): unknown {
  if (!schema) return undefined;
  const result = v.safeParse(schema, given, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Refused('bad-request', `${v.getDotPath(issue) ?? 'The body'}: ${issue.message.slice(0, 200)}.`);
}

function readParams({ game, slug, ...others }: Record<string, string>): Record<string, string> {
  const params = game === undefined ? others : { ...others, level: `${game}/${slug}` };
  return Object.values(params).every((value) => /^[\w/-]+$/.test(value)) ? params : notFound();
}

/** Serves one route of the table, with its access, limits and schemas. */
export function serveRoute<R extends Route>(
  app: FastifyInstance,
  services: Services,
  route: R,
  handle: Handler<R>,
): void {
  app.route<{ Params: Record<string, string> }>({
    method: route.method,
    url: `/api/${route.path.replace(':level', ':game/:slug')}`,
    bodyLimit: route.holdsDocument ? API_LIMITS.documentBytes : API_LIMITS.bodyBytes,
    // Before the body is read, so that a stranger cannot make the server parse megabytes.
    async onRequest(request) {
      const [, token] = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '') ?? [];
      request.player = token ? await playerWithToken(services.store.db, token) : undefined;
      await app.checkRate(route, request);
      if (route.access === 'player' && !request.player) unknownPlayer();
      if (request.player?.banned && route.method !== 'GET' && !OPEN_TO_BANNED.includes(route))
        throw new Refused('banned', "This player was banned by the server's keeper.");
    },
    async handler(request, reply) {
      reply.code(route.creates ? 201 : route.reply ? 200 : 204);
      const call = {
        params: readParams(request.params),
        query: read(route.query, request.query),
        body: read(route.body, request.body ?? {}),
        player: request.player,
        address: request.ip,
        foundExisting: () => void reply.code(200),
      };
      const answer: unknown = await handle(call as Call<R>, services);
      if (answer instanceof JsonText) return reply.type('application/json').send(answer.text);
      return reply.send(route.reply && answer);
    },
  });
}
