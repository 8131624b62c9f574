import { saves } from '../../platform/storage/index.ts';

/**
 * What the player needs no telling about: lessons done and things met. Each is a setting of its own, so
 * that tabs and backups add to one another.
 */
export interface Knowledge {
  has(id: string): boolean;
  add(id: string): void;
}

export function knowledgeOf(gameId: string): Knowledge {
  const has = (id: string): boolean => saves.settings.all.peek()[`known/${gameId}/${id}`] === true;
  return { has, add: (id) => void (has(id) || saves.settings.set(`known/${gameId}/${id}`, true)) };
}
