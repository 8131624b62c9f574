import { proxy } from 'comlink';
import type { GameModel } from '../../core/model.ts';
import type { Recording } from '../../core/recording.ts';
import { Motion } from '../../render/motion.ts';
import { Run } from '../../timeline/run.ts';
import { Track } from '../../timeline/track.ts';
import { startWorker } from '../worker/index.ts';
import type { Overlay, Playfield } from './playfield.ts';

/** A second run of this size would halve the frame rate. */
const MOST_BODIES = 1000;
const GHOST_ALPHA = 0.5;

export function drawFaintly({ surface }: Playfield, draw: () => void, alpha = GHOST_ALPHA): void {
  const pen = surface.viewport.inWorld();
  pen.globalAlpha = alpha;
  draw();
  pen.globalAlpha = 1;
}

/** Plays the whole of the other run, in step with the field's own. */
function replayingOverlay(playfield: Playfield, recording: Recording): Overlay {
  const { game } = playfield.run;
  const ghost = Run.from(game, recording);
  const motion = new Motion();
  const isOver = (): boolean =>
    game.bodies(ghost.state).count > MOST_BODIES || playfield.run.tick > ghost.length;
  return {
    afterTick() {
      if (isOver()) return;
      motion.remember(game.bodies(ghost.state));
      ghost.seek(playfield.run.tick);
    },
    afterSeek() {
      motion.forget();
      if (playfield.run.tick < ghost.tick) ghost.seek(playfield.run.tick);
    },
    draw(frame) {
      if (isOver() || ghost.tick !== playfield.run.tick || ghost.status.stage !== playfield.run.status.stage)
        return;
      motion.blend(game.bodies(ghost.state), frame.motion.fraction, playfield.secondsPerTick);
      drawFaintly(playfield, () =>
        playfield.view.drawGhost?.({ ...frame, state: ghost.state, motion }, frame),
      );
    },
  };
}

function trackOverlay(playfield: Playfield, track: Track): Overlay {
  return {
    draw(frame) {
      const pose = track.at(Math.max(0, playfield.run.tick - 1 + frame.motion.fraction));
      if (pose) drawFaintly(playfield, () => playfield.view.drawGhostAt?.(pose, frame));
    },
  };
}

/** Someone else's run of the same level and seed. It outlasts retries. */
export class Ghost {
  readonly recording: Recording;
  private readonly track?: Track;
  private readonly stopWorker?: () => void;

  /** Where the player's pose is enough, a worker runs on ahead and sends back only that. */
  constructor(model: GameModel, recording: Recording) {
    this.recording = recording;
    if (!model.poseOf) return;
    const track = new Track();
    const { service, stop } = startWorker();
    void service.track(
      recording,
      proxy((piece) => (piece ? track.pieces.push(piece) : stop())),
    );
    this.track = track;
    this.stopWorker = stop;
  }

  overlayOn(playfield: Playfield): Overlay {
    return this.track ? trackOverlay(playfield, this.track) : replayingOverlay(playfield, this.recording);
  }

  dispose(): void {
    this.stopWorker?.();
  }
}
