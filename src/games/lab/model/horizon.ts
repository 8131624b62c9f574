import { length } from '../../../core/geometry.ts';
import type { Bodies } from '../../../physics/bodies.ts';
import { totalAccelerations } from '../../../physics/integrators/integrator.ts';
import type { Scene } from './scene.ts';

/** A substep aims this part of a body's size past the contact, so that it surely ends in contact. */
const OVERSHOOT = 1e-10;
const ROUNDING = 1e-15;
/** Forces change during a substep, so allow for this many times the present closing acceleration. */
const ACCELERATION_MARGIN = 2;
/** Hops lower than this part of a body's size count as resting; timing each of them would never end. */
const RESTING_HEIGHT = 1e-4;
/** A point has no size of its own, so against a wall it takes this part of the box's. */
const POINT_SIZE = 0.01;

/**
 * The least time in which a gap could close. It shrinks quadratically as a hit nears.
 * `pressing` is the acceleration that could hold the two together, and `far` their distance from the origin.
 */
function timeToClose(
  gap: number,
  opening: number,
  closingAcceleration: number,
  pressing: number,
  size: number,
  far: number,
): number {
  const room = Math.max(0, gap) + OVERSHOOT * size + ROUNDING * far;
  const hop = RESTING_HEIGHT * size;
  if (opening * opening + 2 * pressing * room < 2 * pressing * hop) return Math.sqrt((2 * hop) / pressing);
  const acceleration = ACCELERATION_MARGIN * closingAcceleration;
  const impact = Math.sqrt(opening * opening + 2 * acceleration * room);
  return opening > 0 ? (impact + opening) / acceleration : (2 * room) / (impact - opening);
}

/** How long the bodies can move before any could touch another or a wall. Substeps end there. */
export function contactHorizon(scene: Scene, bodies: Bodies): number {
  const { count, x, y, vx, vy, radius, held } = bodies;
  const { x: ax, y: ay } = totalAccelerations(bodies, scene);
  const { walls } = scene;
  let horizon = Infinity;
  for (let a = 0; a < count; a++) {
    const far = Math.abs(x[a]) + Math.abs(y[a]);
    const pull = length(ax[a], ay[a]);
    if (walls && !held[a]) {
      const size = radius[a] || POINT_SIZE * Math.min(walls.right - walls.left, walls.bottom - walls.top);
      horizon = Math.min(
        horizon,
        timeToClose(x[a] - radius[a] - walls.left, vx[a], pull, pull, size, far),
        timeToClose(walls.right - radius[a] - x[a], -vx[a], pull, pull, size, far),
        timeToClose(y[a] - radius[a] - walls.top, vy[a], pull, pull, size, far),
        timeToClose(walls.bottom - radius[a] - y[a], -vy[a], pull, pull, size, far),
      );
    }
    if (scene.contact === 'pass') continue;
    for (let b = a + 1; b < count; b++) {
      const contact = radius[a] + radius[b];
      if (contact === 0 || (held[a] && held[b])) continue;
      const dx = x[b] - x[a];
      const dy = y[b] - y[a];
      const distance = length(dx, dy);
      const opening = distance && (dx * (vx[b] - vx[a]) + dy * (vy[b] - vy[a])) / distance;
      const closing = length(ax[b] - ax[a], ay[b] - ay[a]);
      const pressing = pull + length(ax[b], ay[b]);
      horizon = Math.min(horizon, timeToClose(distance - contact, opening, closing, pressing, contact, far));
    }
  }
  return horizon;
}
