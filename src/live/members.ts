import type { MemberView, Refusal, RoomKind, ServerMessage } from './protocol.ts';

/** A class has room for its teacher too. */
const MOST_PEOPLE: Record<RoomKind, number> = { friends: 4, class: 41 };
/** A reload takes less. After it, an absent member holds up nobody and is no longer the host. */
const RELOAD_MS = 5000;
/** Between rounds, an absent member's place and points are kept this long, unless a newcomer needs the place. */
const KEPT_MS = 120_000;

/** One page's connection. */
export interface Link {
  send(message: ServerMessage): void;
  close(): void;
}

export interface Member extends Omit<MemberView, 'connected'> {
  readonly key: string;
  link?: Link;
  ticket?: ServerMessage;
  leftAt: number;
  pingMs: number;
  emotedAt: number;
  /** Where there are too few seats, those who have waited longest get them. */
  lastRound: number;
}

/** Who is in a room, and who its host is. */
export class Members {
  /** In order of arrival. */
  all: Member[] = [];
  hostId = 1;
  private readonly kind: RoomKind;
  private readonly barred = new Set<string>();
  private lastId = 0;

  constructor(kind: RoomKind) {
    this.kind = kind;
  }

  get freePlaces(): number {
    return MOST_PEOPLE[this.kind] - this.all.reduce((sum, { people }) => sum + people, 0);
  }

  /** Those who are here, or have been gone no longer than a reload takes. */
  expected(nowMs: number): Member[] {
    return this.all.filter(({ link, leftAt }) => link || nowMs - leftAt < RELOAD_MS);
  }

  /** The member with this key, or a new one. `isPlaying` says whose place must be kept. */
  admit(key: string, name: string, nowMs: number, isPlaying: (member: Member) => boolean): Member | Refusal {
    const known = this.all.find((member) => member.key === key);
    if (known) return known;
    if (this.barred.has(key)) return 'removed';
    const expected = this.expected(nowMs);
    const gone = this.all.find((member) => !expected.includes(member) && this.mayDrop(member, isPlaying));
    if (this.freePlaces < 1 && gone) this.remove(gone);
    if (this.freePlaces < 1) return 'full';
    const unseen = { leftAt: nowMs, pingMs: 0, emotedAt: -Infinity, lastRound: 0 };
    const member = { id: ++this.lastId, key, name, people: 1, ready: false, points: 0, ...unseen };
    this.all.push(member);
    return member;
  }

  remove(member: Member): void {
    this.all = this.all.filter((other) => other !== member);
  }

  bar(member: Member): void {
    this.barred.add(member.key);
    this.remove(member);
  }

  /** Forgets the long gone and finds a host. Returns whether anything changed. */
  tidy(nowMs: number, isPlaying: (member: Member) => boolean): boolean {
    const { all, hostId } = this;
    this.all = all.filter(
      (member) => member.link || nowMs - member.leftAt < KEPT_MS || !this.mayDrop(member, isPlaying),
    );
    // A class is never handed to a student.
    if (this.kind === 'friends' && !this.expected(nowMs).some(({ id }) => id === hostId))
      this.hostId = this.all.find(({ link }) => link)?.id ?? hostId;
    return this.all.length !== all.length || this.hostId !== hostId;
  }

  isTeacher({ id }: Member): boolean {
    return this.kind === 'class' && id === this.hostId;
  }

  views(): MemberView[] {
    return this.all.map(({ id, name, people, ready, points, link }) => {
      return { id, name, people, ready, points, connected: link !== undefined };
    });
  }

  private mayDrop(member: Member, isPlaying: (member: Member) => boolean): boolean {
    return !isPlaying(member) && !this.isTeacher(member);
  }
}
