import { dequal } from 'dequal';
import type { LevelBase } from '../../core/level.ts';
import type { GameModel } from '../../core/model.ts';
import type { Recording } from '../../core/recording.ts';
import { saves } from '../../platform/storage/index.ts';
import { findSavedRun } from '../play/saved-run.ts';

const keyOf = (levelId: string): string => `proof/${levelId}`;

/** Keeps a run beside one of My levels, if it is a win. */
export function keepWin(levelId: string, run: Recording | undefined): void {
  if (run?.result.outcome === 'won') void saves.progress.save(keyOf(levelId), run);
}

/** The level's last win, unless the level has changed since in more than its words, which no rule reads. */
export async function findProof(
  model: GameModel,
  levelId: string,
  level: LevelBase,
): Promise<Recording | undefined> {
  const { name, hint, notes } = level;
  const saved = await findSavedRun(model, keyOf(levelId), (win) =>
    dequal({ ...win.level, name, hint, notes }, level),
  );
  return saved && { ...saved.recording, level };
}
