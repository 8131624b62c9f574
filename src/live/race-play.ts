import { base64 } from '@scure/base';
import { lerp } from '../core/geometry.ts';
import type { GameModel, Pose } from '../core/model.ts';
import type { Recording } from '../core/recording.ts';
import { packInputs } from '../documents/packed-inputs.ts';
import type { Run } from '../timeline/run.ts';
import type { ClientMessage, Progress, RaceStandings, RoundStart, ServerMessage } from './protocol.ts';
import type { Setup } from './setup.ts';
import { PROGRESS_MS } from './timing.ts';

/** Rivals are drawn this much before their latest report, so that there is nearly always one to move toward. */
const RIVAL_DELAY_MS = 2.5 * PROGRESS_MS;
/** Whole numbers are the shortest to send. */
const PARTS_PER_PX = 10;
const KEPT_REPORTS = 8;
/** A rival who moved this many times farther than their speed allows has started again, and is not seen sliding. */
const FARTHEST_PACE = 10;

export interface Rival extends Pose {
  stage: number;
  score: number;
  tries: number;
}

function rivalOf([, x, y, vx, vy, stage, score, tries]: Progress): Rival {
  return { x: x / PARTS_PER_PX, y: y / PARTS_PER_PX, vx, vy, stage, score, tries };
}

/** A game that does not say where its player is has them as its first body. */
export function racerPose({ poseOf, game }: GameModel, state: unknown): Pose {
  if (poseOf) return poseOf(state);
  const { x, y, vx, vy } = game.bodies(state);
  return { x: x[0], y: y[0], vx: vx[0], vy: vy[0] };
}

/** A page's part in a race. Its own run is an ordinary one, which the screen plays. */
export class RacePlay {
  readonly start: RoundStart;
  readonly setup: Setup;
  readonly isRacer: boolean;
  standings: RaceStandings = { endsAt: Infinity, placings: [] };
  private readonly send: (message: ClientMessage) => void;
  private readonly reports = new Map<number, { atMs: number; rival: Rival }[]>();
  /** How old each rival's reports usually are when they come. */
  private readonly lagsMs = new Map<number, number>();
  private best?: Recording;
  private reportedAt = -Infinity;

  constructor(start: RoundStart, setup: Setup, member: number, send: (message: ClientMessage) => void) {
    this.start = start;
    this.setup = setup;
    this.send = send;
    this.isRacer = start.players.some((player) => player.member === member);
  }

  /** The best run may have been lost with the connection. */
  rejoin(): void {
    if (this.best) this.sendRun(this.best);
  }

  receive(message: ServerMessage & { type: 'racers' | 'standings' }, nowMs: number): void {
    if (message.type === 'standings') this.standings = message;
    else
      for (const [member, ...progress] of message.racers) {
        const reports = this.reports.get(member) ?? [];
        const atMs = this.start.startsAt + progress[0];
        this.lagsMs.set(member, lerp(this.lagsMs.get(member) ?? nowMs - atMs, nowMs - atMs, 0.05));
        this.reports.set(member, [...reports, { atMs, rival: rivalOf(progress) }].slice(-KEPT_REPORTS));
      }
  }

  /** Call on every frame. It tells the others where this racer is, a few times a second. */
  report(nowMs: number, { state, status }: Run, tries: number): void {
    if (nowMs < this.reportedAt + PROGRESS_MS) return;
    this.reportedAt = Math.max(this.reportedAt + PROGRESS_MS, nowMs - PROGRESS_MS / 2);
    const { x, y, vx, vy } = racerPose(this.setup.model, state);
    const place = [x * PARTS_PER_PX, y * PARTS_PER_PX];
    const progress = [nowMs - this.start.startsAt, ...place, vx, vy, status.stage, status.score, tries].map(
      Math.round,
    ) as Progress;
    this.send({ type: 'progress', round: this.start.round, progress });
  }

  /** Offers a run that has ended or is being given up. Only one that beats the last is sent. */
  handIn(recording: Recording): void {
    const { outcome, score } = recording.result;
    if (this.best?.result.outcome === 'won' || (outcome !== 'won' && score <= (this.best?.result.score ?? 0)))
      return;
    this.best = recording;
    this.sendRun(recording);
  }

  rivalAt(member: number, nowMs: number): Rival | undefined {
    const reports = this.reports.get(member) ?? [];
    const atMs = nowMs - (this.lagsMs.get(member) ?? 0) - RIVAL_DELAY_MS;
    const index = reports.findLastIndex((report) => report.atMs <= atMs);
    const [before, after] = [reports[index], reports[index + 1]];
    if (!before || !after) return (before ?? after)?.rival;
    const [from, to] = [before.rival, after.rival];
    const speed = Math.max(Math.hypot(from.vx, from.vy), Math.hypot(to.vx, to.vy));
    const reach = (FARTHEST_PACE * speed * (after.atMs - before.atMs)) / 1000;
    const isPutBack = from.tries !== to.tries || from.stage !== to.stage || (to.vx === 0 && to.vy === 0);
    if (isPutBack || Math.hypot(to.x - from.x, to.y - from.y) > reach) return from;
    const share = (atMs - before.atMs) / (after.atMs - before.atMs);
    const [x, y, vx, vy] = (['x', 'y', 'vx', 'vy'] as const).map((part) => lerp(from[part], to[part], share));
    return { ...from, x, y, vx, vy };
  }

  private sendRun({ inputs, result }: Recording): void {
    const { controls, bytes } = packInputs(inputs);
    this.send({ type: 'run', round: this.start.round, controls, bytes: base64.encode(bytes), result });
  }
}
