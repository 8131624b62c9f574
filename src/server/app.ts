import { createServer, type RequestListener } from 'node:http';
import { isIP } from 'node:net';
import Fastify, { type FastifyInstance, LogController } from 'fastify';
import { API_LIMITS, type Route, type Routes, routes } from '../api/index.ts';
import { boardHandlers } from './boards/handlers.ts';
import { answerFailure } from './failures.ts';
import { galleryHandlers } from './gallery/items.ts';
import { linkHandlers } from './gallery/links.ts';
import { packHandlers } from './gallery/packs.ts';
import { reportHandlers } from './gallery/reports.ts';
import { classHandlers } from './groups/classes.ts';
import { groupHandlers } from './groups/handlers.ts';
import { describeApi } from './open-api.ts';
import { isOwnRequest } from './origin.ts';
import { playerHandlers } from './players/handlers.ts';
import { limitRates } from './rates.ts';
import { notFound, Refused, SetUpError } from './refused.ts';
import { type Handler, type Handlers, serveRoute } from './serve-route.ts';
import type { Services } from './services.ts';
import { JsonText } from './store/documents.ts';

export interface AppSettings {
  host: string;
  publicUrl?: string;
  /** Addresses or ranges whose X-Forwarded-For is believed, joined by commas. */
  trustProxy?: string;
  logLevel?: string;
}

const REQUEST_PATIENCE_MS = 60_000;
/** Longer than proxies keep an idle connection, so that they never send on one that is closing. */
const IDLE_PATIENCE_MS = 72_000;
const API_HEADERS = {
  'Cache-Control': 'no-store',
  'X-Content-Type-Options': 'nosniff',
  'Cross-Origin-Resource-Policy': 'same-origin',
};

let description: JsonText | undefined;

const handlers = {
  async health(_call, { store }) {
    await store.check();
    return { ok: true };
  },
  async openApi() {
    description ??= new JsonText(JSON.stringify(describeApi()));
    return description as never;
  },
  ...playerHandlers,
  ...boardHandlers,
  ...groupHandlers,
  ...classHandlers,
  ...galleryHandlers,
  ...packHandlers,
  ...linkHandlers,
  ...reportHandlers,
} satisfies Partial<Handlers<Routes>>;

function checkProxies(stated?: string): void {
  for (const proxy of stated?.split(',') ?? []) {
    const [, address = '', bits = 1] = /^\s*([^/\s]+)(?:\/([1-9]\d*))?\s*$/.exec(proxy) ?? [];
    if (!isIP(address) || Number(bits) > (isIP(address) === 4 ? 32 : 128))
      throw new SetUpError(
        `--trust-proxy takes addresses or ranges such as 127.0.0.1,10.0.0.0/8, not "${proxy}".`,
      );
  }
}

/** Answers under `/api/`, and leaves every other request to `site`. */
export async function createApp(
  services: Services,
  settings: AppSettings,
  site: RequestListener,
): Promise<FastifyInstance> {
  checkProxies(settings.trustProxy);
  const app = Fastify({
    serverFactory: (api) =>
      createServer(
        { requestTimeout: REQUEST_PATIENCE_MS, keepAliveTimeout: IDLE_PATIENCE_MS },
        (request, response) => (request.url?.startsWith('/api/') ? api : site)(request, response),
      ),
    // A person at a terminal has been told in words that it started.
    logger: { level: settings.logLevel ?? (process.stderr.isTTY ? 'warn' : 'info'), stream: process.stderr },
    // Its own lines hold addresses and whole URLs.
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: settings.trustProxy ?? false,
    bodyLimit: API_LIMITS.bodyBytes,
    frameworkErrors: answerFailure,
    return503OnClosing: false,
  });
  const parseJson = app.getDefaultJsonParser('error', 'error');
  // JSON alone, which a page on another origin cannot send without asking first.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, text, done) =>
    text ? parseJson(request, text, done) : done(null),
  );
  app.decorateRequest('player');
  app.setErrorHandler(answerFailure).setNotFoundHandler(notFound);
  app.addHook('onRequest', async (request, reply) => {
    reply.headers(API_HEADERS);
    if (!isOwnRequest(request.headers, settings))
      throw new Refused(
        'other-origin',
        'This server answers only its own site. Its keeper names that with --public-url.',
      );
  });
  app.addHook('onResponse', async ({ log, method, routeOptions, player }, { statusCode, elapsedTime }) =>
    log.debug(
      {
        method,
        route: routeOptions.url,
        status: statusCode,
        player: player?.id,
        ms: Math.round(elapsedTime),
      },
      'request',
    ),
  );
  await limitRates(app, services.limits);
  for (const [name, handle] of Object.entries(handlers))
    serveRoute<Route>(app, services, routes[name as keyof Routes], handle as Handler<Route>);
  return app;
}
