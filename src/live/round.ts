import type { ClientMessage, RoundResult, RoundStart, ServerMessage } from './protocol.ts';

/** A round as the room's server runs it. */
export interface Round {
  readonly start: RoundStart;
  /** Set once it is over. */
  readonly result?: Pick<RoundResult, 'placings' | 'run'>;
  /** What brings a page that arrives now up to date. */
  catchUp(): ServerMessage;
  /** False if no honest page sends that. */
  receive(member: number, message: ClientMessage, nowMs: number, pingMs: number): boolean;
  /** The member's tab is hidden or their connection has gone. */
  release(member: number): void;
  /** `isExpected` says whether a member is here, or may be about to come back. */
  advance(nowMs: number, isExpected: (member: number) => boolean): void;
  /** Ends it early, with what has been done so far. */
  stop(nowMs: number): void;
}
