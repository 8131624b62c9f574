import { dequal } from 'dequal';
import { reducedMotion } from '../../platform/settings.ts';
import { createPen } from '../../render/sprite.ts';
import type { Overlay, Playfield } from '../field/playfield.ts';
import type { Board } from './board.ts';
import { drawMarks } from './marks.ts';

const AWAKE_SECONDS = 0.3;
/** The least time between paints at rest: enough for idle animation or, without it, for late feedback. */
const RESTING_SECONDS = { animated: 0.03, still: 0.25 };
/** A level with more bodies gives up its idle animation, and is painted only when it or the camera moves. */
const CROWD = 300;

/** Paints a board: every frame while the user is busy, and fewer at rest, since an editor stays open for hours. */
export class Painter implements Overlay {
  private playfield?: Playfield;
  private isCrowded = false;
  private readonly board: Board;
  private restedSeconds = 0;
  private owedSeconds = 0;
  private painted?: { playfield: Playfield; shot: number[] };
  /** A crowded level's last picture, without the marks. */
  private readonly copy = createPen(0, 0);

  constructor(board: Board) {
    this.board = board;
  }

  /** Paints this still from now on, with the marks above any overlay that it has already. */
  show(playfield: Playfield): void {
    const { game, state } = playfield.run;
    this.playfield = playfield;
    this.isCrowded = game.bodies(state).count > CROWD;
    playfield.overlays.add(this);
  }

  stir(): void {
    this.restedSeconds = 0;
  }

  frame(seconds: number): void {
    const { board, playfield, painted } = this;
    const { viewport } = board.surface;
    if (!playfield) return;
    this.restedSeconds += seconds;
    this.owedSeconds += seconds;
    const restSeconds = RESTING_SECONDS[reducedMotion.value || this.isCrowded ? 'still' : 'animated'];
    if (
      this.restedSeconds > AWAKE_SECONDS &&
      painted?.playfield === playfield &&
      this.owedSeconds < restSeconds
    )
      return;
    if (
      this.isCrowded &&
      !board.mustFit &&
      painted?.playfield === playfield &&
      dequal(painted.shot, this.shot())
    ) {
      viewport.pen.resetTransform();
      viewport.pen.drawImage(this.copy.canvas, 0, 0);
      drawMarks(board);
    } else {
      const startMs = performance.now();
      playfield.paint('edit', this.owedSeconds);
      if (this.isCrowded && painted?.playfield !== playfield)
        board.redrawing.charge(performance.now() - startMs);
      this.painted = { playfield, shot: this.shot() };
    }
    this.owedSeconds = 0;
  }

  steerCamera(): boolean {
    this.board.steerCamera();
    return true;
  }

  draw(): void {
    const { canvas } = this.board.surface.viewport;
    if (this.isCrowded) {
      const { width, height } = canvas;
      if (this.copy.canvas.width !== width || this.copy.canvas.height !== height)
        Object.assign(this.copy.canvas, { width, height });
      this.copy.drawImage(canvas, 0, 0);
    }
    drawMarks(this.board);
  }

  /** All that the picture depends on besides the level. */
  private shot(): number[] {
    const { camera, canvas } = this.board.surface.viewport;
    return [camera.x, camera.y, camera.scale, canvas.clientWidth, canvas.clientHeight];
  }
}
