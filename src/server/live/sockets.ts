import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { matchMaker, type Presence, Protocol } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { MESSAGE_TYPE, MOST_MESSAGE_BYTES } from '../../live/protocol.ts';

type WebSocket = Parameters<WebSocketTransport['onConnection']>[0];

const ADDRESS = /^\/api\/live\/([\w-]+)\/\w+\?/;
const HEARTBEAT_MS = 3000;
const MOST_MISSED_BEATS = 3;
/** A page that does not read what it is sent. Catching up on an hour's round takes less. */
const MOST_UNSENT_BYTES = 8 * 1024 * 1024;
const [OPEN, CLOSED] = [1, 3];

/** Between the process that has a page's socket and the one that has its room. With no field, it only says "still here". */
interface Relayed {
  data?: string;
  closed?: true;
}

/** What Colyseus takes for a page's WebSocket, wherever that is. */
class PageSocket extends EventEmitter {
  readyState = OPEN;
  private readonly outlet: { send(data: Buffer): void; close(): void };
  private hasJoined = false;

  constructor(outlet: PageSocket['outlet']) {
    super();
    this.outlet = outlet;
  }

  send(data: Buffer, _options: unknown, sent?: () => void): void {
    this.outlet.send(data);
    sent?.();
  }

  close(): void {
    if (this.readyState === CLOSED) return;
    this.readyState = CLOSED;
    this.outlet.close();
    this.emit('close');
  }

  /** Only messages that the room counts get through, and one that cannot be read harms only its sender. */
  deliver(data: Buffer): void {
    const isExpected = this.hasJoined
      ? data[0] === Protocol.ROOM_DATA_BYTES && data[1] === MESSAGE_TYPE
      : data[0] === Protocol.JOIN_ROOM;
    this.hasJoined = true;
    try {
      if (isExpected && this.readyState === OPEN) this.emit('message', data);
      else this.close();
    } catch {
      this.close();
    }
  }
}

/**
 * Takes pages' WebSockets to their rooms. One that has reached another process than its room's is relayed
 * through Redis, so that any load balancer will do.
 */
export class Sockets extends WebSocketTransport {
  private readonly presence: Presence;

  constructor(presence: Presence) {
    super({ noServer: true, pingInterval: 0, maxPayload: MOST_MESSAGE_BYTES });
    this.presence = presence;
  }

  async listenForRelays(): Promise<void> {
    await this.presence.subscribe(`relay:${matchMaker.processId}`, (opening: { id: string; url: string }) =>
      this.acceptRelayed(opening.id, opening.url),
    );
  }

  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const url = request.url ?? '';
    const [, processId] = ADDRESS.exec(url) ?? [];
    if (!processId) socket.destroy();
    else
      this.wss.handleUpgrade(request, socket, head, (ws) => {
        watch(ws as WebSocket);
        if (processId === matchMaker.processId) this.acceptOwn(ws as WebSocket, url);
        else void this.relay(ws as WebSocket, processId, url);
      });
  }

  override shutdown(): void {
    for (const ws of this.wss.clients) ws.terminate();
  }

  private accept(page: PageSocket, url: string): void {
    void this.onConnection(page as never, { url, headers: {}, socket: {} } as never);
  }

  private acceptOwn(ws: WebSocket, url: string): void {
    const page = new PageSocket({ send: (data) => ws.send(data), close: () => ws.close() });
    ws.on('message', (data: Buffer) => page.deliver(data)).on('close', () => page.close());
    this.accept(page, url);
  }

  private async acceptRelayed(id: string, url: string): Promise<void> {
    const { presence } = this;
    const tell = (message: Relayed): void => void presence.publish(`to-page:${id}`, message);
    const page = new PageSocket({
      send: (data) => tell({ data: data.toString('base64') }),
      close() {
        clearTimeout(silence);
        presence.unsubscribe(`to-room:${id}`);
        tell({ closed: true });
      },
    });
    const silence = setTimeout(() => page.close(), HEARTBEAT_MS * MOST_MISSED_BEATS).unref();
    await presence.subscribe(`to-room:${id}`, ({ data, closed }: Relayed) => {
      silence.refresh();
      if (data) page.deliver(Buffer.from(data, 'base64'));
      if (closed) page.close();
    });
    this.accept(page, url);
  }

  private async relay(ws: WebSocket, processId: string, url: string): Promise<void> {
    const { presence } = this;
    const id = randomUUID();
    const tell = (message: Relayed): void => void presence.publish(`to-room:${id}`, message);
    const silence = setTimeout(() => ws.terminate(), HEARTBEAT_MS * MOST_MISSED_BEATS);
    ws.on('message', (data: Buffer) => tell({ data: data.toString('base64') }));
    ws.on('pong', () => tell({}));
    ws.on('close', () => {
      clearTimeout(silence);
      presence.unsubscribe(`to-page:${id}`);
      tell({ closed: true });
    });
    await presence.subscribe(`to-page:${id}`, ({ data, closed }: Relayed) => {
      silence.refresh();
      if (data) ws.send(Buffer.from(data, 'base64'));
      if (closed) ws.close();
    });
    presence.publish(`relay:${processId}`, { id, url });
  }
}

/** Ends a socket whose page has gone without a word. */
function watch(ws: WebSocket): void {
  let missed = 0;
  const heartbeat = setInterval(() => {
    if (++missed > MOST_MISSED_BEATS || ws.bufferedAmount > MOST_UNSENT_BYTES) ws.terminate();
    else ws.ping();
  }, HEARTBEAT_MS);
  ws.on('pong', () => {
    missed = 0;
  });
  ws.on('error', () => ws.terminate()).on('close', () => clearInterval(heartbeat));
}
