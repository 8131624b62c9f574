import type { Game, Status } from '../../core/game.ts';
import type { ChangeKit, SceneLevel } from '../../games/scene-contract.ts';
import type { ShownRun } from '../field/playfield.ts';
import type { Report } from './reporter.ts';

/** The page's copy of one tick of a run that a worker computes. */
export class MirroredRun implements ShownRun {
  readonly game: Game;
  level: SceneLevel;
  /** With any change that is due at this very moment, so that a dragged body is seen where it was put. */
  state: unknown;
  stateBeforeChanges: unknown;
  tick = 0;
  /** The latest tick that has been shown. */
  length = 0;
  private readonly kit: ChangeKit;

  constructor(game: Game, kit: ChangeKit, level: SceneLevel, first: Report) {
    this.game = game;
    this.kit = kit;
    this.level = level;
    this.show(first);
  }

  get status(): Status {
    return this.game.status(this.state);
  }

  show({ tick, state }: Pick<Report, 'tick' | 'state'>): void {
    this.stateBeforeChanges = state;
    this.state = this.kit.afterChangesNow(this.level, state);
    this.tick = tick;
    this.length = Math.max(this.length, tick);
  }

  /** Takes a scene that runs the same up to `tick`. */
  revise(level: SceneLevel, tick: number): void {
    this.level = level;
    this.show({ tick: this.tick, state: this.stateBeforeChanges });
    this.length = Math.min(this.length, tick);
  }
}
