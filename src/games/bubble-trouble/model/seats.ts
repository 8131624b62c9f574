import type { LevelOption } from '../../../core/model.ts';
import { t } from '../../../core/words.ts';
import type { Level } from './schema.ts';

/** The level for this many people. In versus they take the seats of bots, and no more can join than it has lanes. */
export function withPeople(level: Level, people: number): Level {
  if (!level.versus) return { ...level, players: people, bots: 0, ownLives: true };
  return people > level.players ? level : { ...level, bots: level.players - people };
}

export const options: LevelOption<Level>[] = [
  { id: 'coop', label: t('Two players') },
  { id: 'three', label: t('Three players') },
  { id: 'four', label: t('Four players') },
].map((option, index) => ({
  ...option,
  group: t('Players'),
  description: t('One keyboard or screen, or gamepads'),
  apply: (level) => withPeople(level, index + 2),
}));
