import type { Recording } from '../../core/recording.ts';
import { Motion } from '../../render/motion.ts';
import { Run } from '../../timeline/run.ts';
import type { Overlay, Playfield } from './playfield.ts';

/** A second run of this size would halve the frame rate. */
const MOST_BODIES = 1000;
const GHOST_ALPHA = 0.5;

/** Someone else's run of the same level and seed, kept in step with the field's own. */
export function ghostOverlay(playfield: Playfield, recording: Recording): Overlay {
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
      const pen = playfield.surface.viewport.inWorld();
      pen.globalAlpha = GHOST_ALPHA;
      playfield.view.drawGhost?.({ ...frame, state: ghost.state, motion }, frame);
      pen.globalAlpha = 1;
    },
  };
}
