import { expose } from 'comlink';
import type { LevelBase } from '../../core/level.ts';
import type { GameModel } from '../../core/model.ts';
import type { Recording } from '../../core/recording.ts';
import { findModel } from '../../games/models.ts';
import { Run } from '../../timeline/run.ts';
import type { Snapshot } from '../../timeline/snapshots.ts';
import { solve } from '../../timeline/solve.ts';

/** A run that has been played through, with what the page needs to seek in it at once. */
export interface Played {
  recording: Recording;
  snapshots: Snapshot<unknown>[];
}

const TICKS_PER_REPORT = 120;

const engine = {
  solve(level: LevelBase, seed: number, onProgress: (tick: number) => void): Played {
    const { game, bot = () => () => ({}) } = findModel(level.game) as GameModel;
    const run = solve(game, level, bot, { seed, onProgress });
    return { recording: run.recording(), snapshots: run.keptSnapshots() };
  },

  replay(recording: Recording, onProgress: (tick: number) => void): Played {
    const run = Run.from((findModel(recording.level.game) as GameModel).game, recording);
    for (const tick of run.seekInSteps(run.length)) if (tick % TICKS_PER_REPORT === 0) onProgress(tick);
    return { recording, snapshots: run.keptSnapshots() };
  },
};

export type Engine = typeof engine;

expose(engine);
