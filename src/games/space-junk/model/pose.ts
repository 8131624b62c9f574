import type { Pose } from '../../../core/model.ts';
import { SHIP, type State } from './state.ts';

/** Each run has its own sun, so a ghost is placed by where it stands from its own. */
export function poseOf({ bodies, reference }: State): Pose {
  const [x, y, vx, vy] = (['x', 'y', 'vx', 'vy'] as const).map(
    (part) => bodies[part][SHIP] - reference[part],
  );
  return { x, y, vx, vy };
}
