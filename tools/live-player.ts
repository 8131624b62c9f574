// A player with no screen, on a real connection to a real server.
import { randomUUID } from 'node:crypto';
import { Client as Colyseus, type Room as Socket } from 'colyseus.js';
import type { RoomSeat } from '../src/api/rooms.ts';
import { arcadeCatalog as catalog } from '../src/games/arcade.ts';
import { PING_MS, RoomClient } from '../src/live/client.ts';
import { type ClientMessage, encodeMessage, MESSAGE_TYPE } from '../src/live/protocol.ts';
import { SharedPlay } from '../src/live/shared-play.ts';

export type Wish = { code: string } | { level: string; kind?: string };

export function askForSeat(url: string, wish: Wish, key: string = randomUUID()): Promise<Response> {
  return fetch(`${url}api/rooms${'code' in wish ? '/join' : ''}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ key, kind: 'friends', ...wish }),
  });
}

/** `socketUrl` may be another server than the one that is asked for the seat. */
export async function openSocket(url: string, wish: Wish, key?: string, socketUrl = url): Promise<Socket> {
  const response = await askForSeat(url, wish, key);
  if (!response.ok) throw new Error(await response.text());
  const seat: RoomSeat = await response.json();
  return new Colyseus(`${socketUrl}api/live`).consumeSeatReservation(seat as never);
}

export class LivePlayer {
  readonly socket: Socket;
  readonly client = new RoomClient({
    catalog,
    nowMs: () => performance.now(),
    send: (message) => this.send(message),
  });
  hands: (play: SharedPlay) => Record<string, number | undefined> = () => ({});
  isClosed = false;

  constructor(socket: Socket) {
    this.socket = socket;
    const timers = [setInterval(() => this.client.ping(), PING_MS), setInterval(() => this.frame(), 16)];
    socket.onMessage(MESSAGE_TYPE, (message) => this.client.receive(message));
    socket.onLeave(() => {
      this.isClosed = true;
      timers.forEach(clearInterval);
    });
    this.client.connected();
  }

  static async enter(...how: Parameters<typeof openSocket>): Promise<LivePlayer> {
    return new LivePlayer(await openSocket(...how));
  }

  get code(): string {
    return this.socket.roomId;
  }

  send(message: ClientMessage): void {
    if (this.socket.connection.isOpen) this.socket.sendBytes(MESSAGE_TYPE, encodeMessage(message));
  }

  close(): void {
    this.socket.connection.close();
  }

  private frame(): void {
    const { play, clock, nowMs } = this.client;
    if (!(play instanceof SharedPlay) || !clock.isSet) return;
    play.frame(nowMs, () => this.hands(play));
    play.rollback.takeEvents();
  }
}
