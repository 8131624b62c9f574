import type { GameModel } from '../../core/model.ts';
import type { SceneKit, SceneLevel, SceneView } from '../../games/scene-contract.ts';
import type { GameView } from '../../games/view-contract.ts';
import { Playfield, type ShownRun } from '../field/playfield.ts';
import { Surface } from '../field/surface.ts';
import { type Hidden, NOTHING_HIDDEN } from '../inspector/hidden.ts';
import { Inspection } from '../inspector/inspection.ts';
import { Painter } from '../inspector/painter.ts';
import type { WorkerHandle } from '../worker/index.ts';
import { BURN_ACTIONS, Burns } from './burns.ts';
import type { Changes } from './changes.ts';
import { Dragging } from './dragging.ts';
import { type Freedom, Hands } from './hands.ts';
import { MirroredRun } from './mirrored-run.ts';
import { drawPastBurns } from './past-burns.ts';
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

/** A scene, how it is first shown, and what its user may do to it. */
export interface Setup {
  level: SceneLevel;
  view: SceneView;
  freedom: Freedom;
  changes: Changes;
  hidden?: Hidden;
}

/** One scene being run, changed, looked at and measured. */
export class Experiment {
  readonly playfield: Playfield<MirroredRun>;
  readonly inspection: Inspection;
  readonly painter: Painter;
  readonly playback: ScenePlayback;
  readonly race: Race;
  readonly hands: Hands;
  readonly burns: Burns;

  /** The worker lays the scene out and runs it. Undefined if the worker cannot start. */
  static async open(lab: Lab, setup: Setup, worker: WorkerHandle): Promise<Experiment | undefined> {
    const level = { ...setup.level, impulses: [...setup.freedom.fixed, ...setup.changes.list.peek()] };
    const first = await Promise.race([worker.service.open(level), worker.failed]);
    return (
      first &&
      new Experiment(lab, new MirroredRun(lab.model.game, lab.kit.changes, level, first), setup, worker)
    );
  }

  private constructor({ model, gameView, kit }: Lab, run: MirroredRun, setup: Setup, worker: WorkerHandle) {
    const { view, freedom, changes } = setup;
    this.playfield = new Playfield(new Surface(model.game.id, BURN_ACTIONS), model, gameView, run);
    this.inspection = inspectScene(this.playfield, kit, view);
    this.inspection.hidden = setup.hidden ?? NOTHING_HIDDEN;
    this.playback = new ScenePlayback(this.playfield, this.inspection, worker.service);
    this.playback.lastTick = freedom.lastTick;
    this.painter = new Painter(this.inspection);
    this.hands = new Hands(
      this.inspection,
      this.playback,
      kit.changes,
      changes,
      freedom,
      setup.level.impulses,
    );
    this.burns = new Burns(this.hands, run);
    this.race = new Race(this.inspection, kit, this.hands.settled);
    this.painter.extras.add((picture) => this.race.draw(picture));
    const { surface, motion } = this.playfield;
    this.painter.extras.add(() => kit.drawPointers(surface.viewport, this.level, (id) => motion.at(id)));
    this.painter.underlays.add(() => kit.drawGoalRings(surface.viewport, this.level, (id) => motion.at(id)));
    this.takeHands();
  }

  /** With every change so far. */
  get level(): SceneLevel {
    return this.playfield.run.level;
  }

  /** The scene with the present camera, frame and overlays as its own. */
  asShown(): SceneLevel {
    return { ...this.level, view: this.inspection.currentView() };
  }

  frame(seconds: number): void {
    this.burns.frame(seconds);
    this.playback.frame(seconds);
  }

  dispose(): void {
    this.hands.dispose();
    this.race.dispose();
    this.painter.dispose();
    this.playfield.dispose();
    this.playfield.surface.dispose();
  }

  /** While the planner is open the field is its own, so that a handle is never mistaken for a body. */
  private takeHands(): void {
    const { hands, burns, painter } = this;
    const dragging = new Dragging(hands, painter);
    const { style } = this.playfield.surface.viewport.canvas;
    this.inspection.pointerHooks = {
      grab: (press) => (burns.isOpen.peek() ? burns : dragging).grab(press),
      hover(press) {
        style.cursor = press && !burns.isOpen.peek() && dragging.canGrab(press) ? 'grab' : '';
      },
    };
    painter.underlays.add(() => burns.drawPath());
    painter.extras.add((picture) => {
      burns.drawMarks();
      picture.inspection.playfield.surface.viewport.inScreen();
      drawPastBurns(picture, hands);
      if (!burns.isOpen.peek()) dragging.drawKnob(picture);
    });
  }
}
