import { DAY_MS } from '../platform/storage/records.ts';

/** Days since 1970 in UTC. It is also the seed of that day's challenges, the same for everyone. */
export function dayNow(): number {
  return Math.floor(Date.now() / DAY_MS);
}

export function dateOf(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}
