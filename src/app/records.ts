import { saves } from '../platform/storage/index.ts';

/** What the maps and the home screen show of the saved records. */

export interface Standing {
  won: boolean;
  /** Earned without help. An endless level is never won, and so has none. */
  stars: number;
  /** Won, but only with a rewind or a take-over. */
  assisted: boolean;
}

/** By level id, over every choice of options. Daily challenges are kept apart. */
export function standings(): Map<string, Standing> {
  const byLevel = new Map<string, Standing>();
  for (const [key, { unassisted, assisted }] of saves.records.all.value) {
    const id = key.split('+')[0];
    const before = byLevel.get(id);
    const wonUnaided = Boolean(unassisted?.won || (before?.won && !before.assisted));
    const won = wonUnaided || Boolean(assisted?.won || before?.won);
    byLevel.set(id, {
      won,
      stars: Math.max(before?.stars ?? 0, unassisted?.won ? unassisted.stars : 0),
      assisted: won && !wonUnaided,
    });
  }
  return byLevel;
}

export function starsOf(gameId: string): number {
  const ofGame = [...standings()].filter(([id]) => id.startsWith(`${gameId}/`) && !id.includes('@'));
  return ofGame.reduce((sum, [, { stars }]) => sum + stars, 0);
}

/** Days in a row with any daily challenge played. */
export function dailyStreak(): number {
  const dailies = [...saves.records.all.value.keys()].filter((key) => key.includes('@'));
  return saves.records.streak([...new Set(dailies.map((key) => key.split('@')[0]))]);
}
