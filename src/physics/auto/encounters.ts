import { roughCubeRoot } from '../cube-root.ts';
import { attraction } from '../force-law.ts';
import type { Group } from '../group.ts';
import type { NearPairs } from '../near-pairs.ts';
import { withRoom } from '../scratch.ts';
import type { Rules } from '../world.ts';
import { heaviesOf, isHeavy, type Pace } from './swarm-pace.ts';

// Which pairs of a swarm one kick in the middle of a step cannot stand for.

/** A pair is quick if the step is more than this part of its falling time: by how many of the two are heavy. */
const FALL_SHARE = [0.1, 0.05, 0.01];
/** Bodies so large that the step is within this part of their falling time even in contact are never quick to fall. */
const SOFT_SHARE = 0.25;
/** A pair is also quick if, in a step, it moves by more than this part of its closest distance. */
const PASS_SHARE = 0.2;

let reach = new Float64Array();

/** `fall` is the pair's strength times the step squared. */
function fallsQuickly(fall: number, distanceSquared: number, share: number): boolean {
  return fall * fall > share * share * share * share * distanceSquared * distanceSquared * distanceSquared;
}

/** Lists every pair that could be quick in a step of `span`. Returns false if there are more than `most`. */
export function findEncounters(
  group: Group,
  rules: Rules,
  pace: Pace,
  span: number,
  most: number,
  pairs: NearPairs,
): boolean {
  const { count, sources, vx, vy, mass, charge, radius } = group;
  reach = withRoom(reach, count).fill(0, 0, count);
  let smallest = Infinity;
  let response = 0;
  let speed = 0;
  for (let i = 0; i < count; i++) {
    if (!group.gone[i]) smallest = Math.min(smallest, radius[i]);
    if (charge[i] !== 0 && !group.held[i])
      response = Math.max(response, Math.abs((rules.coulomb * charge[i]) / mass[i]));
    speed += vx[i] * vx[i] + vy[i] * vy[i];
  }
  const sweep = (2 * Math.sqrt(speed / count) * span) / PASS_SHARE;
  for (let i = 0; i < sources; i++) {
    // A pair's strength and its reach are each the sum of two, so a light body reaches half as far as two of its kind.
    const twins = 2 - +isHeavy(group, pace, i);
    const strength = twins * (Math.abs(rules.gravity * mass[i]) + response * Math.abs(charge[i]));
    const contact = radius[i] + smallest;
    const share = FALL_SHARE[2 - twins];
    const fall = strength * span * span;
    const falling = fallsQuickly(fall, contact * contact, SOFT_SHARE)
      ? roughCubeRoot(fall / (share * share))
      : 0;
    const passes = strength * span > pace.slightKick * contact * contact;
    const passing = passes ? Math.min(sweep, Math.sqrt((strength * span) / pace.slightKick)) : 0;
    reach[i] = Math.max(falling, passing) / twins;
  }
  const heavies = heaviesOf(group, pace);
  if (!pairs.find(group, reach, span, most + heavies.length * count)) return false;
  // Heavy pairs hold most of the energy, so they are judged more strictly, and from any distance.
  for (const a of heavies) for (const b of heavies) if (a < b) pairs.add(a, b);
  return true;
}

function isQuick(
  group: Group,
  rules: Rules,
  pace: Pace,
  a: number,
  b: number,
  span: number,
  least: number,
): boolean {
  const { x, y, vx, vy, radius } = group;
  const strength = Math.abs(attraction(group, rules, a, b)) + Math.abs(attraction(group, rules, b, a));
  const dx = x[b] - x[a];
  const dy = y[b] - y[a];
  const moveX = (vx[b] - vx[a]) * span;
  const moveY = (vy[b] - vy[a]) * span;
  const moveSquared = moveX * moveX + moveY * moveY;
  const when = Math.max(0, Math.min(1, -(dx * moveX + dy * moveY) / moveSquared || 0));
  const closest = (dx + when * moveX) * (dx + when * moveX) + (dy + when * moveY) * (dy + when * moveY);
  const contact = radius[a] + radius[b];
  const squared = Math.max(closest, contact * contact);
  const fall = strength * span * span;
  const heavies = +isHeavy(group, pace, a) + +isHeavy(group, pace, b);
  const falls =
    fallsQuickly(fall, squared, FALL_SHARE[heavies]) &&
    (heavies === 2 || fallsQuickly(fall, contact * contact, SOFT_SHARE));
  return (
    strength > 0 &&
    (squared < least * least ||
      falls ||
      (moveSquared > PASS_SHARE * PASS_SHARE * squared && strength * span > pace.slightKick * squared))
  );
}

/** Drops the pairs that are not quick. One nearer than `least` always is. */
export function keepQuick(
  group: Group,
  rules: Rules,
  pace: Pace,
  span: number,
  least: number,
  pairs: NearPairs,
): void {
  const { count, a, b } = pairs;
  pairs.count = 0;
  for (let pair = 0; pair < count; pair++)
    if (isQuick(group, rules, pace, a[pair], b[pair], span, least)) pairs.add(a[pair], b[pair]);
}
