import type { LedgerRow } from '../../../core/model.ts';
import { storedText } from '../../../core/words.ts';
import type { State } from './state.ts';

export const Cause = { burns: 0, spawns: 1, launches: 2, explosions: 3, flares: 4, pickups: 5, dropped: 6 };
const LABELS = [
  storedText('Burns'),
  storedText('Spawns'),
  storedText('Missile launches'),
  storedText('Explosions'),
  storedText('Flares'),
  storedText('Pickups'),
  storedText('Dropped debris'),
];

export function createLedger(): Float64Array {
  return new Float64Array(LABELS.length * 3);
}

/** Books a body's mass and momentum: with sign 1 as it enters or after a change, −1 as it leaves or before. */
export function book({ ledger, bodies }: State, cause: number, index: number, sign: number): void {
  const mass = sign * bodies.mass[index];
  ledger[cause * 3] += mass;
  ledger[cause * 3 + 1] += mass * bodies.vx[index];
  ledger[cause * 3 + 2] += mass * bodies.vy[index];
}

export function ledgerRows({ ledger }: State): LedgerRow[] {
  return LABELS.map((cause, row) => ({
    cause,
    mass: ledger[row * 3],
    momentumX: ledger[row * 3 + 1],
    momentumY: ledger[row * 3 + 2],
  }));
}
