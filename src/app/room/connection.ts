import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { signal } from '@preact/signals';
import { Client as Colyseus, type Room as Socket } from 'colyseus.js';
import type { RoomSeat } from '../../api/rooms.ts';
import { arcadeCatalog } from '../../games/arcade.ts';
import { PING_MS, RoomClient } from '../../live/client.ts';
import {
  type ClientMessage,
  type Emote,
  encodeMessage,
  LIVE_VERSION,
  MESSAGE_TYPE,
  type Refusal,
  type RoomKind,
} from '../../live/protocol.ts';
import { OnlineError, type ProblemCode } from '../../platform/online/client.ts';
import { client as server } from '../../platform/online/index.ts';
import { tabMemory } from './tab-memory.ts';

const RETRY_MS = 700;
/** On a network that has just come back, a request made before may hang for minutes. */
const ATTEMPT_MS = 6000;
const EMOTE_MS = 2500;

export type Wish = { code: string } | { kind: RoomKind; level: string };

/** `closed` is a room that was there and is no more. */
export type Trouble = Refusal | ProblemCode | 'closed' | 'out-of-step';

function keyOfThisTab(): string {
  const key = tabMemory.get('key') ?? bytesToHex(randomBytes(16));
  tabMemory.set('key', key);
  return key;
}

/** This page's place in a room, through any number of lost connections. */
export class RoomConnection {
  readonly code = signal<string | undefined>();
  readonly isConnected = signal(false);
  /** Why it has given up. */
  readonly trouble = signal<Trouble | undefined>();
  /** By member, for as long as they are shown. */
  readonly emotes = signal<ReadonlyMap<number, { emote: Emote }>>(new Map());
  private readonly known: RoomClient;
  private readonly revision = signal(0);
  private readonly wish: Wish;
  private readonly key = keyOfThisTab();
  private readonly lifetime = new AbortController();
  private socket?: Socket;
  /** Said before the connection was up, and sent once it is. */
  private unsentReady?: ClientMessage;
  private attempts = 0;
  private nextAttempt?: ReturnType<typeof setTimeout>;

  constructor(wish: Wish) {
    this.wish = wish;
    this.code.value = 'code' in wish ? wish.code : undefined;
    this.known = new RoomClient({
      catalog: arcadeCatalog,
      nowMs: () => performance.now(),
      send: this.send,
      onChange: () => {
        if (this.client.refusal) this.giveUp(this.client.refusal);
        this.refresh();
      },
      onEmote: (member, emote) => this.showEmote(member, { emote }),
    });
  }

  /** A component that reads this is rendered again whenever there is news. */
  get client(): RoomClient {
    void this.revision.value;
    return this.known;
  }

  refresh(): void {
    this.revision.value++;
  }

  readonly send = (message: ClientMessage): void => {
    if (this.socket?.connection.isOpen) this.socket.sendBytes(MESSAGE_TYPE, encodeMessage(message));
    else if (message.type === 'ready') this.unsentReady = message;
  };

  /** Returns a function that leaves the room. */
  open(): () => void {
    const { signal } = this.lifetime;
    const pings = setInterval(() => {
      if (this.socket) this.client.ping();
      if (this.socket && this.client.isSilent) void this.connect();
    }, PING_MS);
    const tryAtOnce = (): void => void (this.socket || !this.client.lobby || this.connect());
    addEventListener('online', tryAtOnce, { signal });
    document.addEventListener(
      'visibilitychange',
      () => (document.hidden ? this.send({ type: 'away' }) : tryAtOnce()),
      {
        signal,
      },
    );
    signal.addEventListener('abort', () => clearInterval(pings));
    void this.connect();
    return () => {
      this.send({ type: 'leave' });
      this.giveUp(undefined);
    };
  }

  giveUp(trouble: Trouble | undefined): void {
    this.lifetime.abort();
    this.hangUp();
    this.trouble.value = trouble;
  }

  /** Whatever attempt is under way no longer counts. */
  private hangUp(): void {
    const { socket } = this;
    this.attempts++;
    clearTimeout(this.nextAttempt);
    this.socket = undefined;
    this.isConnected.value = false;
    socket?.connection.close();
  }

  private connectIn(ms: number): void {
    clearTimeout(this.nextAttempt);
    this.nextAttempt = setTimeout(() => this.connect(), ms);
  }

  private async connect(): Promise<void> {
    this.hangUp();
    const attempt = this.attempts;
    const hasBeenIn = this.client.lobby !== undefined;
    if (hasBeenIn) this.connectIn(ATTEMPT_MS);
    try {
      const seat = await this.askForSeat();
      if (attempt !== this.attempts) return;
      if (seat.version !== LIVE_VERSION) return this.giveUp('version');
      this.code.value = seat.room.roomId;
      const colyseus = new Colyseus(new URL('api/live', location.href).href);
      const socket = await colyseus.consumeSeatReservation(seat as never);
      if (attempt === this.attempts) this.takeUp(socket);
      else socket.connection.close();
    } catch (error) {
      if (attempt !== this.attempts) return;
      const { code, isPassing } = error instanceof OnlineError ? error : new OnlineError('unreachable', '');
      if (hasBeenIn && isPassing) this.connectIn(RETRY_MS);
      else this.giveUp(hasBeenIn && code === 'unknown-code' ? 'closed' : code);
    }
  }

  /** As nobody: a room needs no player, and learns nothing of one. */
  private askForSeat(): Promise<RoomSeat> {
    const { key, wish } = this;
    const code = this.code.peek() ?? '';
    return code || 'code' in wish
      ? server.send('joinRoom', { body: { key, code } }, undefined)
      : server.send('createRoom', { body: { key, ...wish } }, undefined);
  }

  private takeUp(socket: Socket): void {
    clearTimeout(this.nextAttempt);
    this.socket = socket;
    this.isConnected.value = true;
    socket.onMessage(MESSAGE_TYPE, (message) => this.socket === socket && this.client.receive(message));
    socket.onLeave(() => {
      if (this.socket !== socket) return;
      this.hangUp();
      this.connectIn(RETRY_MS / 2);
    });
    this.client.connected();
    if (this.unsentReady) this.send(this.unsentReady);
    this.unsentReady = undefined;
  }

  private showEmote(member: number, shown: { emote: Emote }): void {
    const { emotes } = this;
    emotes.value = new Map(emotes.peek()).set(member, shown);
    setTimeout(() => {
      emotes.value = new Map([...emotes.peek()].filter(([, each]) => each !== shown));
    }, EMOTE_MS);
  }
}
