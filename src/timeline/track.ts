import { lerp } from '../core/geometry.ts';
import type { GameModel, Pose } from '../core/model.ts';
import type { Recording } from '../core/recording.ts';
import { Run } from './run.ts';

const TICKS_PER_PIECE = 60;
const FIGURES = ['x', 'y', 'vx', 'vy'] as const;

/** Plays a recording, and gives the player's pose at each tick from 0, a second's worth at a time. */
export function* trackPieces(model: GameModel, recording: Recording): Generator<Float32Array> {
  const run = Run.from(model.game, recording);
  for (let figures: number[] = []; ; run.replayTick()) {
    const pose = model.poseOf?.(run.state);
    if (!pose) return;
    figures.push(...FIGURES.map((figure) => pose[figure]));
    const isLast = run.tick >= run.length || run.status.phase !== 'playing';
    if (isLast || figures.length === TICKS_PER_PIECE * FIGURES.length) {
      yield Float32Array.from(figures);
      figures = [];
    }
    if (isLast) return;
  }
}

/** The path that a run's player took, as far as it is known yet. */
export class Track {
  readonly pieces: Float32Array[] = [];

  /** `tick` may have a fraction. */
  at(tick: number): Pose | undefined {
    const [before, after] = [this.figuresAt(Math.floor(tick)), this.figuresAt(Math.ceil(tick))];
    if (!before || !after) return undefined;
    const [x, y, vx, vy] = FIGURES.map((_, i) => lerp(before[i], after[i], tick % 1));
    return { x, y, vx, vy };
  }

  private figuresAt(tick: number): Float32Array | undefined {
    const piece = this.pieces[Math.floor(tick / TICKS_PER_PIECE)];
    const start = (tick % TICKS_PER_PIECE) * FIGURES.length;
    return piece && start < piece.length ? piece.subarray(start) : undefined;
  }
}
