import type { GameModel } from '../../core/model.ts';
import {
  MOST_BODIES_ON_PAGE,
  type SceneKit,
  type SceneLevel,
  type SceneView,
} from '../../games/scene-contract.ts';
import type { GameView } from '../../games/view-contract.ts';
import { Run } from '../../timeline/run.ts';
import { Playfield } from '../field/playfield.ts';
import { Surface } from '../field/surface.ts';
import { Inspection } from '../inspector/inspection.ts';
import { Painter } from '../inspector/painter.ts';
import { type RunnerHandle, startRunner } from '../inspector/runner.ts';
import { Race } from './race.ts';
import { ScenePlayback } from './scene-playback.ts';
import { MirroredRun, WorkerPlayback } from './worker-playback.ts';

/** The Lab's entries in the registries. */
export interface Lab {
  model: GameModel;
  gameView: GameView;
  kit: SceneKit;
  accent: string;
}

export function inspectScene(playfield: Playfield, kit: SceneKit, view?: SceneView): Inspection {
  const level = playfield.run.level as SceneLevel;
  return new Inspection(playfield, {
    units: kit.unitsOf(level),
    view: view ?? level.view,
    notable: level.bodies.length,
  });
}

/** One scene being run, looked at and measured. */
export class Experiment {
  readonly level: SceneLevel;
  readonly playfield: Playfield;
  readonly inspection: Inspection;
  readonly painter: Painter;
  readonly playback: ScenePlayback;
  readonly race: Race;
  private readonly worker?: RunnerHandle;

  /** A larger scene is laid out and run by a worker, so it takes a moment to open. */
  static async open(lab: Lab, level: SceneLevel, view: SceneView): Promise<Experiment> {
    const { game } = lab.model;
    if (lab.kit.bodyCount(level) <= MOST_BODIES_ON_PAGE)
      return new Experiment(lab, new Run(game, level), view);
    const worker = startRunner();
    return new Experiment(lab, new MirroredRun(game, level, await worker.runner.open(level)), view, worker);
  }

  private constructor({ model, gameView, kit }: Lab, run: Run, view: SceneView, worker?: RunnerHandle) {
    this.level = run.level as SceneLevel;
    this.worker = worker;
    this.playfield = new Playfield(new Surface(model.game.id, gameView.actions), model, gameView, run);
    this.inspection = inspectScene(this.playfield, kit, view);
    this.playback =
      worker && run instanceof MirroredRun
        ? new WorkerPlayback(this.inspection, run, worker.runner)
        : new ScenePlayback(this.playfield);
    this.playback.ticksPerSecond = this.inspection.ticksPerSecond;
    this.painter = new Painter(this.inspection);
    this.race = new Race(this.inspection, kit);
    this.painter.extras.add((picture) => this.race.draw(picture));
  }

  /** The scene with the present camera, frame and overlays as its own. */
  asShown(): SceneLevel {
    return { ...this.level, view: this.inspection.currentView() };
  }

  dispose(): void {
    this.worker?.stop();
    this.painter.dispose();
    this.playfield.dispose();
    this.playfield.surface.dispose();
  }
}
