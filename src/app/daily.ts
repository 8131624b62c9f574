import { playAddress } from './route.ts';

const DAY_MS = 86_400_000;

/** The same for everyone on one UTC day. */
export function dailySeed(time: number = Date.now()): number {
  return Math.floor(time / DAY_MS);
}

export function dailyAddress(levelId: string): string {
  return playAddress(levelId, { daily: '', seed: String(dailySeed()) });
}
