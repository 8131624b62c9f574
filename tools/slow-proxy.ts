// A reverse proxy on loopback that stands for the internet: it is slow and uneven, serves under a sub-path,
// and hands each request to the next of its servers.
import { once } from 'node:events';
import { createServer, type IncomingMessage, request } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import type { Duplex } from 'node:stream';

const SUB_PATH = '/some/path';

export interface SlowProxy {
  url: string;
  /** Through WebSockets, with their framing. */
  bytes: { up: number; down: number; packetsUp: number; packetsDown: number };
  /** Ends every WebSocket, and refuses everything until it is called again with false. */
  setBroken(isBroken: boolean): void;
  stop(): Promise<void>;
}

/** The round trip is `tripMs` on average, and each way varies by `jitterMs`. */
export async function startSlowProxy(servers: string[], tripMs = 150, jitterMs = 30): Promise<SlowProxy> {
  const bytes = { up: 0, down: 0, packetsUp: 0, packetsDown: 0 };
  const sockets = new Set<Duplex>();
  let turn = 0;
  let isBroken = false;
  const delayMs = (): number => Math.max(0, tripMs / 2 + jitterMs * (Math.random() - 0.5));
  const targetOf = ({ url = '' }: IncomingMessage): { host: string; port: number; path: string } => ({
    host: '127.0.0.1',
    port: Number(new URL(servers[turn++ % servers.length]).port),
    path: url.slice(SUB_PATH.length),
  });
  const carry = (from: Duplex, to: Duplex, count: (size: number) => void): void => {
    // TCP keeps the order, so nothing overtakes what was held up.
    let last = Promise.resolve();
    const later = (action: () => void): void => {
      const due = new Promise((resolve) => setTimeout(resolve, delayMs()));
      last = Promise.all([last, due]).then(action);
    };
    sockets.add(from);
    from.on('data', (data: Buffer) => {
      count(data.length);
      later(() => to.write(data));
    });
    from.on('error', () => {});
    from.on('end', () => later(() => to.end()));
    from.on('close', () => later(() => sockets.delete(from) && to.destroy()));
  };
  const proxy = createServer((asked, answer) => {
    if (isBroken) return void answer.destroy();
    const { method, headers } = asked;
    const forwarded = request({ ...targetOf(asked), method, headers }, (reply) => {
      const pass = (): unknown => reply.pipe(answer.writeHead(reply.statusCode ?? 502, reply.headers));
      setTimeout(pass, asked.url?.includes('/api/') ? 2 * delayMs() : 0);
    });
    asked.pipe(forwarded.on('error', () => answer.writeHead(502).end()));
  });
  proxy.on('upgrade', (asked, page) => {
    if (isBroken) return void page.destroy();
    const { path, ...address } = targetOf(asked);
    const server = connect({ ...address, noDelay: true });
    const headers = Object.entries(asked.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    server.write(`GET ${path} HTTP/1.1\r\n${headers.join('')}\r\n`);
    carry(page, server, (size) =>
      Object.assign(bytes, { up: bytes.up + size, packetsUp: bytes.packetsUp + 1 }),
    );
    carry(server, page, (size) =>
      Object.assign(bytes, { down: bytes.down + size, packetsDown: bytes.packetsDown + 1 }),
    );
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const setBroken = (broken: boolean): void => {
    isBroken = broken;
    if (broken) for (const socket of sockets) socket.destroy();
  };
  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}${SUB_PATH}/`,
    bytes,
    setBroken,
    async stop() {
      setBroken(true);
      proxy.closeAllConnections();
      await once(proxy.close(), 'close');
    },
  };
}
