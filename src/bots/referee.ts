// The true game, which no bot's code ever shares a thread with.
import { type CatalogEntry, loadLevel } from '../core/catalog.ts';
import type { LevelBase } from '../core/level.ts';
import type { GameModel } from '../core/model.ts';
import type { InputChange, Recording } from '../core/recording.ts';
import { arcadeCatalog, arcadeModels } from '../games/arcade.ts';
import { lastIndexUpTo } from '../timeline/by-tick.ts';
import type { Run } from '../timeline/run.ts';
import type { Snapshot } from '../timeline/snapshots.ts';
import { solve } from '../timeline/solve.ts';
import type { Match } from './league.ts';
import { whyNotWon } from './why.ts';

export interface Judged {
  recording: Recording;
  /** Why it is no win, or empty. */
  why: string;
  /** They make seeking quick. Empty unless asked for. */
  snapshots: Snapshot<unknown>[];
}

export function modelOf(gameId: string): GameModel {
  return arcadeModels.find(({ game }) => game.id === gameId) as GameModel;
}

function judged(run: Run, withSnapshots: boolean): Judged {
  return {
    recording: run.recording(),
    why: whyNotWon(run),
    snapshots: withSnapshots ? run.keptSnapshots() : [],
  };
}

export const referee = {
  layOut: ({ level, seed }: Match): LevelBase =>
    loadLevel(arcadeCatalog.find(({ id }) => id === level) as CatalogEntry, seed),

  /** Plays what a bot says that it pressed, for up to `ticks`. Throws for an input that the game lacks. */
  judge(level: LevelBase, inputs: InputChange[], ticks: number, withSnapshots: boolean): Judged {
    let tick = 0;
    const pressed = () => inputs[lastIndexUpTo(inputs, tick++)]?.input ?? {};
    return judged(
      solve(modelOf(level.game).game, level, () => pressed, { maxTicks: ticks }),
      withSnapshots,
    );
  },

  playBuiltIn(match: Match): Judged {
    const level = referee.layOut(match);
    const { game, bot = () => () => ({}) } = modelOf(level.game);
    return judged(solve(game, level, bot), false);
  },
};
