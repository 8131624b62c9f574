import type { Goals } from '../core/achievement.ts';

const found = import.meta.glob<Goals>('./*/achievements.ts', { eager: true, import: 'goals' });

/** A game without an `achievements.ts` has none. */
export function goalsOf(gameId: string): Goals {
  return found[`./${gameId}/achievements.ts`] ?? { achievements: [], tallies: [] };
}
