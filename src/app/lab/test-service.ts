import type { GameModel } from '../../core/model.ts';
import { findModel } from '../../games/models.ts';
import { Reporter, type SceneService } from './reporter.ts';

/** Answers as a worker does, on the test's own thread. */
export function sceneService(): SceneService {
  let scene: Reporter;
  return {
    async open(level, logsErrors) {
      scene = new Reporter(findModel(level.game) as GameModel, level, logsErrors);
      return scene.report();
    },
    revise: async (impulses, tick) => scene.revise(impulses, tick),
    play: async (ticks, sampling) => scene.play(ticks, sampling),
    moveTo: async (tick, sampling) => scene.moveTo(tick, sampling),
    fill: async (gap, sampling) => scene.fill(gap, sampling),
  };
}
