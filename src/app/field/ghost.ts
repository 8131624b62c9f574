import type { Recording } from '../../core/recording.ts';
import { Motion } from '../../render/motion.ts';
import { Run } from '../../timeline/run.ts';
import type { Field, Overlay } from './field.ts';

/** A second run of this size would halve the frame rate. */
const MOST_BODIES = 1000;
const GHOST_ALPHA = 0.5;

/** Someone else's run of the same level and seed, kept in step with the field's own. */
export function ghostOverlay(field: Field, recording: Recording): Overlay {
  const { game } = field.run;
  const ghost = Run.from(game, recording);
  const motion = new Motion();
  const isOver = (): boolean => game.bodies(ghost.state).count > MOST_BODIES || field.run.tick > ghost.length;
  return {
    afterTick() {
      if (isOver()) return;
      motion.remember(game.bodies(ghost.state));
      ghost.seek(field.run.tick);
    },
    afterSeek() {
      motion.forget();
      if (field.run.tick < ghost.tick) ghost.seek(field.run.tick);
    },
    draw(frame) {
      if (isOver() || ghost.tick !== field.run.tick || ghost.status.stage !== field.run.status.stage) return;
      motion.blend(game.bodies(ghost.state), frame.motion.fraction, field.secondsPerTick);
      const pen = field.surface.stage.inWorld();
      pen.globalAlpha = GHOST_ALPHA;
      field.view.drawGhost?.({ ...frame, state: ghost.state, motion }, frame);
      pen.globalAlpha = 1;
    },
  };
}
