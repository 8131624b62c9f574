import { base64 } from '@scure/base';
import { UNAIDED } from '../core/provenance.ts';
import { ranked } from '../core/ranked.ts';
import type { Recording } from '../core/recording.ts';
import { unpackInputs } from '../documents/packed-inputs.ts';
import type { ClientMessage, Placing, Progress, RoomKind, RoundStart, ServerMessage } from './protocol.ts';
import type { Round } from './round.ts';
import type { Setup } from './setup.ts';
import { beatsAt, PROGRESS_MS } from './timing.ts';

/** Outside the campaign a level may have no end, and then the bell is what ends the race. */
export const RACE_MS = { campaign: 300_000, other: 180_000 };
/** Once a friend has won, the others have this long. A class has until the bell, or its teacher's word. */
export const LAST_CHANCE_MS = 45_000;
/** Runs that are cut off by the bell are still on their way for this long. */
const COLLECTING_MS = 1500;
/** No game's own warp or hurry is faster. */
const FASTEST_PACE = 8;
/** A winner is credited with the time that the news took, up to this much. */
const MOST_CREDIT_MS = 150;
const RETRY_MS = 1000;
const CHECKING_MS = 45_000;

/** Runs a recording again, and says whether it gives the result that it claims. It may fail, as when busy. */
export type Rerun = (recording: Recording) => Promise<boolean>;

interface Attempt {
  /** Unpacked only when its turn comes, which is at most once a second. */
  run: ClientMessage & { type: 'run' };
  /** Only for a win. */
  ms?: number;
}

interface Racer {
  member: number;
  name: string;
  best?: Attempt;
  waiting?: Attempt;
  isBeingChecked: boolean;
  checkAt: number;
  progress?: Progress;
}

function compare(a: Attempt | undefined, b: Attempt | undefined): number {
  const scoreOf = (attempt?: Attempt): number => attempt?.run.result.score ?? 0;
  if (a?.ms === undefined && b?.ms === undefined) return scoreOf(b) - scoreOf(a);
  return (a?.ms ?? Infinity) - (b?.ms ?? Infinity);
}

/**
 * The server's side of a race. Each racer plays at their own pace, with retries, pauses to plan and time warp,
 * and all of it costs real time. The first to win is first; the rest follow by their best score.
 */
export class RaceRound implements Round {
  readonly start: RoundStart;
  result?: Round['result'];
  private readonly setup: Setup;
  private readonly broadcast: (message: ServerMessage) => void;
  private readonly rerun: Rerun;
  private readonly racers: Racer[];
  private readonly lastChanceMs: number;
  private endsAt: number;
  private sentAt = 0;
  private hasNews = false;

  constructor(
    start: RoundStart,
    setup: Setup,
    broadcast: (message: ServerMessage) => void,
    rerun: Rerun,
    kind: RoomKind,
  ) {
    this.start = start;
    this.setup = setup;
    this.broadcast = broadcast;
    this.rerun = rerun;
    this.racers = start.players.map((player) => ({ ...player, isBeingChecked: false, checkAt: 0 }));
    this.endsAt = start.startsAt + RACE_MS[setup.entry.world.kind === 'campaign' ? 'campaign' : 'other'];
    this.lastChanceMs = kind === 'friends' ? LAST_CHANCE_MS : Infinity;
  }

  catchUp(): ServerMessage {
    return { type: 'standings', endsAt: this.endsAt, placings: this.placings() };
  }

  receive(member: number, message: ClientMessage, nowMs: number, pingMs: number): boolean {
    const racer = this.racers.find((each) => each.member === member);
    if (!racer) return false;
    if (message.type === 'progress') racer.progress = message.progress;
    if (message.type !== 'run') return message.type === 'progress';
    const { result } = message;
    const { startsAt } = this.start;
    if (nowMs > this.endsAt + COLLECTING_MS || result.ticks > FASTEST_PACE * beatsAt(nowMs, startsAt))
      return true;
    const attempt = {
      run: message,
      ...(result.outcome === 'won' && {
        ms: Math.round(nowMs - startsAt - Math.min(pingMs / 2, MOST_CREDIT_MS)),
      }),
    };
    if (compare(attempt, racer.waiting ?? racer.best) < 0) racer.waiting = attempt;
    return true;
  }

  /** A racer's run is their own, and waits for them. */
  release(): void {}

  advance(nowMs: number, isExpected: (member: number) => boolean): void {
    for (const racer of this.racers)
      if (!racer.isBeingChecked && nowMs >= racer.checkAt) void this.check(racer, nowMs);
    if (nowMs >= this.sentAt + PROGRESS_MS) this.report(nowMs);
    const out = this.racers.filter(({ best }) => best?.ms === undefined);
    const isChecking = this.racers.some(({ waiting, isBeingChecked }) => waiting || isBeingChecked);
    const isDecided =
      out.length < this.racers.length && !isChecking && !out.some(({ member }) => isExpected(member));
    // A verifier that stays busy must not hold the room for ever.
    const lastMoment = this.endsAt + (isChecking ? CHECKING_MS : COLLECTING_MS);
    if (isDecided || nowMs > lastMoment) this.result = { placings: this.placings() };
  }

  stop(nowMs: number): void {
    this.endsAt = Math.min(this.endsAt, nowMs);
    this.hasNews = true;
  }

  /** Whether the game takes these inputs is left to the check, which runs off the rooms' thread. */
  private recordingOf({ run: { controls, bytes, result } }: Attempt): Recording | undefined {
    const { model, level, seed } = this.setup;
    try {
      const inputs = unpackInputs({ controls, bytes: base64.decode(bytes) });
      if (inputs.length > result.ticks) return undefined;
      return { rulesVersion: model.game.rulesVersion, level, seed, inputs, ...UNAIDED, result };
    } catch {
      return undefined;
    }
  }

  private async check(racer: Racer, nowMs: number): Promise<void> {
    const attempt = racer.waiting;
    if (!attempt) return;
    Object.assign(racer, { waiting: undefined, isBeingChecked: true, checkAt: nowMs + RETRY_MS });
    try {
      const recording = this.recordingOf(attempt);
      if (recording && (await this.rerun(recording)) && compare(attempt, racer.best) < 0) {
        racer.best = attempt;
        this.endsAt = Math.min(
          this.endsAt,
          this.start.startsAt + (attempt.ms ?? Infinity) + this.lastChanceMs,
        );
        this.hasNews = true;
      }
    } catch {
      if (compare(attempt, racer.waiting) <= 0) racer.waiting = attempt;
    }
    racer.isBeingChecked = false;
  }

  private report(nowMs: number): void {
    this.sentAt = nowMs;
    if (this.hasNews) this.broadcast(this.catchUp());
    this.hasNews = false;
    const racers = this.racers.flatMap(({ member, progress }): [number, ...Progress][] =>
      progress ? [[member, ...progress]] : [],
    );
    for (const racer of this.racers) racer.progress = undefined;
    if (racers.length > 0) this.broadcast({ type: 'racers', racers });
  }

  /** A point for each racer who did worse, and one for winning the level. */
  private placings(): Placing[] {
    return ranked(this.racers, (a, b) => compare(a.best, b.best)).map(
      ({ member, name, best, place }, _, all) => ({
        member,
        name,
        place,
        score: best?.run.result.score ?? 0,
        points: all.filter((other) => other.place > place).length + Number(best?.ms !== undefined),
        ...(best?.ms !== undefined && { ms: best.ms }),
      }),
    );
  }
}
