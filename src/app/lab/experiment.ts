import type { GameModel } from '../../core/model.ts';
import type { SceneKit, SceneLevel, SceneView } from '../../games/scene-contract.ts';
import type { GameView } from '../../games/view-contract.ts';
import { Playfield, type ShownRun } from '../field/playfield.ts';
import { Surface } from '../field/surface.ts';
import { Inspection } from '../inspector/inspection.ts';
import { Painter } from '../inspector/painter.ts';
import type { WorkerHandle } from '../worker/index.ts';
import { MirroredRun } from './mirrored-run.ts';
import { Race } from './race.ts';
import { ScenePlayback } from './scene-playback.ts';

/** The Lab's entries in the registries. */
export interface Lab {
  model: GameModel;
  gameView: GameView;
  kit: SceneKit;
  accent: string;
}

export function inspectScene(playfield: Playfield<ShownRun>, kit: SceneKit, view?: SceneView): Inspection {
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
  readonly playfield: Playfield<MirroredRun>;
  readonly inspection: Inspection;
  readonly painter: Painter;
  readonly playback: ScenePlayback;
  readonly race: Race;

  /** The worker lays the scene out and runs it. Undefined if the worker cannot start. */
  static async open(
    lab: Lab,
    level: SceneLevel,
    view: SceneView,
    worker: WorkerHandle,
  ): Promise<Experiment | undefined> {
    const first = await Promise.race([worker.service.open(level), worker.failed]);
    return first && new Experiment(lab, new MirroredRun(lab.model.game, level, first), view, worker);
  }

  private constructor(
    { model, gameView, kit }: Lab,
    run: MirroredRun,
    view: SceneView,
    worker: WorkerHandle,
  ) {
    this.level = run.level as SceneLevel;
    this.playfield = new Playfield(new Surface(model.game.id, gameView.actions), model, gameView, run);
    this.inspection = inspectScene(this.playfield, kit, view);
    this.playback = new ScenePlayback(this.playfield, this.inspection, worker.service);
    this.painter = new Painter(this.inspection);
    this.race = new Race(this.inspection, kit);
    this.painter.extras.add((picture) => this.race.draw(picture));
    const { surface, motion } = this.playfield;
    this.painter.extras.add(() => kit.drawPointers(surface.viewport, this.level, (id) => motion.at(id)));
  }

  /** The scene with the present camera, frame and overlays as its own. */
  asShown(): SceneLevel {
    return { ...this.level, view: this.inspection.currentView() };
  }

  dispose(): void {
    this.race.dispose();
    this.painter.dispose();
    this.playfield.dispose();
    this.playfield.surface.dispose();
  }
}
