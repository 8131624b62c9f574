import { signal } from '@preact/signals';
import type { InputBase } from '../../core/game.ts';
import type { GameModel } from '../../core/model.ts';
import type { Frame, GameView, LevelView } from '../../games/view-contract.ts';
import { Motion } from '../../render/motion.ts';
import type { Run } from '../../timeline/run.ts';
import type { Surface } from './surface.ts';

/** Something laid over a field: notes, a ghost, the inspector, the editor's handles. */
export interface Overlay {
  afterTick?(): void;
  /** Time has jumped. */
  afterSeek?(): void;
  /** Runs before painting. Return true to take the camera from the game. */
  steerCamera?(frame: Frame<unknown>): boolean;
  draw?(frame: Frame<unknown>): void;
}

/** Without events, readings in HTML are refreshed this often. */
const TICKS_PER_REFRESH = 5;

/** What painting needs of a run. A copy of one that a worker computes has this much. */
export type ShownRun = Readonly<
  Pick<Run, 'game' | 'level' | 'state' | 'status' | 'tick' | 'length'> & Partial<Pick<Run, 'provenance'>>
>;

/** One run on one surface: it moves the run through time and paints it. */
export class Playfield<Shown extends ShownRun = Run> {
  readonly surface: Surface;
  readonly model: GameModel;
  readonly run: Shown;
  readonly view: LevelView;
  readonly secondsPerTick: number;
  readonly motion = new Motion();
  readonly overlays = new Set<Overlay>();
  /** Read this in a component to be rendered again as the run moves on. */
  readonly revision = signal(0);
  private readonly events: unknown[] = [];
  private changed = false;
  private eventful = false;
  private paintedSeconds = 0;

  constructor(surface: Surface, model: GameModel, gameView: GameView, run: Shown) {
    this.surface = surface;
    this.model = model;
    this.run = run;
    this.secondsPerTick = run.game.secondsPerTick(run.level);
    this.view = gameView.open(run.level, surface, run.provenance?.look);
    surface.viewport.effects.clear();
    this.view.reset(run.state);
  }

  /** Plays one new tick with this input or, without one, the next recorded tick. */
  step(this: Playfield, input?: Partial<InputBase>): void {
    const { run, events } = this;
    this.motion.remember(run.game.bodies(run.state));
    events.length = 0;
    if (input) run.advance(input, events);
    else run.replayTick(events);
    this.react(events);
  }

  /** The run has moved forward, and these things happened on the way. */
  react(events: readonly unknown[]): void {
    const { run } = this;
    this.view.react(run.state, events);
    for (const overlay of this.overlays) overlay.afterTick?.();
    this.eventful ||= events.length > 0;
    this.changed ||= run.tick % TICKS_PER_REFRESH === 0 && !this.eventful;
  }

  seek(this: Playfield, tick: number): void {
    this.run.seek(tick);
    this.motion.forget();
    this.surface.viewport.effects.clear();
    this.view.reset(this.run.state);
    for (const overlay of this.overlays) overlay.afterSeek?.();
    this.refresh();
  }

  /** Brings the readings in HTML up to date on the next frame. */
  refresh(): void {
    this.changed = true;
  }

  /** `fraction` is how far the clock is from the tick before to the present one. */
  paint(mode: Frame<unknown>['mode'], realSeconds: number, fraction = 1): void {
    const { run, view, motion, secondsPerTick } = this;
    const { viewport } = this.surface;
    viewport.beginFrame(realSeconds);
    motion.blend(run.game.bodies(run.state), fraction, secondsPerTick);
    const gameSeconds = Math.max(0, run.tick - 1 + fraction) * secondsPerTick;
    const frame = { state: run.state, motion, gameSeconds, mode };
    // The last explosion plays out although the game's clock has stopped.
    const elapsed =
      run.status.phase === 'playing' ? Math.max(0, gameSeconds - this.paintedSeconds) : realSeconds;
    viewport.effects.advance(elapsed, realSeconds);
    this.paintedSeconds = gameSeconds;
    let steered = false;
    for (const overlay of this.overlays) steered = overlay.steerCamera?.(frame) || steered;
    if (!steered) view.aimCamera(frame);
    view.draw(frame);
    viewport.effects.draw(viewport);
    for (const overlay of this.overlays) overlay.draw?.(frame);
    if (this.changed) this.revision.value++;
    // Sound and effects make a frame with events the longest, so its readings wait for the next.
    this.changed = this.eventful;
    this.eventful = false;
  }

  dispose(): void {
    this.view.dispose?.();
  }
}
