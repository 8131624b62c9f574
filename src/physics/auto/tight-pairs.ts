import { length, TAU } from '../../core/geometry.ts';
import { spend } from '../../core/work.ts';
import { WALLS, wallGap } from '../collisions/gaps.ts';
import { roughCubeRoot } from '../cube-root.ts';
import { attraction } from '../force-law.ts';
import type { Group } from '../group.ts';
import type { Rules } from '../world.ts';
import { type Care, FEW_SOURCES } from './care.ts';
import { orbitOfPair } from './pair-as-one.ts';
import type { Survey } from './survey.ts';

// A cluster sooner or later makes pairs that circle thousands of times in a tick. While nothing is near
// enough to disturb one, it moves as one body. It is followed turn by turn only while something is.

/** A pair is left alone for at least this many turns, and a disturbed one is looked at again after them. */
const TURNS = { few: 2, many: 20 };
/** An orbit thinner than this may be a head-on fall. */
const THINNEST = 1e-12;

export interface TightPair {
  a: number;
  b: number;
  /** For how long nothing can disturb it, or, if `isDisturbed`, when to look again. */
  time: number;
  isDisturbed: boolean;
}

function timeUndisturbed(
  group: Group,
  rules: Rules,
  a: number,
  b: number,
  size: number,
  mu: number,
  disturbance: number,
): number {
  const { count, sources, x, y, vx, vy, radius, held, gone } = group;
  const toB = attraction(group, rules, a, b) / mu;
  const centreVx = vx[a] + toB * (vx[b] - vx[a]);
  const centreVy = vy[a] + toB * (vy[b] - vy[a]);
  const allowed = (disturbance * mu) / (size * size);
  // However light another body is, it must stay far enough to feel the pair as one.
  const nearest = size / roughCubeRoot(disturbance);
  const fall = length(rules.uniformGravityX, rules.uniformGravityY);
  if (held[a] !== held[b] && fall > allowed) return 0;
  let time = Infinity;
  let depth = 0;
  spend(10 * count);
  for (let other = 0; other < (b < sources ? count : sources); other++) {
    if (other === a || other === b || gone[other]) continue;
    const distance = length(x[other] - x[a], y[other] - y[a]);
    const onA = attraction(group, rules, a, other);
    const onB = attraction(group, rules, b, other);
    const strength = Math.abs(onA) + Math.abs(onB);
    // The other is given half its distance to come nearer in, so the tests allow for that.
    const near = distance / 2 - radius[other];
    if (near < nearest || (Math.abs(onA - onB) + (strength * size) / near) / (near * near) > allowed)
      return 0;
    const falling = Math.sqrt(
      (strength +
        Math.abs(attraction(group, rules, other, a)) +
        Math.abs(attraction(group, rules, other, b))) /
        near,
    );
    time = Math.min(
      time,
      near / (length(vx[other] - centreVx, vy[other] - centreVy) + falling + Math.sqrt(fall * near)),
    );
    depth += strength / near;
  }
  const { walls } = rules;
  for (const wall of walls ? WALLS : []) {
    const gap = walls ? Math.max(0, wallGap(group, walls, wall, a, 0, 0) - size - radius[b]) : 0;
    time = Math.min(time, gap / (length(centreVx, centreVy) + Math.sqrt(depth + fall * gap)) || 0);
  }
  return time;
}

/** A tight pair that is undisturbed if there is one, else the tightest. The group was just surveyed. */
export function findTightPair(
  group: Group,
  rules: Rules,
  { haste, partner }: Survey,
  left: number,
  { disturbance, costlyTurns }: Care,
): TightPair | undefined {
  const { count, sources, radius } = group;
  const turns = sources > FEW_SOURCES ? TURNS.many : TURNS.few;
  const longestTurn = Math.min((left * sources) / costlyTurns, left / turns);
  let found: TightPair | undefined;
  for (let body = 0; body < count; body++) {
    // Even at the far end of a thin orbit, a pair's haste is above 1 / its period squared.
    if (haste[body] * longestTurn * longestTurn < 1) continue;
    const [a, b] = [Math.min(body, partner[body]), Math.max(body, partner[body])];
    const [dx, dy, dvx, dvy, mu] = orbitOfPair(group, rules, a, b);
    const binding = (2 * mu) / length(dx, dy) - dvx * dvx - dvy * dvy;
    const period = (TAU * mu) / (binding * Math.sqrt(binding));
    const size = (2 * mu) / binding;
    const spin = dx * dvy - dy * dvx;
    if (
      !(
        period > 0 &&
        period < longestTurn &&
        (spin * spin) / (2 * mu) > radius[a] + radius[b] + THINNEST * size
      )
    )
      continue;
    const time = Math.min(left, timeUndisturbed(group, rules, a, b, size, mu, disturbance));
    if (time >= turns * period) return { a, b, time, isDisturbed: false };
    if (!found || turns * period < found.time) found = { a, b, time: turns * period, isDisturbed: true };
  }
  return found;
}
