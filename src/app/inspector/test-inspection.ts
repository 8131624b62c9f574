import type { LevelBase } from '../../core/level.ts';
import type { GameModel } from '../../core/model.ts';
import type { SceneLevel } from '../../games/scene-contract.ts';
import { Run } from '../../timeline/run.ts';
import type { Playfield } from '../field/playfield.ts';
import { HistoryKeeper } from './history-keeper.ts';
import { Inspection } from './inspection.ts';

/** An inspection without a screen, of a scene that `runTo` moves on. */
export function inspected(
  model: GameModel,
  level: LevelBase,
): { inspection: Inspection; runTo(time: number): void } {
  const run = new Run(model.game, level);
  const secondsPerTick = model.game.secondsPerTick(level);
  const playfield = { model, run, secondsPerTick, surface: {} } as Playfield;
  const inspection = new Inspection(playfield, { view: (level as SceneLevel).view });
  const keeper = new HistoryKeeper(model, run, inspection.history);
  return {
    inspection,
    runTo(time) {
      while (run.tick < Math.round(time / secondsPerTick)) {
        run.advance({});
        keeper.record();
      }
    },
  };
}
