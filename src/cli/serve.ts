import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { networkHosts } from './network.ts';
import { BadInput, causeOf, print } from './output.ts';

interface ServeFlags {
  port: number;
  host: string;
  publicUrl?: string;
  open: boolean;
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

export async function serve(flags: ServeFlags): Promise<void> {
  if (!existsSync(join(SITE_FOLDER, 'index.html')))
    throw new BadInput('The site is not built: run "npm run build".');
  // `dev` looks each file up when it is asked for, so a rebuild cannot leave the server with a stale list.
  const site = sirv(SITE_FOLDER, { dev: true, etag: true });
  // Asked anew each time, since a laptop moves between networks.
  const servedAt = (): string[] => addresses(flags.host, (server.address() as AddressInfo).port);
  const server = createServer((request, response) => {
    // Nothing on the site needs ranges, and sirv throws on a backward one.
    delete request.headers.range;
    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (request.url !== '/address.json') return site(request, response);
    response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
    response.end(JSON.stringify({ publicUrl: flags.publicUrl, networkUrl: servedAt()[1] }));
  });
  await once(server.listen(flags.port, flags.host), 'listening').catch((error) => {
    throw listenFailure(error, flags);
  });
  const [local, ...network] = servedAt();
  const linked = flags.publicUrl ?? network[0];
  const lines = [
    `Orbicade is at ${local}`,
    ...network.map((address) => `On your network: ${address}`),
    ...(linked
      ? [`Shared links start with ${linked}${flags.publicUrl ? '' : ' (--public-url changes that)'}`]
      : []),
    'Press Ctrl+C to stop.',
  ];
  await print(`${lines.join('\n')}\n`);
  if (flags.open) await openBrowser(local);
}
