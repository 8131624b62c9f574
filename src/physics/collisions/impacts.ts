import { clamp } from '../../core/geometry.ts';
import { spend } from '../../core/work.ts';
import type { Group } from '../group.ts';
import { Vectors } from '../vectors.ts';
import { reportOne, reportPair, type World } from '../world.ts';
import type { ContactList } from './contact-list.ts';
import { merge } from './merge.ts';
import { Pushes } from './push-solver.ts';

/** Contacts within this many times the tolerance of a touch take part in the same blow. */
const SAME_MOMENT = 1000;
/** An approach slower than this part of the bodies' speeds is rounding. */
const ROUNDING = 1e-13;
/** A blow is passed on through at most this many contacts in all; then what still approaches moves as one. */
const PASSES = { elastic: 1e7, lossy: 2e4, lumped: 8 };
/** An overlap deeper than this part of a body's size is undone by moving the bodies. */
const SLOP = 0.005;
const ROUNDS = { blow: 200, lift: 60 };

const pushes = new Pushes();
const lift = new Vectors();

export function isElastic({ rules: { contact, restitution, walls } }: World): boolean {
  return (
    (contact !== 'bounce' || restitution === 1) &&
    (!walls || (walls.restitution === 1 && walls.friction === 0))
  );
}

/** Merges the listed pairs that touch. Returns whether there were any. */
export function mergeTouching(group: Group, world: World, list: ContactList): boolean {
  const { gone } = group;
  let merged = false;
  for (let c = 0; c < list.count; c++) {
    if (list.wall[c] >= 0 || list.gap[c] > list.touch[c] || gone[list.a[c]] || gone[list.b[c]]) continue;
    merge(group, world, list.a[c], list.b[c]);
    merged = true;
  }
  return merged;
}

/** Moves bodies out of deep overlaps, as they may be placed, and gives them no speed. Returns whether it did. */
export function liftOverlaps(group: Group, list: ContactList): boolean {
  const { count, gap, size } = list;
  let tolerance = Infinity;
  for (let c = 0; c < count; c++)
    if (gap[c] < -SLOP * size[c]) tolerance = Math.min(tolerance, list.touch[c]);
  if (tolerance === Infinity) return false;
  pushes.count = 0;
  for (let c = 0; c < count; c++) pushes.add(c, gap[c] < -SLOP * size[c] ? -gap[c] : Math.min(0, -gap[c]), 0);
  const { x, y } = lift.makeRoom(group.count + 1);
  x.fill(0, 0, group.count + 1);
  y.fill(0, 0, group.count + 1);
  pushes.solve(group, list, x, y, tolerance, ROUNDS.lift);
  for (let body = 0; body < group.count; body++) {
    if (x[body] === 0 && y[body] === 0) continue;
    group.move(body, x[body], y[body]);
    group.jolt[body] += Number.MIN_VALUE;
  }
  return true;
}

/** Coulomb's friction at the walls that have just pushed. It aims to stop sliding half way through `time`. */
export function rubOnWalls(group: Group, world: World, list: ContactList, given: Pushes, time: number): void {
  const friction = world.rules.walls?.friction;
  if (!friction) return;
  const { vx, vy, ax, ay, mass } = group;
  for (let k = 0; k < given.count; k++) {
    const c = given.contact[k];
    if (list.wall[c] < 0) continue;
    const body = list.a[c];
    const [velocity, acceleration] = list.normalX[c] ? [vy, ay] : [vx, ax];
    const grip = (friction * given.impulse[k]) / (mass[body] || 1);
    velocity[body] -= clamp(velocity[body] + (acceleration[body] * time) / 2, -grip, grip);
  }
}

/** One blow, at all the walls or between all the bodies that approach. Returns whether there was any. */
function strike(
  group: Group,
  world: World,
  list: ContactList,
  restingSpeeds: Float64Array,
  ahead: number,
  atWalls: boolean,
): boolean {
  const { vx, vy } = group;
  const { count, a, b, wall, gap, touch } = list;
  const restitution = atWalls ? (world.rules.walls?.restitution ?? 0) : world.rules.restitution;
  let fastest = 0;
  pushes.count = 0;
  spend(count);
  for (let c = 0; c < count; c++) {
    if (wall[c] >= 0 !== atWalls || (!atWalls && world.rules.contact === 'merge')) continue;
    const approach = -list.along(c, vx, vy);
    if (approach <= 0 || gap[c] > SAME_MOMENT * touch[c] + approach * ahead) continue;
    const speeds = Math.abs(vx[a[c]]) + Math.abs(vy[a[c]]) + Math.abs(vx[b[c]]) + Math.abs(vy[b[c]]);
    if (approach <= ROUNDING * speeds || approach <= restingSpeeds[c]) continue;
    pushes.add(c, restitution * approach, 0);
    fastest = Math.max(fastest, approach);
  }
  if (pushes.count === 0) return false;
  pushes.solve(group, list, vx, vy, Number.EPSILON * 8 * fastest, ROUNDS.blow);
  rubOnWalls(group, world, list, pushes, 0);
  for (let k = 0; k < pushes.count; k++) {
    const c = pushes.contact[k];
    if (pushes.impulse[k] === 0) continue;
    if (atWalls) reportOne(world, group, 'wall', a[c]);
    else reportPair(world, group, 'bounce', a[c], b[c]);
  }
  return true;
}

/** Stops every touching contact from closing. */
function jam(group: Group, list: ContactList): void {
  const { vx, vy } = group;
  let fastest = 0;
  pushes.count = 0;
  for (let c = 0; c < list.count; c++) {
    if (list.gap[c] > SAME_MOMENT * list.touch[c]) continue;
    pushes.add(c, 0, 0);
    fastest = Math.max(fastest, -list.along(c, vx, vy));
  }
  pushes.solve(group, list, vx, vy, ROUNDING * fastest, ROUNDS.blow);
}

/**
 * Bounces what touches and approaches, or will touch within `ahead`, faster than its resting speed.
 * All that approach are struck at once, then all that this makes approach, and so on. That keeps both
 * symmetry and Newton's cradle (Smith and others, 2012). Returns whether anything bounced.
 */
export function bounce(
  group: Group,
  world: World,
  list: ContactList,
  restingSpeeds: Float64Array,
  ahead: number,
): boolean {
  const budget = (isElastic(world) ? PASSES.elastic : PASSES.lossy) / (list.count + PASSES.lumped);
  const passes = Math.max(PASSES.lumped, ahead > 0 ? 0 : budget);
  for (let pass = 0; pass < passes; pass++) {
    const atWalls = strike(group, world, list, restingSpeeds, ahead, true);
    if (!strike(group, world, list, restingSpeeds, ahead, false) && !atWalls) return pass > 0;
  }
  if (ahead === 0) jam(group, list);
  return true;
}
