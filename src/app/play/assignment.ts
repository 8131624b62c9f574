import type { CatalogEntry } from '../../core/catalog.ts';
import type { LevelBase } from '../../core/level.ts';
import type { GameModel } from '../../core/model.ts';
import type { Recording } from '../../core/recording.ts';
import type { GameView } from '../../games/view-contract.ts';
import type { Run } from '../../timeline/run.ts';
import type { SharedRun } from '../solver/load-run.ts';
import type { SavedRun } from './saved-run.ts';

/** What the play screen is asked to show. */
export interface Assignment {
  model: GameModel;
  gameView: GameView;
  /** Before any option has been applied. */
  level: LevelBase;
  /** The level's own by default. */
  seed?: number;
  /** For a shipped level: it gives records, and a next level. */
  entry?: CatalogEntry;
  /** When a daily challenge was opened. */
  dailyTime?: number;
  /** The ids of the options that are on. Left out, the level is played as it is, with no switches. */
  options?: string[];
  onOptions?(options: string[]): void;
  /** Begins at once, with no briefing. */
  atOnce?: boolean;
  /** Begins by watching this run, such as a bot's. */
  rival?: Run;
  /** A run that came with a link or file. A replay is watched first; a proof is offered. */
  shared?: SharedRun;
  /** Where the run in progress is kept. */
  saveKey?: string;
  /** An unfinished run from an earlier visit, which the briefing offers. */
  saved?: SavedRun;
  /** Goes straight to the saved run, paused, as after a reload. */
  resumeAtOnce?: boolean;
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
