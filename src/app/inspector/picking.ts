import { distance, type Point } from '../../core/geometry.ts';
import type { Inspection } from './inspection.ts';

/** The id of the body drawn nearest to a point of the screen, if it is within `slopPx` of that body's edge. */
export function bodyAt(inspection: Inspection, screen: Point, slopPx: number): number | undefined {
  const { motion, surface } = inspection.playfield;
  const { camera } = surface.viewport;
  const { count, id, radius } = inspection.bodies;
  const at = camera.toWorld(screen);
  let found: number | undefined;
  let least = Infinity;
  for (let i = 0; i < count; i++) {
    const px = distance(at, { x: motion.x[i], y: motion.y[i] }) * camera.scale;
    // One of a crowd must not steal a press that was meant for the sun that it circles.
    const rank = i < inspection.notable ? px : px + slopPx;
    if (px <= radius[i] * camera.scale + slopPx && rank < least) [found, least] = [id[i], rank];
  }
  return found;
}
