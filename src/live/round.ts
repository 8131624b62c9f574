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

/** Each one's place, from 1. `compare` is below 0 where the first did better. */
export function ranked<Item>(
  items: readonly Item[],
  compare: (a: Item, b: Item) => number,
): (Item & { place: number })[] {
  return items.toSorted(compare).map((item, _, sorted) => ({
    ...item,
    place: 1 + sorted.findIndex((other) => compare(other, item) === 0),
  }));
}
