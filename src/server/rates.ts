import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { type Route, routes } from '../api/index.ts';
import { networkOf } from './guesses.ts';
import type { Limits } from './limits.ts';
import { Refused } from './refused.ts';

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const REMEMBERED_CALLERS = 50_000;

declare module 'fastify' {
  interface FastifyInstance {
    checkRate(route: Route, request: FastifyRequest): Promise<void>;
  }
}

/** A school is hundreds of players behind one address, so a request counts against its player if it has one. */
export async function limitRates(app: FastifyInstance, limits: Limits): Promise<void> {
  await app.register(rateLimit, { global: false, cache: REMEMBERED_CALLERS });
  const byAddress = ({ ip }: FastifyRequest): string => networkOf(ip);
  const byPlayer = (request: FastifyRequest): string => request.player?.id ?? byAddress(request);
  const perMinute = (most: number): ReturnType<typeof app.createRateLimit> =>
    app.createRateLimit({
      timeWindow: MINUTE_MS,
      keyGenerator: byPlayer,
      max: ({ player }) => most * (player ? 1 : limits.playersPerAddress),
    });
  const reads = perMinute(limits.readsPerMinute);
  const writes = perMinute(limits.writesPerMinute);
  const perHour = (max: number, keyGenerator: typeof byPlayer): typeof reads =>
    app.createRateLimit({ timeWindow: HOUR_MS, keyGenerator, max });
  const own = new Map<Route, typeof reads>([
    [routes.createPlayer, perHour(limits.newPlayersPerHour, byAddress)],
    [routes.report, perHour(limits.reportsPerHour, byPlayer)],
    [routes.downloadMe, perHour(limits.downloadsPerHour, byPlayer)],
  ]);
  app.decorate('checkRate', async (route: Route, request: FastifyRequest) => {
    if (route === routes.health) return;
    const rate = await (own.get(route) ?? (route.method === 'GET' ? reads : writes))(request);
    if (!rate.isAllowed && rate.isExceeded)
      throw new Refused('too-many-requests', 'That is too many requests. Try again soon.', {
        retryAfterSeconds: rate.ttlInSeconds,
      });
  });
}
