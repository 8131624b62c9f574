import { length } from '../../core/geometry.ts';
import { followFlights } from '../collisions/flight.ts';
import { merge } from '../collisions/merge.ts';
import { roughCubeRoot } from '../cube-root.ts';
import { attraction } from '../force-law.ts';
import { firstIndices, type Group } from '../group.ts';
import { mostPairs, NearPairs } from '../near-pairs.ts';
import { withRoom } from '../scratch.ts';
import { canCollide, type World } from '../world.ts';
import type { Integrator } from './integrator.ts';

/** Sideways motion below this part of the approach counts as none. */
const HEAD_ON_SLOPE = 1e-9;
/** The pull grows during a step, so two points may meet this much sooner than its present value says. */
const MEETING_MARGIN = 1.5;
/** Up to this many bodies, every pair of points is tried; above, those that fall together within the step. */
const FEW_BODIES = 64;
const EVERYWHERE = 1e31;

const pairs = new NearPairs();
let reach = new Float64Array();

/** The force between two points has no limit as they meet. A fixed step would jump past and fling them apart. */
function mergeHeadOn(group: Group, world: World, time: number): void {
  const { count, x, y, vx, vy, mass, radius, gone } = group;
  const { rules } = world;
  reach = withRoom(reach, count);
  for (let i = 0; i < count; i++) {
    const falls = radius[i] === 0 && mass[i] > 0;
    reach[i] =
      count <= FEW_BODIES ? EVERYWHERE : falls ? 2 * roughCubeRoot(rules.gravity * mass[i] * time * time) : 0;
  }
  pairs.find(group, reach, MEETING_MARGIN * time, mostPairs(group));
  for (let pair = 0; pair < pairs.count; pair++) {
    const a = pairs.a[pair];
    const b = pairs.b[pair];
    const pull = attraction(group, rules, a, b) + attraction(group, rules, b, a);
    if (radius[a] + radius[b] > 0 || pull <= 0 || gone[a] || gone[b]) continue;
    const dx = x[b] - x[a];
    const dy = y[b] - y[a];
    const distance = length(dx, dy);
    const dvx = vx[b] - vx[a];
    const dvy = vy[b] - vy[a];
    const approach = (pull * time) / (distance * distance) - (dx * dvx + dy * dvy) / distance;
    const sideways = Math.abs(dx * dvy - dy * dvx) / distance;
    if (
      distance === 0 ||
      (approach * time * MEETING_MARGIN >= distance && sideways <= HEAD_ON_SLOPE * approach)
    )
      merge(group, world, a, b);
  }
}

/**
 * One step of a textbook method. A body that touches something within it is flown again, under the
 * step's mean acceleration, through each contact in turn.
 */
export function takeFixedStep(integrator: Integrator, group: Group, world: World, time: number): void {
  const { count, vx, vy, part } = group;
  mergeHeadOn(group, world, time);
  const collides = canCollide(world.rules);
  if (collides) part.gather(group, firstIndices(count), 0, count);
  integrator(group, world.rules, time);
  if (!collides) return;
  for (let body = 0; body < count; body++) {
    part.ax[body] = (vx[body] - part.vx[body]) / time;
    part.ay[body] = (vy[body] - part.vy[body]) / time;
  }
  followFlights(part, world, time);
  for (let body = 0; body < count; body++) if (part.jolt[body] > 0) part.scatter(group, body, body + 1);
}
