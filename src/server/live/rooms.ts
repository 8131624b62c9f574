import { setTimeout as sleep } from 'node:timers/promises';
import {
  LocalDriver,
  LocalPresence,
  type MatchMakerDriver,
  matchMaker,
  type Presence,
  Server,
} from '@colyseus/core';
import type { FastifyBaseLogger } from 'fastify';
import type { RoomSeat } from '../../api/rooms.ts';
import { LIVE_VERSION } from '../../live/protocol.ts';
import type { Room } from '../../live/room.ts';
import { Refused, SetUpError } from '../refused.ts';
import { LiveRoom } from './colyseus-room.ts';
import { Sockets } from './sockets.ts';

const ROOM_TYPE = 'live';
const REDIS_PATIENCE_MS = 6000;

type Listing = Parameters<typeof matchMaker.reserveSeatFor>[0];

/** Without Redis a command waits for it to come back, which whoever asked cannot. */
function inTime<Result>(work: Promise<Result>, failure: () => Error): Promise<Result> {
  return Promise.race([
    work,
    sleep(REDIS_PATIENCE_MS, undefined, { ref: false }).then(() => Promise.reject(failure())),
  ]);
}

const unavailable = (): Refused =>
  new Refused('unavailable', 'The server cannot reach its rooms. Try again soon.', { retryAfterSeconds: 2 });

async function connectRedis(address: string): Promise<[Presence, MatchMakerDriver]> {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^rediss?:$/.test(url.protocol))
    throw new SetUpError('--redis must be a redis:// or rediss:// address.');
  const [{ RedisPresence }, { RedisDriver }] = await Promise.all([
    import('@colyseus/redis-presence'),
    import('@colyseus/redis-driver'),
  ]);
  const options = {
    host: url.hostname.replace(/^\[|\]$/g, ''),
    port: Number(url.port) || undefined,
    username: decodeURIComponent(url.username),
    password: decodeURIComponent(url.password),
    db: Number(url.pathname.slice(1)),
    tls: url.protocol === 'rediss:' ? {} : undefined,
    // Colyseus leaves many commands unwatched, and one that failed would end the process.
    maxRetriesPerRequest: null,
  };
  return [new RedisPresence(options), new RedisDriver(options)];
}

/** This process's rooms, and the way to those of the others. Colyseus allows one of these in a process. */
export class Rooms {
  readonly sockets: Sockets;
  private readonly services: [Presence, MatchMakerDriver];

  private constructor(services: [Presence, MatchMakerDriver]) {
    this.services = services;
    this.sockets = new Sockets(services[0]);
  }

  static async open(redis: string | undefined, log: FastifyBaseLogger): Promise<Rooms> {
    const rooms = new Rooms(redis ? await connectRedis(redis) : [new LocalPresence(), new LocalDriver()]);
    const [presence, driver] = rooms.services;
    // What Colyseus calls an error is a page that sent nonsense, which is no news for whoever runs the server.
    const quiet = (): void => {};
    const logger = { debug: quiet, info: quiet, error: quiet, warn: log.error.bind(log) };
    const options = { presence, driver, logger, transport: rooms.sockets, gracefullyShutdown: false };
    new Server(options).define(ROOM_TYPE, LiveRoom);
    await inTime(
      Promise.all([matchMaker.accept(), rooms.sockets.listenForRelays()]),
      () => new SetUpError('Redis does not answer at the address given with --redis.'),
    );
    return rooms;
  }

  /** In this process: the load balancer has already spread the requests. */
  async create(key: string, open: (code: string) => Room, onClosed: () => void): Promise<RoomSeat> {
    const made = matchMaker.handleCreateRoom(ROOM_TYPE, { open, onClosed });
    return inTime(
      made.then((listing) => this.reserve(listing, key)),
      unavailable,
    );
  }

  /** Undefined if there is no such room, or its process has died. */
  async join(key: string, code: string): Promise<RoomSeat | undefined> {
    const find = async (): Promise<RoomSeat | undefined> => {
      const listing = matchMaker.getLocalRoomById(code)?.listing ?? (await matchMaker.getRoomById(code));
      return listing && this.reserve(listing, key).catch(() => undefined);
    };
    return inTime(find(), unavailable);
  }

  async close(): Promise<void> {
    await inTime(matchMaker.gracefullyShutdown(), unavailable).catch(() => {});
    this.sockets.shutdown();
    for (const service of this.services) void service.shutdown();
  }

  private async reserve(listing: Listing, key: string): Promise<RoomSeat> {
    const { sessionId } = await matchMaker.reserveSeatFor(listing, { key });
    const { name, roomId, processId } = listing;
    return { version: LIVE_VERSION, sessionId, room: { name, roomId, processId } };
  }
}
