import { clamp, lerp, type Point } from '../../core/geometry.ts';
import { line, ring, shape } from '../../render/paint.ts';
import type { Overlay } from '../field/playfield.ts';
import type { Surface } from '../field/surface.ts';

const LOOP_SECONDS = 2.4;
/** The shares of a loop at which the movement begins and ends. The click or the lift follows. */
const MOVE = { from: 0.12, to: 0.6 };
/** Each has its tip at the origin. */
const POINTERS = {
  keyboard: 'M0 0v34l9-8 6 14 7-3-6-14h12z',
  touch: 'M-5 3a5 5 0 0 1 10 0v14q8-3 9 3q8-2 9 4q8-1 8 6v8q0 14-14 14H8q-6 0-10-6l-13-17q3-7 10 2z',
};

/** Acts out a movement of the mouse or a finger, again and again. */
export function gestureOverlay(
  { viewport, controls }: Surface,
  device: keyof typeof POINTERS,
  gesture: () => { from: Point; to: Point },
): Overlay {
  const startSeconds = viewport.seconds;
  return {
    draw() {
      if (controls.pointer.down) return;
      const { from, to } = gesture();
      const share = viewport.reducedMotion
        ? MOVE.to + 0.1
        : ((viewport.seconds - startSeconds) / LOOP_SECONDS) % 1;
      const moved = clamp((share - MOVE.from) / (MOVE.to - MOVE.from), 0, 1);
      const eased = moved * moved * (3 - 2 * moved);
      const ripple = clamp((share - MOVE.to) / (1 - MOVE.to), 0, 1);
      const tip = { x: lerp(from.x, to.x, eased), y: lerp(from.y, to.y, eased) };
      const pen = viewport.around(viewport.camera.toScreen(tip));
      pen.globalAlpha = clamp(Math.min(share, 1 - share) / MOVE.from, 0, 1);
      if (ripple > 0) ring(pen, 0, 0, 10 + 34 * ripple, '#ffffff', 4 * (1 - ripple));
      line(pen, POINTERS[device], '#070b1e', 5);
      shape(pen, POINTERS[device], '#ffffff');
      pen.globalAlpha = 1;
    },
  };
}
