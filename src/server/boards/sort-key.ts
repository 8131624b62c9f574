import { LIMITS } from '../../documents/limits.ts';

export interface Result {
  won: boolean;
  score: number;
  ticks: number;
}

const SIGN = 1n << 63n;
const ALL_BUT_SIGN = SIGN - 1n;
const [SCORE_END, TICKS_END, TIME_DIGITS] = [17, 22, 11];
const bits = new DataView(new ArrayBuffer(8));

const hex = (value: number | bigint, digits: number): string => value.toString(16).padStart(digits, '0');
/** Maps a double's bits to a number that falls as the double rises, and back. */
const flipped = (value: bigint): bigint => (value & SIGN ? value : value ^ ALL_BUT_SIGN);

/**
 * Text that sorts as runs rank, so that one index serves every board: a win first, then the higher
 * score, then the quicker win or the longer defeat, and then the run that came first.
 */
export function sortKey({ won, score, ticks }: Result, timeMs: number, tieBreaker: string): string {
  bits.setFloat64(0, score + 0);
  return [
    won ? 0 : 1,
    hex(flipped(bits.getBigUint64(0)), 16),
    hex(won ? ticks : LIMITS.ticks - ticks, TICKS_END - SCORE_END),
    hex(timeMs, TIME_DIGITS),
    tieBreaker,
  ].join('');
}

export function resultOfKey(key: string): Result {
  const won = key[0] === '0';
  bits.setBigUint64(0, flipped(BigInt(`0x${key.slice(1, SCORE_END)}`)));
  const ticks = Number.parseInt(key.slice(SCORE_END, TICKS_END), 16);
  return { won, score: bits.getFloat64(0), ticks: won ? ticks : LIMITS.ticks - ticks };
}

/** Whether `key` has the better result, and is not merely the earlier of two equal ones. */
export function beats(key: string, other: string): boolean {
  return key.slice(0, TICKS_END) < other.slice(0, TICKS_END);
}
