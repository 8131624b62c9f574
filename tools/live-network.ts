// A room and its pages on a simulated network, in simulated time. The tests and the benchmark both use it.
import { createRandom, nextRandom, type Random, randomBetween, randomIndex } from '../src/core/random.ts';
import { openRecording } from '../src/documents/document.ts';
import { arcadeCatalog as catalog } from '../src/games/arcade.ts';
import { PING_MS, RoomClient } from '../src/live/client.ts';
import type { ClientMessage, RoomKind, ServerMessage } from '../src/live/protocol.ts';
import { type Connection, Room, type RoomHost } from '../src/live/room.ts';
import { SharedPlay } from '../src/live/shared-play.ts';
import { SharedRound } from '../src/live/shared-round.ts';
import { BEAT_MS } from '../src/live/timing.ts';
import { verify } from '../src/timeline/verify.ts';

const STEP_MS = 2;

export interface Conditions {
  /** Each way. */
  upMs: number;
  downMs: number;
  jitterMs: number;
  /** How much fast or slow the page's clock runs, as a share. */
  drift: number;
  framesPerSecond: number;
}

const IDEAL: Conditions = { upMs: 0, downMs: 0, jitterMs: 0, drift: 0, framesPerSecond: 60 };

/** One direction of a TCP connection: late, but whole and in order. */
class Pipe<Message> {
  private readonly queue: { atMs: number; message: Message }[] = [];

  put(message: Message, atMs: number): void {
    this.queue.push({ atMs, message });
  }

  *take(nowMs: number): Generator<Message> {
    while (this.queue[0]?.atMs <= nowMs) yield this.queue.splice(0, 1)[0].message;
  }
}

/** Holds each direction for a tenth to most of a second, and fires in bursts, as a person does. */
export function randomHands(random: Random): (play: SharedPlay) => Record<string, number> {
  const input: Record<string, number> = {};
  const heldFor: Record<string, number> = {};
  return ({ ownSeats, setup }) => {
    for (const seat of ownSeats) {
      const [move, , fire] = setup.model.seating?.controlsOf(seat) ?? [];
      for (const control of [move, fire]) {
        heldFor[control] = (heldFor[control] ?? 0) - 1;
        if (heldFor[control] > 0) continue;
        heldFor[control] = 6 + randomIndex(random, 36);
        input[control] = control === move ? randomIndex(random, 3) - 1 : 1 - (input[control] ?? 0);
      }
    }
    return input;
  };
}

export class Page {
  client: RoomClient;
  readonly conditions: Conditions;
  hands: (play: SharedPlay) => Record<string, number>;
  /** Told after each frame of a shared round, with what is to be seen and heard on it. */
  onFrame?: (play: SharedPlay, events: unknown[]) => void;
  /** No frame is drawn, as in a hidden tab. */
  isHidden = false;
  private readonly network: Network;
  private readonly key: string;
  private readonly clockOffsetMs: number;
  private wire?: { up: Pipe<unknown>; down: Pipe<ServerMessage>; connection?: Connection };
  private stalledUntil = 0;
  private frameAt = 0;
  private pingAt = 0;

  constructor(network: Network, key: string, conditions: Conditions) {
    this.network = network;
    this.key = key;
    this.conditions = conditions;
    this.clockOffsetMs = randomBetween(network.random, -1e6, 1e6);
    this.hands = randomHands(network.random);
    this.client = this.newClient();
    this.connect();
  }

  get play(): SharedPlay {
    return this.client.play as SharedPlay;
  }

  get isConnected(): boolean {
    return this.wire?.connection !== undefined;
  }

  send(message: ClientMessage): void {
    this.wire?.up.put(message, this.arrival(this.conditions.upMs));
  }

  /** Nothing gets through either way for this long. */
  stall(ms: number): void {
    this.stalledUntil = this.network.nowMs + ms;
  }

  /** Loses all that is on its way. The server is not told. */
  drop(): void {
    this.wire = undefined;
  }

  close(): void {
    this.wire?.connection?.closed();
    this.drop();
  }

  connect(): void {
    const wire: NonNullable<Page['wire']> = { up: new Pipe(), down: new Pipe() };
    this.wire = wire;
    wire.connection = this.network.room.connect(this.key, {
      send: (message) => wire.down.put(message, this.arrival(this.conditions.downMs)),
      close: () => {
        wire.connection = undefined;
      },
    });
    this.client.connected();
  }

  reload(): void {
    this.close();
    this.client = this.newClient();
    this.connect();
  }

  step(nowMs: number): void {
    const { wire, client } = this;
    if (wire && nowMs >= this.stalledUntil) {
      for (const message of wire.up.take(nowMs)) wire.connection?.receive(message);
      for (const message of wire.down.take(nowMs)) client.receive(message);
    }
    if (nowMs >= this.pingAt) {
      this.pingAt = nowMs + PING_MS;
      client.ping();
    }
    if (nowMs < this.frameAt || this.isHidden) return;
    this.frameAt = Math.max(nowMs, this.frameAt + 1000 / this.conditions.framesPerSecond);
    const { play } = client;
    if (!(play instanceof SharedPlay) || !client.clock.isSet) return;
    play.frame(client.nowMs, () => this.hands(play));
    const events = play.rollback.takeEvents();
    this.onFrame?.(play, events);
  }

  private arrival(delayMs: number): number {
    return this.network.nowMs + delayMs + this.conditions.jitterMs * nextRandom(this.network.random);
  }

  private newClient(): RoomClient {
    const nowMs = (): number => this.clockOffsetMs + this.network.nowMs * (1 + this.conditions.drift);
    return new RoomClient({ catalog, nowMs, send: (message) => this.send(message) });
  }
}

export class Network {
  readonly random: Random;
  readonly room: Room;
  readonly pages: Page[] = [];
  nowMs = 0;
  private advanceAt = 0;

  constructor(seed: number, level: string, kind: RoomKind = 'friends', host: Partial<RoomHost> = {}) {
    const entry = catalog.find(({ id }) => id === level);
    if (!entry) throw new Error(`There is no level ${level}.`);
    this.random = createRandom(seed);
    const usual: RoomHost = {
      catalog,
      nowMs: () => this.nowMs,
      drawSeed: () => randomIndex(this.random, 1e6),
      drawName: () => `Player ${this.pages.length + 1}`,
      rerun: async (recording) =>
        !verify(entry.model.game, openRecording(recording, [entry.model]).recording).mismatch,
      issueTickets: async (_, seats) => Array.from({ length: seats }, (_, seat) => `ticket ${seat}`),
    };
    this.room = new Room({ ...usual, ...host }, kind, entry);
  }

  join(conditions: Partial<Conditions> = {}, key = `key of page ${this.pages.length}`): Page {
    const page = new Page(this, key, { ...IDEAL, ...conditions });
    this.pages.push(page);
    return page;
  }

  run(ms: number): void {
    const end = this.nowMs + ms;
    this.runUntil(() => this.nowMs >= end, Infinity);
  }

  /** Returns how long it took. */
  runUntil(isDone: () => boolean, mostMs = 20_000): number {
    const startMs = this.nowMs;
    while (!isDone()) {
      if (this.nowMs - startMs > mostMs) throw new Error(`Still waiting after ${mostMs} ms for ${isDone}`);
      this.nowMs += STEP_MS;
      for (const page of this.pages) page.step(this.nowMs);
      if (this.nowMs < this.advanceAt) continue;
      this.advanceAt += BEAT_MS;
      this.room.advance();
    }
    return this.nowMs - startMs;
  }

  /** Everybody says "ready", and the countdown runs out. */
  startRound(): void {
    for (const page of this.pages) page.send({ type: 'ready', ready: true });
    this.runUntil(() => this.nowMs >= (this.room.round?.start.startsAt ?? Infinity));
  }

  get sharedRound(): SharedRound {
    if (this.room.round instanceof SharedRound) return this.room.round;
    throw new Error('No shared round is being played.');
  }
}

const LONGEST_GAME_MS = 12_000;

/** A game of two to four on any shared level, through every kind of trouble, until all have the end of it. */
export function troubledGame(seed: number): { round: SharedRound; pages: Page[]; troubles: number } {
  const random = createRandom(seed);
  // One game in four is on the first level, and goes on until it is won or lost.
  const isToTheEnd = seed % 4 === 0;
  const levels = catalog.filter(({ model }) => model.seating).slice(0, isToTheEnd ? 1 : undefined);
  const network = new Network(seed, levels[randomIndex(random, levels.length)].id);
  const pages = Array.from({ length: 2 + randomIndex(random, 3) }, () =>
    network.join({
      upMs: randomBetween(random, 0, 300),
      downMs: randomBetween(random, 0, 300),
      jitterMs: randomBetween(random, 0, 60),
      drift: randomBetween(random, -0.005, 0.005),
      framesPerSecond: [30, 60, 60, 144][randomIndex(random, 4)],
    }),
  );
  if (nextRandom(random) < 0.3) pages[0].send({ type: 'people', people: 2 });
  network.startRound();
  const round = network.sharedRound;
  let troubles = 0;
  for (
    ;
    !round.result && network.nowMs < round.start.startsAt + LONGEST_GAME_MS * (isToTheEnd ? 5 : 1);
    troubles++
  ) {
    network.run(randomBetween(random, 300, 2000));
    const page = pages[randomIndex(random, pages.length)];
    const ms = randomBetween(random, 50, 2500);
    const kind = randomIndex(random, 4);
    if (kind === 0) page.stall(ms);
    if (kind === 1) page.isHidden = true;
    if (kind > 1) page.drop();
    network.run(ms);
    page.isHidden = false;
    if (kind === 2) page.connect();
    if (kind === 3) page.reload();
  }
  for (const page of pages) page.send({ type: 'stop' });
  const hasTheEnd = ({ client, play }: Page): boolean =>
    play?.isCaughtUp && play.rollback.confirmed.tick === client.lobby?.last?.run?.ticks;
  network.runUntil(() => pages.every(hasTheEnd));
  return { round, pages, troubles };
}
