import type { Game, Status } from '../../core/game.ts';
import type { LevelBase } from '../../core/level.ts';
import type { ShownRun } from '../field/playfield.ts';
import type { Report } from './reporter.ts';

/** The page's copy of one tick of a run that a worker computes. */
export class MirroredRun implements ShownRun {
  readonly game: Game;
  readonly level: LevelBase;
  state: unknown;
  tick = 0;
  /** The latest tick that has been shown. */
  length = 0;

  constructor(game: Game, level: LevelBase, first: Report) {
    this.game = game;
    this.level = level;
    this.show(first);
  }

  get status(): Status {
    return this.game.status(this.state);
  }

  show({ tick, state }: Report): void {
    this.state = state;
    this.tick = tick;
    this.length = Math.max(this.length, tick);
  }
}
