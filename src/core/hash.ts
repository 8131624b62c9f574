import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { BodiesView, Status } from './game.ts';

const PHASES: Status['phase'][] = ['playing', 'won', 'lost'];
const HASH_DIGITS = 16;

export function hashBytes(bytes: Uint8Array): string {
  return bytesToHex(sha256(bytes)).slice(0, HASH_DIGITS);
}

export function hashJson(value: unknown): string {
  return hashBytes(utf8ToBytes(JSON.stringify(value)));
}

/** Covers the status and the bodies' motion but not the state's shape, so refactoring keeps replays valid. */
export function hashState(status: Status, bodies: BodiesView): string {
  const numbers = new DataView(new ArrayBuffer((bodies.count + 1) * 32));
  let offset = 0;
  const write = (...values: number[]): void => {
    for (const value of values) {
      // Adding 0 turns −0 into 0: JSON does not keep the difference.
      numbers.setFloat64(offset, value + 0, true);
      offset += 8;
    }
  };
  write(PHASES.indexOf(status.phase), status.stage, status.score, status.stars);
  for (let i = 0; i < bodies.count; i++) write(bodies.x[i], bodies.y[i], bodies.vx[i], bodies.vy[i]);
  return hashBytes(new Uint8Array(numbers.buffer));
}
