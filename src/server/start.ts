import type { RequestListener, Server } from 'node:http';
import type { FastifyInstance } from 'fastify';
import { type AppSettings, createApp } from './app.ts';
import { DEFAULT_LIMITS, type Limits } from './limits.ts';
import { addLivePlay } from './live/index.ts';
import type { Services } from './services.ts';
import { describeStore, openStore, type StoreAddress } from './store/open.ts';
import { Verifier } from './verifier/pool.ts';

export interface ServerSettings extends AppSettings, StoreAddress {
  port: number;
  redis?: string;
  limit?: Partial<Limits>;
}

const STOP_PATIENCE_MS = 8000;
const SWEEP_MS = 50;
/** A school's devices may all connect in the same second. */
const BACKLOG = 2048;

/** Takes no more requests, lets those under way finish, and closes the database. */
function stopOnSignal(app: FastifyInstance): void {
  const signals = ['SIGINT', 'SIGTERM'];
  const stop = async (signal: string): Promise<void> => {
    app.log.info({ signal }, 'stopping');
    // Under npm, one Ctrl+C arrives twice.
    for (const name of signals) process.on(name, () => undefined).off(name, stop);
    setInterval(() => app.server.closeIdleConnections(), SWEEP_MS);
    setTimeout(() => {
      app.log.warn('stopped with requests unanswered');
      process.exit(1);
    }, STOP_PATIENCE_MS);
    await app.close();
    app.log.info('stopped');
    process.exit(0);
  };
  for (const name of signals) process.on(name, stop);
}

/** Starts the whole server. `store` says where its data is. */
export async function start(
  settings: ServerSettings,
  site: RequestListener,
): Promise<{ server: Server; store: string }> {
  const limits = { ...DEFAULT_LIMITS, ...settings.limit };
  const services: Services = { limits, store: await openStore(settings), verifier: new Verifier(limits) };
  let app: FastifyInstance | undefined;
  try {
    app = await createApp(services, settings, site);
    app.addHook('preClose', async () => services.verifier.refuseWaiting());
    app.addHook('onClose', async () => {
      await services.verifier.close();
      await services.store.close();
    });
    await addLivePlay(app, services, settings);
    await app.listen({
      port: settings.port,
      host: settings.host,
      backlog: BACKLOG,
      listenTextResolver: () => 'started',
    });
  } catch (error) {
    await (app ?? services.store).close();
    throw error;
  }
  stopOnSignal(app);
  return { server: app.server, store: describeStore(settings) };
}
