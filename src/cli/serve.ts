import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isOwnRequest } from '../server/origin.ts';
import { SetUpError } from '../server/refused.ts';
import { siteListener } from '../server/site.ts';
import type { ServerSettings } from '../server/start.ts';
import { networkHosts } from './network.ts';
import { BadInput, causeOf, print } from './output.ts';

interface ServeFlags extends ServerSettings {
  open: boolean;
  static?: boolean;
}

/** The bundle stands in dist/node, beside dist/site. */
const SITE_FOLDER = fileURLToPath(new URL(/* @vite-ignore */ '../site', import.meta.url));
const EVERY_ADDRESS = ['0.0.0.0', '::'];

function listenFailure(error: NodeJS.ErrnoException, { port, host }: ServeFlags): BadInput {
  if (error.code !== 'EADDRINUSE')
    return new BadInput(`Cannot serve on ${host}, port ${port}: ${causeOf(error)}.`);
  return new BadInput(
    `Port ${port} is in use, perhaps by another Orbicade. Stop that, or choose a port with --port. A browser keeps separate saves for each port.`,
  );
}

/** Where a browser finds the site: on this machine first, then from the network. */
function addresses(host: string, port: number): string[] {
  const hosts = EVERY_ADDRESS.includes(host) ? ['127.0.0.1', ...networkHosts(networkInterfaces())] : [host];
  return hosts.map((name) => `http://${isIPv6(name) ? `[${name}]` : name}:${port}/`);
}

async function openBrowser(address: string): Promise<void> {
  const { default: open } = await import('open');
  // The address is on the screen already, so a machine without a browser needs no message.
  const browser = await open(address).catch(() => undefined);
  browser?.on('error', () => undefined);
}

async function listen(flags: ServeFlags, site: RequestListener): Promise<{ server: Server; store?: string }> {
  if (!flags.static) return (await import('../server/start.ts')).start(flags, site);
  const server = createServer(site).listen(flags.port, flags.host);
  await once(server, 'listening');
  return { server };
}

export async function serve(flags: ServeFlags): Promise<void> {
  if (!existsSync(join(SITE_FOLDER, 'index.html')))
    throw new BadInput('The site is not built: run "npm run build".');
  // Asked anew each time, since a laptop moves between networks.
  const servedAt = (): string[] => addresses(flags.host, (server.address() as AddressInfo).port);
  const site = siteListener(SITE_FOLDER, ({ host }) => ({
    publicUrl: flags.publicUrl,
    networkUrl: servedAt()[1],
    api: (!flags.static && isOwnRequest({ host }, flags)) || undefined,
  }));
  const { server, store } = await listen(flags, site).catch((error) => {
    if (error instanceof SetUpError) throw new BadInput(error.message);
    throw error.syscall ? listenFailure(error, flags) : error;
  });
  const [local, ...network] = servedAt();
  const linked = flags.publicUrl ?? network[0];
  const lines = [
    `Orbicade is at ${local}`,
    ...network.map((address) => `On your network: ${address}`),
    ...(linked
      ? [`Shared links start with ${linked}${flags.publicUrl ? '' : ' (--public-url changes that)'}`]
      : []),
    ...(store ? [`Boards, classes and the gallery are kept in ${store}`] : []),
    'Press Ctrl+C to stop.',
  ];
  await print(`${lines.join('\n')}\n`);
  if (flags.open) await openBrowser(local);
}
