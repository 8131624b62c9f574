import type { CatalogEntry } from '../../core/catalog.ts';
import type { LevelBase } from '../../core/level.ts';
import type { GameModel } from '../../core/model.ts';
import type { Recording } from '../../core/recording.ts';
import type { GameView } from '../../games/view-contract.ts';
import type { Run } from '../../timeline/run.ts';

/** What the play screen is asked to show. */
export interface Assignment {
  model: GameModel;
  gameView: GameView;
  /** Before any option has been applied. */
  level: LevelBase;
  /** For a shipped level: it gives records, and a next level. */
  entry?: CatalogEntry;
  /** The ids of the options that are on. Left out, the level is played as it is, with no switches. */
  options?: string[];
  /** Begins at once, with no briefing. */
  atOnce?: boolean;
  /** Begins by watching this run, which is then the one to beat. */
  rival?: Run;
  leave: { label: string; run(): void };
  onFinish?(recording: Recording): void;
}

export function withOptions(
  { model, level }: Pick<Assignment, 'model' | 'level'>,
  options: readonly string[] = [],
): LevelBase {
  const chosen = (model.options ?? []).filter(({ id }) => options.includes(id));
  return chosen.reduce((changed, option) => option.apply(changed), level);
}
