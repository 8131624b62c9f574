import * as v from 'valibot';
import { tidied } from '../api/fields.ts';
import { type CatalogEntry, writtenLevel } from '../core/catalog.ts';
import type { RunResult } from '../core/recording.ts';
import { type Link, type Member, Members } from './members.ts';
import {
  type ClientMessage,
  clientMessage,
  LONGEST_NAME,
  type Lobby,
  type Refusal,
  type RoomKind,
  type RoundResult,
  type RoundStart,
  type ServerMessage,
} from './protocol.ts';
import { RaceRound, type Rerun } from './race-round.ts';
import type { Round } from './round.ts';
import { levelsFor, setUp } from './setup.ts';
import { SharedRound } from './shared-round.ts';
import { COUNTDOWN_MS } from './timing.ts';

/** An honest page sends at most one message a beat, and after a stall several seconds' worth at once. */
const MESSAGES = { perMs: 0.1, atOnce: 400 };
/** A long message counts as one more for each this many bytes. */
const BYTES_PER_MESSAGE = 400;
const EMOTE_GAP_MS = 800;
const LOBBY_GAP_MS = 100;
const PINGS_GAP_MS = 1000;
const BETWEEN_RACES_MS = 15_000;
/** A round ends when none of its players has been here for this long, and a room when nobody has. */
const DESERTED_MS = { round: 30_000, room: 120_000 };

export interface RoomHost {
  catalog: readonly CatalogEntry[];
  nowMs(): number;
  drawSeed(): number;
  drawName(): string;
  rerun: Rerun;
  /** One for each seat of a shared run. */
  issueTickets(result: RunResult, seats: number): Promise<string[]>;
}

/** What the transport tells the room of one connection. */
export interface Connection {
  receive(message: unknown, bytes?: number): void;
  closed(): void;
}

/** A room as its server runs it, whatever carries the messages. It trusts nothing that it is sent. */
export class Room {
  round?: Round;
  private readonly host: RoomHost;
  private readonly kind: RoomKind;
  private readonly levels: CatalogEntry[];
  private readonly members: Members;
  private entry: CatalogEntry;
  private matchLength: Lobby['matchLength'] = 3;
  private raced = 0;
  private rounds = 0;
  private nextAt?: number;
  private last?: RoundResult;
  private lastRound?: Round;
  private hasChanged = false;
  private readonly at: Record<'lobbySent' | 'pingsSent' | 'anyoneHere' | 'playerHere', number>;

  /** `entry` is one of `levelsFor` this kind of room. */
  constructor(host: RoomHost, kind: RoomKind, entry: CatalogEntry) {
    const now = host.nowMs();
    this.host = host;
    this.kind = kind;
    this.levels = levelsFor(host.catalog, kind);
    this.members = new Members(kind);
    this.entry = entry;
    this.at = { lobbySent: -Infinity, pingsSent: now, anyoneHere: now, playerHere: now };
  }

  get isDeserted(): boolean {
    return this.host.nowMs() - this.at.anyoneHere > DESERTED_MS.room;
  }

  connect(key: string, link: Link): Connection | undefined {
    const member = this.members.admit(key, this.host.drawName(), this.host.nowMs(), this.isPlaying);
    if (typeof member === 'string') {
      link.send({ type: 'refused', reason: member });
      link.close();
      return undefined;
    }
    this.disconnect(member, 'replaced');
    // One who comes back too late for the end of a round still gets its run.
    const round = this.round ?? this.lastRound;
    const catchUp = round ? [{ type: 'round' as const, ...round.start }, round.catchUp()] : [];
    member.link = link;
    link.send({ type: 'lobby', you: member.id, lobby: this.lobby() });
    for (const message of catchUp) link.send(message);
    if (member.ticket) link.send(member.ticket);
    let allowance = MESSAGES.atOnce;
    let heardAt = this.host.nowMs();
    return {
      receive: (data, bytes = 0) => {
        if (member.link !== link) return;
        const now = this.host.nowMs();
        const { success, output } = v.safeParse(clientMessage, data, { abortEarly: true });
        const cost = 1 + Math.floor(bytes / BYTES_PER_MESSAGE);
        allowance = Math.min(MESSAGES.atOnce, allowance + (now - heardAt) * MESSAGES.perMs) - cost;
        heardAt = now;
        // A flood may be an honest page's backlog, so it is free to connect again.
        if (allowance < 0) this.disconnect(member);
        else if (!success || !this.receive(member, output, now)) this.disconnect(member, 'rules');
      },
      closed: () => member.link === link && this.disconnect(member),
    };
  }

  /** Call about once a beat. */
  advance(): void {
    const { at, members, round } = this;
    const now = this.host.nowMs();
    for (const member of members.all) {
      if (member.link) at.anyoneHere = now;
      if (member.link && this.isPlaying(member)) at.playerHere = now;
    }
    if (round && now - at.playerHere > DESERTED_MS.round) round.stop(now);
    if (round && !round.result) round.advance(now, this.isExpected);
    if (round?.result) this.finish(round.start, round.result, now);
    else if (!round) this.startIfReady(now);
    if (now - at.lobbySent >= LOBBY_GAP_MS) this.sendLobby(now);
    if (now - at.pingsSent >= PINGS_GAP_MS) {
      at.pingsSent = now;
      this.broadcast({ type: 'pings', pings: members.all.map(({ id, pingMs }) => [id, pingMs]) });
    }
  }

  private readonly isPlaying = ({ id }: Member): boolean =>
    this.round?.start.players.some(({ member }) => member === id) ?? false;

  private readonly isExpected = (member: number): boolean =>
    this.members.expected(this.host.nowMs()).some(({ id }) => id === member);

  private readonly broadcast = (message: ServerMessage): void => {
    for (const { link } of this.members.all) link?.send(message);
  };

  private disconnect(member: Member, reason?: Refusal): void {
    const { link } = member;
    Object.assign(member, { link: undefined, leftAt: this.host.nowMs(), ready: false });
    this.round?.release(member.id);
    this.hasChanged = true;
    if (reason) link?.send({ type: 'refused', reason });
    link?.close();
  }

  private receive(member: Member, message: ClientMessage, now: number): boolean {
    const { round, members } = this;
    switch (message.type) {
      case 'input':
      case 'progress':
      case 'run':
        // One that was on its way when its round ended is no offence.
        if (message.round !== round?.start.round || round.result) return true;
        return round.receive(member.id, message, now, member.pingMs);
      case 'ping':
        member.pingMs = message.ping;
        member.link?.send({ type: 'pong', sent: message.sent, now });
        return true;
      case 'emote':
        if (now - member.emotedAt < EMOTE_GAP_MS) return true;
        member.emotedAt = now;
        this.broadcast({ type: 'emote', member: member.id, emote: message.emote });
        return true;
      case 'away':
        round?.release(member.id);
        return true;
      case 'leave':
        this.disconnect(member);
        member.leftAt = -Infinity;
        break;
      case 'ready':
        member.ready = message.ready && !round;
        break;
      case 'name':
        member.name = tidied(message.name, LONGEST_NAME) || member.name;
        break;
      case 'people':
        if (this.kind === 'friends' && message.people - member.people <= members.freePlaces)
          member.people = message.people;
        break;
      default:
        // The host may have changed while it was on its way.
        if (member.id === members.hostId) this.hearHost(message, now);
    }
    this.hasChanged = true;
    return true;
  }

  private hearHost(message: ClientMessage, now: number): void {
    const { members, round } = this;
    if (message.type === 'stop' && round && !round.result) round.stop(now);
    if (message.type === 'start' && !round)
      this.begin(
        this.candidates(now).filter(
          ({ id, ready }) => ready || id === members.hostId || this.kind === 'class',
        ),
        now,
      );
    if (message.type === 'remove') {
      const member = members.all.find(({ id }) => id === message.member && id !== members.hostId);
      if (member) this.disconnect(member, 'removed');
      if (member) members.bar(member);
    }
    if (message.type === 'choose' && !round) {
      this.entry = this.levels.find(({ id }) => id === message.level) ?? this.entry;
      this.matchLength = message.matchLength;
      this.raced = 0;
      this.nextAt = undefined;
      // Nobody is held to a level that they did not agree to.
      for (const member of members.all) member.ready = false;
    }
  }

  private candidates(now: number): Member[] {
    return this.members.expected(now).filter((member) => !this.members.isTeacher(member));
  }

  private startIfReady(now: number): void {
    const candidates = this.candidates(now);
    const isAgreed = this.kind === 'friends' && candidates.every(({ ready }) => ready);
    if (isAgreed || now >= (this.nextAt ?? Infinity)) this.begin(candidates, now);
  }

  private begin(candidates: Member[], now: number): void {
    const { entry, host } = this;
    const here = candidates.filter(({ link }) => link);
    if (here.length < (this.kind === 'class' ? 1 : 2)) {
      this.hasChanged ||= this.nextAt !== undefined;
      this.nextAt = undefined;
      return;
    }
    const written = writtenLevel(entry);
    const { seating } = entry.model;
    const players = seating
      ? seat(here, seating.mostPeople(written))
      : here.map(({ id, name }) => ({ member: id, name }));
    const setup = setUp(entry, entry.shipped.shuffled ? host.drawSeed() : written.seed, players.length);
    const { seed, fingerprint } = setup;
    const start = {
      round: ++this.rounds,
      level: entry.id,
      seed,
      fingerprint,
      startsAt: now + COUNTDOWN_MS,
      players,
    };
    const round = seating
      ? new SharedRound(start, setup, this.broadcast)
      : new RaceRound(start, setup, this.broadcast, host.rerun, this.kind);
    const catchUp = seating ? [] : [round.catchUp()];
    // A match is won on its own points, and a change of game starts a new tally.
    const isNewTally = seating ? !this.last?.run : this.raced === 0;
    this.round = round;
    this.nextAt = undefined;
    this.at.playerHere = now;
    for (const member of this.members.all) {
      member.ready = false;
      if (isNewTally) member.points = 0;
      if (this.isPlaying(member)) member.lastRound = start.round;
    }
    this.hasChanged = true;
    this.sendLobby(now);
    for (const message of [{ type: 'round' as const, ...start }, ...catchUp]) this.broadcast(message);
  }

  private finish(start: RoundStart, result: NonNullable<Round['result']>, now: number): void {
    const { entry } = this;
    this.lastRound = this.round;
    this.round = undefined;
    this.last = { round: start.round, level: start.level, ...result };
    if (result.run && entry.world.kind !== 'versus') void this.handOutTickets(start, result.run);
    for (const member of this.members.all)
      member.points += result.placings.find((placing) => placing.member === member.id)?.points ?? 0;
    if (!result.run) this.raced = (this.raced + 1) % this.matchLength;
    if (!result.run && this.raced === 0 && this.matchLength > 1)
      this.last.matchPoints = this.members.all
        .filter((member) => !this.members.isTeacher(member))
        .map(({ id, name, points }) => ({ member: id, name, points }));
    if (this.raced > 0 && this.kind === 'friends') this.nextAt = now + BETWEEN_RACES_MS;
    if (!result.run || (result.run.outcome === 'won' && entry.world.kind === 'campaign')) {
      const alike = this.levels.filter(
        ({ model, world }) => model === entry.model && world.kind === entry.world.kind,
      );
      this.entry = alike[(alike.indexOf(entry) + 1) % alike.length];
    }
    this.hasChanged = true;
    this.sendLobby(now);
  }

  private async handOutTickets({ round, players }: RoundStart, run: RunResult): Promise<void> {
    // Without its database the server has no boards, but the room plays on.
    const tickets = await this.host.issueTickets(run, players.length).catch(() => []);
    for (const member of this.members.all) {
      const ticket = tickets[players.findIndex((player) => player.member === member.id)];
      member.ticket = ticket ? { type: 'ticket', round, ticket } : undefined;
      if (member.ticket) member.link?.send(member.ticket);
    }
  }

  private lobby(): Lobby {
    const { kind, members, entry, matchLength, raced, nextAt, round, last } = this;
    const facts = {
      kind,
      host: members.hostId,
      members: members.views(),
      level: entry.id,
      matchLength,
      raced,
    };
    return { ...facts, nextAt, round: round?.start.round, last };
  }

  private sendLobby(now: number): void {
    this.at.lobbySent = now;
    if (!this.members.tidy(now, this.isPlaying) && !this.hasChanged) return;
    this.hasChanged = false;
    const lobby = this.lobby();
    for (const { id, link } of this.members.all) link?.send({ type: 'lobby', you: id, lobby });
  }
}

/** Every keyboard gets a seat before any gets a second, and those who sat out last time come first. */
function seat(members: Member[], seats: number): RoundStart['players'] {
  const chosen = members.toSorted((a, b) => a.lastRound - b.lastRound).slice(0, seats);
  let spare = seats - chosen.length;
  return members
    .filter((member) => chosen.includes(member))
    .flatMap(({ id, name, people }) => {
      const names = people > 1 && spare-- > 0 ? [name, `${name} +1`] : [name];
      return names.map((name) => ({ member: id, name }));
    });
}
