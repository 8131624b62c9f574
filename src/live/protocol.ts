import * as v from 'valibot';
import manifest from '../../package.json' with { type: 'json' };
import type { RunResult } from '../core/recording.ts';

/** A page and a server play together only if these are equal. The number rises with each change of this file. */
export const LIVE_VERSION = `${manifest.version}/1`;

/** Every message goes under this one Colyseus type, and says its own. */
export const MESSAGE_TYPE = 0;

export const EMOTES = ['hello', 'nice', 'oops', 'help', 'laugh', 'again'] as const;
export type Emote = (typeof EMOTES)[number];

export const MATCH_LENGTHS = [1, 3, 5] as const;
export const LONGEST_NAME = 20;
export const MOST_AT_ONE_KEYBOARD = 2;
/** The largest message is a racer's run. */
export const MOST_MESSAGE_BYTES = 96 * 1024;

/** In a `class` the host is a teacher, who starts each race and does not play. */
export type RoomKind = 'friends' | 'class';

const whole = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const short = v.pipe(v.string(), v.maxLength(100));
const count = whole(0, 1e9);
const figure = v.pipe(v.number(), v.finite());

/** Why a page is not, or is no longer, in a room. */
export type Refusal = 'full' | 'version' | 'replaced' | 'removed' | 'rules';

/** Where a racer is and how they are doing, as they tell it. It is only shown. */
const progress = v.strictTuple([figure, figure, figure, figure, figure, count, figure, count]);
export type Progress = [
  raceMs: number,
  x: number,
  y: number,
  vx: number,
  vy: number,
  stage: number,
  score: number,
  tries: number,
];

export const clientMessage = v.variant('type', [
  // All of one's own seats, as they are from this beat on. There is no way to name another's.
  v.strictObject({
    type: v.literal('input'),
    round: count,
    beat: count,
    seats: v.pipe(v.array(v.array(v.number())), v.maxLength(MOST_AT_ONE_KEYBOARD)),
  }),
  v.strictObject({ type: v.literal('ping'), sent: figure, ping: whole(0, 9999) }),
  v.strictObject({ type: v.literal('progress'), round: count, progress }),
  v.strictObject({
    type: v.literal('run'),
    round: count,
    controls: v.array(short),
    /** Packed inputs, in base64. */
    bytes: v.string(),
    result: v.strictObject({
      outcome: v.picklist(['won', 'lost', 'unfinished']),
      score: figure,
      ticks: count,
      hash: short,
    }),
  }),
  v.strictObject({ type: v.literal('ready'), ready: v.boolean() }),
  v.strictObject({ type: v.literal('name'), name: short }),
  v.strictObject({ type: v.literal('people'), people: whole(1, MOST_AT_ONE_KEYBOARD) }),
  v.strictObject({ type: v.literal('emote'), emote: v.picklist(EMOTES) }),
  v.strictObject({ type: v.literal('choose'), level: short, matchLength: v.picklist(MATCH_LENGTHS) }),
  v.strictObject({ type: v.literal('remove'), member: count }),
  v.strictObject({ type: v.picklist(['start', 'stop', 'away', 'leave']) }),
]);
export type ClientMessage = v.InferOutput<typeof clientMessage>;

/** A page speaks JSON. Colyseus's MessagePack reader makes room for any list that a few bytes claim to hold. */
export function encodeMessage(message: ClientMessage): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(message));
}

export interface MemberView {
  id: number;
  name: string;
  /** How many play at this keyboard. */
  people: number;
  ready: boolean;
  connected: boolean;
  points: number;
}

/** How one member did in a round. */
export interface Placing {
  member: number;
  name: string;
  /** From 1. Those who are level share a place. */
  place: number;
  score: number;
  /** What it added to the tally. */
  points: number;
  /** In a race: how long they took to win. */
  ms?: number;
}

export interface RoundResult {
  round: number;
  level: string;
  placings: Placing[];
  /** After the last race of a match of several. */
  matchPoints?: { member: number; name: string; points: number }[];
  /** Of a shared world's one run. */
  run?: RunResult;
}

export interface Lobby {
  kind: RoomKind;
  host: number;
  members: MemberView[];
  /** What is played next. */
  level: string;
  matchLength: (typeof MATCH_LENGTHS)[number];
  /** Races of the present match that are over. */
  raced: number;
  /** When the match goes on by itself, on the room's clock. */
  nextAt?: number;
  /** The round being played. */
  round?: number;
  last?: RoundResult;
}

/** Everything that a page needs to set up a round. */
export interface RoundStart {
  round: number;
  level: string;
  seed: number;
  /** Of the level as it is played, so that a page with other levels knows. */
  fingerprint: string;
  /** On the room's clock, in milliseconds. */
  startsAt: number;
  /** By seat, or all who race. Two at one keyboard are the same member twice. */
  players: { member: number; name: string }[];
}

/** From this beat on, this seat's controls have these values. */
export type SeatChange = [beat: number, seat: number, ...values: number[]];

export interface RaceStandings {
  endsAt: number;
  /** Runs that the server has run again, the best first. */
  placings: Placing[];
}

export type ServerMessage =
  | { type: 'lobby'; you: number; lobby: Lobby }
  | { type: 'pong'; sent: number; now: number }
  | { type: 'pings'; pings: [member: number, ms: number][] }
  | { type: 'emote'; member: number; emote: Emote }
  | ({ type: 'round' } & RoundStart)
  /** Every beat before `fixed` has its inputs for good. `check` is the checksum of the state at a beat. */
  | { type: 'beats'; fixed: number; changes?: SeatChange[]; check?: [beat: number, checksum: string] }
  | { type: 'racers'; racers: [member: number, ...progress: Progress][] }
  | ({ type: 'standings' } & RaceStandings)
  /** Lets this player put a shared run on the board of teams. */
  | { type: 'ticket'; round: number; ticket: string }
  | { type: 'refused'; reason: Refusal };
