import { randomInt } from 'node:crypto';
import { type Client, ClientState, Room as ColyseusRoom, logger, matchMaker } from '@colyseus/core';
import { drawRoomCode } from '../../live/code.ts';
import { MESSAGE_TYPE } from '../../live/protocol.ts';
import type { Connection, Room } from '../../live/room.ts';
import { BEAT_MS } from '../../live/timing.ts';

/** A Redis that has restarted has forgotten which rooms there are. */
const RELIST_MS = 20_000;
const JOINING_MS = 5000;

function jsonIn(bytes: Buffer): unknown {
  try {
    return JSON.parse(String(bytes));
  } catch {
    return undefined;
  }
}

/** Carries one room's messages, and turns its clock. The rules are all in `Room`. */
export class LiveRoom extends ColyseusRoom {
  private room!: Room;
  private readonly connections = new WeakMap<Client, Connection>();
  private onClosed?: () => void;

  override async onCreate(options: { open(code: string): Room; onClosed(): void }): Promise<void> {
    do this.roomId = drawRoomCode(randomInt);
    while (await matchMaker.getRoomById(this.roomId));
    this.room = options.open(this.roomId);
    this.onClosed = options.onClosed;
    this.autoDispose = false;
    this.setPatchRate(null);
    this.onMessage(MESSAGE_TYPE, (client, bytes: Buffer) =>
      this.connections.get(client)?.receive(jsonIn(bytes), bytes.length),
    );
    this.setSimulationInterval(() => {
      this.room.advance();
      if (this.room.isDeserted) void this.disconnect();
    }, BEAT_MS);
    this.clock.setInterval(() => this.listing.save(), RELIST_MS);
  }

  override onJoin(client: Client, { key }: { key: string }): void {
    // Messages wait until the page has said that it has joined, and a refusal must not be lost by closing before.
    const close = (): void =>
      void this.clock.setTimeout(() => client.leave(), client.state === ClientState.JOINING ? JOINING_MS : 0);
    const connection = this.room.connect(key, {
      send: (message) => client.send(MESSAGE_TYPE, message),
      close,
    });
    if (connection) this.connections.set(client, connection);
  }

  override onLeave(client: Client): void {
    this.connections.get(client)?.closed();
  }

  override onDispose(): void {
    this.onClosed?.();
  }

  /** A fault ends this room, and not the process with every other. */
  override onUncaughtException(error: Error, method: string): void {
    logger.warn({ method, stack: (error.cause as Error | undefined)?.stack }, 'room-fault');
    if (method !== 'onCreate') void this.disconnect();
  }
}
