import { computed, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import { refusal } from '../../api/fields.ts';
import {
  addressOf,
  type BodyOf,
  type ErrorCode,
  type ParamsOf,
  type QueryOf,
  type RefusalDetail,
  type ReplyOf,
  type Route,
  type RouteName,
  type Routes,
  routes,
  type SignedIn,
} from '../../api/index.ts';
import type { Player, Players } from './players.ts';

/** A route's parameters by name, with its `query` and `body`. */
export type RequestTo<Name extends RouteName> = ParamsOf<Routes[Name]> & {
  query?: QueryOf<Routes[Name]>;
} & (undefined extends BodyOf<Routes[Name]> ? unknown : { body: BodyOf<Routes[Name]> });

export type ReplyTo<Name extends RouteName> = ReplyOf<Routes[Name]>;

/** `unreachable` is any answer that is not the server's own, or none. */
export type ProblemCode = ErrorCode | 'unreachable';

const PASSING: readonly ProblemCode[] = ['unreachable', 'too-many-requests', 'busy', 'unavailable'];

/** Its `message` is for programmers. A user is told in words that the page makes from `code` and `detail`. */
export class OnlineError extends Error {
  readonly code: ProblemCode;
  /** How long the server has asked to be left alone. */
  readonly pauseMs: number;
  readonly detail: RefusalDetail;

  constructor(code: ProblemCode, message: string, pauseMs = 0, detail: RefusalDetail = {}) {
    super(message);
    this.code = code;
    this.pauseMs = pauseMs;
    this.detail = detail;
  }

  /** The same request may succeed later. */
  get isPassing(): boolean {
    return PASSING.includes(this.code);
  }
}

export const PATIENCE_MS = 20_000;
/** Somebody is waiting for a `call`, so it sits out only a few short pauses. */
const MOST_PAUSES = 3;
const LONGEST_PAUSE_MS = 5000;

const unreachable = (): OnlineError => new OnlineError('unreachable', 'The server cannot be reached.');

async function replyIn(response: Response, { reply }: Route): Promise<unknown> {
  if (response.status === 204) return undefined;
  const json = await response.json().catch(() => undefined);
  if (response.ok && reply && v.is(reply, json)) return json;
  const pauseMs = Number(response.headers.get('Retry-After')) * 1000 || 0;
  if (v.is(refusal, json)) throw new OnlineError(json.error, json.message, pauseMs, json.detail);
  // A proxy in front of the server has a limit of its own, and words it in its own way.
  if (response.status === 413) throw new OnlineError('too-large', response.statusText);
  throw new OnlineError('unreachable', unreachable().message, pauseMs);
}

/** The one way to the server. Every method rejects with an OnlineError. */
export class Client {
  readonly players: Players;
  /** Who is playing, unless the server has forgotten them. */
  readonly player: ReadonlySignal<Player | undefined>;
  private readonly siteUrl: string;
  private joining?: Promise<Player>;

  constructor(players: Players, siteUrl: string) {
    this.players = players;
    this.siteUrl = siteUrl;
    this.player = computed(() => (players.current.value?.forgotten ? undefined : players.current.value));
  }

  /** One try, as this player or as nobody. */
  async send<Name extends RouteName>(
    name: Name,
    request: RequestTo<Name>,
    player: Player | undefined,
  ): Promise<ReplyTo<Name>> {
    const route: Route = routes[name];
    const { query, body, ...params } = request as { query?: object; body?: object };
    try {
      const response = await fetch(new URL(addressOf(route, params, query), this.siteUrl), {
        method: route.method,
        headers: {
          ...(player && { Authorization: `Bearer ${player.token}` }),
          ...(body && { 'Content-Type': 'application/json' }),
        },
        body: body && JSON.stringify(body),
        signal: AbortSignal.timeout(PATIENCE_MS),
      }).catch(() => Promise.reject(unreachable()));
      return (await replyIn(response, route)) as ReplyTo<Name>;
    } catch (error) {
      if (player && (error as OnlineError).code === 'unknown-player')
        await this.players.update(player.id, () => ({ forgotten: true }));
      throw error;
    }
  }

  /** As whoever is playing, if anybody. */
  async call<Name extends RouteName>(name: Name, request: RequestTo<Name>): Promise<ReplyTo<Name>> {
    const isForAnyone = routes[name].access === 'anyone';
    let player = this.player.peek();
    if (!player && !isForAnyone) throw new OnlineError('unknown-player', 'Nobody has joined.');
    for (let pauses = 0; ; pauses++) {
      try {
        return await this.send(name, request, player);
      } catch (error) {
        const { code, pauseMs, isPassing } = error as OnlineError;
        const mayWait = isPassing && pauseMs > 0 && pauseMs <= LONGEST_PAUSE_MS && pauses < MOST_PAUSES;
        if (code === 'unknown-player' && player && isForAnyone) player = undefined;
        else if (mayWait) await new Promise((resolve) => setTimeout(resolve, pauseMs * (1 + Math.random())));
        else throw error;
      }
    }
  }

  /** For what a user has chosen to do online: makes a player first, if the server knows none here. */
  async callAsPlayer<Name extends RouteName>(name: Name, request: RequestTo<Name>): Promise<ReplyTo<Name>> {
    await this.ensurePlayer();
    return this.call(name, request).catch(async (error: OnlineError) => {
      if (error.code !== 'unknown-player') throw error;
      await this.ensurePlayer();
      return this.call(name, request);
    });
  }

  /** A new player is not on the world's boards, and sends no runs, until they choose to. */
  ensurePlayer(): Promise<Player> {
    const player = this.player.peek();
    if (player) return Promise.resolve(player);
    this.joining ??= this.makePlayer().finally(() => {
      this.joining = undefined;
    });
    return this.joining;
  }

  /** Plays on as the player whom the server has just let in. */
  signIn(signedIn: SignedIn): Promise<void> {
    return this.players.add({ ...signedIn, groups: [], tasks: [] });
  }

  private async makePlayer(): Promise<Player> {
    const made = { ...(await this.call('createPlayer', { body: { listed: false } })), groups: [], tasks: [] };
    // Another tab may have made one meanwhile, and one person is to be one player.
    const { current, all } = await this.players.change((roster) =>
      roster.all.some(({ id, forgotten }) => id === roster.current && !forgotten)
        ? roster
        : { current: made.id, all: [...roster.all, made] },
    );
    return all.find(({ id }) => id === current) ?? made;
  }
}
