import type { CatalogEntry } from '../core/catalog.ts';
import { SteeredClock } from './clock.ts';
import type { ClientMessage, Emote, Lobby, Refusal, RoundStart, ServerMessage } from './protocol.ts';
import { RacePlay } from './race-play.ts';
import { setUp } from './setup.ts';
import { SharedPlay } from './shared-play.ts';

export const PING_MS = 500;
/** With this many pings in a row unanswered, the connection is taken for lost. */
const MOST_UNANSWERED = 4;

export interface ClientHost {
  catalog: readonly CatalogEntry[];
  /** The page's own clock. */
  nowMs(): number;
  /** Dropped while there is no connection. */
  send(message: ClientMessage): void;
  /** Something other than the field has changed. */
  onChange?(): void;
  onEmote?(member: number, emote: Emote): void;
}

/** A page's knowledge of its room, whatever carries the messages. It outlasts each connection. */
export class RoomClient {
  readonly clock = new SteeredClock();
  you = 0;
  lobby?: Lobby;
  /** The round being played, or else the last. */
  play?: SharedPlay | RacePlay;
  pings = new Map<number, number>();
  refusal?: Refusal;
  ticket?: { round: number; ticket: string };
  private readonly host: ClientHost;
  private unanswered = 0;

  constructor(host: ClientHost) {
    this.host = host;
  }

  /** On the room's clock. */
  get nowMs(): number {
    return this.clock.at(this.host.nowMs());
  }

  get isSilent(): boolean {
    return this.unanswered > MOST_UNANSWERED;
  }

  connected(): void {
    this.unanswered = 0;
    this.ping();
  }

  /** Call every `PING_MS`. */
  ping(): void {
    this.unanswered++;
    this.host.send({ type: 'ping', sent: this.host.nowMs(), ping: Math.min(9999, this.clock.pingMs) });
  }

  receive(message: ServerMessage): void {
    const { play, host } = this;
    this.unanswered = 0;
    switch (message.type) {
      case 'pong':
        this.clock.learn(message.sent, message.now, host.nowMs());
        return;
      case 'beats':
        if (play instanceof SharedPlay) play.receive(message);
        return;
      case 'racers':
      case 'standings':
        if (play instanceof RacePlay) play.receive(message, this.nowMs);
        if (message.type === 'racers') return;
        break;
      case 'emote':
        host.onEmote?.(message.member, message.emote);
        return;
      case 'pings':
        this.pings = new Map(message.pings);
        break;
      case 'lobby':
        this.you = message.you;
        this.lobby = message.lobby;
        break;
      case 'round':
        this.enter(message);
        break;
      case 'ticket':
        this.ticket = message;
        break;
      case 'refused':
        this.refusal = message.reason;
    }
    host.onChange?.();
  }

  private enter(start: RoundStart): void {
    if (this.play?.start.round === start.round) {
      this.play.rejoin();
      return;
    }
    const entry = this.host.catalog.find(({ id }) => id === start.level);
    const setup = entry && setUp(entry, start.seed, start.players.length);
    if (setup?.fingerprint !== start.fingerprint) this.refusal = 'version';
    else
      this.play = new (setup.model.seating ? SharedPlay : RacePlay)(start, setup, this.you, this.host.send);
  }
}
