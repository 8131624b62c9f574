import { type ReadonlySignal, signal } from '@preact/signals';
import { hashJson } from '../../core/hash.ts';
import type { Table } from '../storage/table.ts';
import { type Client, OnlineError, PATIENCE_MS, type ReplyTo, type RequestTo } from './client.ts';
import type { Letter } from './letters.ts';
import type { Player } from './players.ts';

type LetterRoute = Letter['route'];

/** What has become of a letter that this tab has written or sent. */
export type Delivery<Name extends LetterRoute = LetterRoute> =
  | { state: 'sending' | 'waiting' }
  | { state: 'delivered'; reply: ReplyTo<Name> }
  | { state: 'refused'; error: OnlineError };

/** Outlasts a request, so that a letter is taken up again only if the tab that was sending it has gone. */
const LEASE_MS = PATIENCE_MS + 5000;
const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 60_000;

/** Doubles with each try, and is spread so that a class that lost its network does not come back all at once. */
function pauseAfter(tries: number, { pauseMs }: OnlineError): number {
  const own = Math.min(LONGEST_PAUSE_MS / 2, Math.max(pauseMs, FIRST_PAUSE_MS * 2 ** tries));
  return Math.max(pauseMs, own * (1 + Math.random()));
}

function newLetter(player: Player, route: LetterRoute, request: Letter['request']): Letter {
  return { player: player.id, route, request, written: Date.now(), tries: 0, dueAt: 0, leasedUntil: 0 };
}

const leased = (letter: Letter): Letter => ({ ...letter, leasedUntil: Date.now() + LEASE_MS });

/** No pause is as long as an hour, so such a time comes from a clock that has since been put back. */
function waitFor({ dueAt, leasedUntil }: Letter): number {
  const waitMs = Math.max(dueAt, leasedUntil) - Date.now();
  return waitMs > 60 * LONGEST_PAUSE_MS ? 0 : Math.max(0, waitMs);
}

/** The same letter has the same key, so writing it twice sends it once. */
export function letterKey<Name extends LetterRoute>(
  player: Player,
  route: Name,
  request: RequestTo<Name>,
): string {
  return hashJson([player.id, route, request]);
}

/**
 * Requests that must arrive, however long it takes. Tabs share it through the saves, and take a letter by
 * a lease in a transaction: a classroom's plain HTTP has no Web Locks.
 */
export class Outbox {
  private readonly client: Client;
  private readonly letters: Table<Letter>;
  private readonly known = signal<ReadonlyMap<string, Delivery>>(new Map());
  private turn: Promise<void> = Promise.resolve();
  private timer?: ReturnType<typeof setTimeout>;
  private isClosed = false;

  constructor(client: Client, letters: Table<Letter>) {
    this.client = client;
    this.letters = letters;
  }

  /** By `letterKey`. */
  get deliveries(): ReadonlySignal<ReadonlyMap<string, Delivery>> {
    return this.known;
  }

  /** The keys of this player's letters that the server has yet to answer. */
  waitingFor({ id }: Player): string[] {
    return [...this.letters.values.value].flatMap(([key, { player }]) => (player === id ? key : []));
  }

  /** Stores a letter and tries it at once. Resolves to how that first try went. */
  async post<Name extends LetterRoute>(
    player: Player,
    route: Name,
    request: RequestTo<Name>,
  ): Promise<Delivery<Name>> {
    const key = letterKey(player, route, request);
    const letter = leased(newLetter(player, route, request));
    this.note(key, { state: 'sending' });
    const { before } = await this.letters.update(key, (held) => held ?? letter);
    if (before) this.note(key, { state: 'waiting' });
    else await this.deliver(key, letter);
    void this.flush();
    return this.known.peek().get(key) as Delivery<Name>;
  }

  /** Stores letters that nobody is waiting for, and sends them one after another. */
  async postAll(player: Player, requests: RequestTo<'sendRun'>[]): Promise<void> {
    await this.letters.updateAll(
      new Map(
        requests.map((request) => [
          letterKey(player, 'sendRun', request),
          (held) => held ?? newLetter(player, 'sendRun', request),
        ]),
      ),
    );
    void this.flush();
  }

  /** Sends what is due, and comes back for the rest. */
  flush(): Promise<void> {
    this.turn = this.turn.then(() => this.sendDue());
    return this.turn;
  }

  /** Ends every pause, for when the network may have come back. */
  async retry(): Promise<void> {
    await this.letters.load();
    const paused = this.sendable().filter(([, { dueAt }]) => dueAt > 0);
    if (paused.length > 0)
      await this.letters.updateAll(
        new Map(paused.map(([key]) => [key, (held) => held && { ...held, dueAt: 0 }])),
      );
    await this.flush();
  }

  /** For a player who has left this device. */
  async discard(player: Player): Promise<void> {
    await this.letters.load();
    await this.letters.updateAll(new Map(this.waitingFor(player).map((key) => [key, () => undefined])));
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.timer);
  }

  private senderOf(letter: Letter): Player | undefined {
    return this.client.players.all.peek().find(({ id, forgotten }) => id === letter.player && !forgotten);
  }

  /** One that keeps failing goes to the back, so that it holds up no other. */
  private sendable(): [string, Letter][] {
    return [...this.letters.values.peek()]
      .filter(([, letter]) => this.senderOf(letter))
      .sort(([, a], [, b]) => a.tries - b.tries || a.written - b.written);
  }

  private async sendDue(): Promise<void> {
    await this.letters.load();
    let pauseMs = 0;
    for (const [key, seen] of this.sendable()) {
      if (this.isClosed) return;
      if (waitFor(seen) > 0) continue;
      const { before, after } = await this.letters.update(key, (held) =>
        held && waitFor(held) === 0 ? leased(held) : held,
      );
      if (after && after !== before) pauseMs = await this.deliver(key, after);
      // What held this one up would hold up the rest.
      if (pauseMs > 0) break;
    }
    clearTimeout(this.timer);
    const waits = this.sendable().map(([, letter]) => waitFor(letter));
    if (waits.length > 0 && !this.isClosed)
      this.timer = setTimeout(() => this.flush(), Math.max(pauseMs, Math.min(...waits)));
  }

  /** Resolves to how long to pause before the next. */
  private async deliver(key: string, letter: Letter): Promise<number> {
    const request = letter.request as RequestTo<LetterRoute>;
    let delivery: Delivery;
    try {
      const sender = this.senderOf(letter);
      if (!sender) throw new OnlineError('unknown-player', 'Its player has left.');
      delivery = { state: 'delivered', reply: await this.client.send(letter.route, request, sender) };
    } catch (error) {
      if (!(error instanceof OnlineError)) throw error;
      delivery = { state: 'refused', error };
      if (error.isPassing || error.code === 'unknown-player') {
        const pauseMs = pauseAfter(letter.tries, error);
        const later = { ...letter, tries: letter.tries + 1, dueAt: Date.now() + pauseMs, leasedUntil: 0 };
        await this.letters.update(key, (held) => held && later);
        this.note(key, error.isPassing ? { state: 'waiting' } : delivery);
        return pauseMs;
      }
    }
    this.note(key, delivery);
    await this.letters.update(key, () => undefined);
    return 0;
  }

  private note(key: string, delivery: Delivery): void {
    this.known.value = new Map(this.known.peek()).set(key, delivery);
  }
}
