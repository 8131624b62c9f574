import { length } from '../../core/geometry.ts';
import { spend } from '../../core/work.ts';
import { firstIndices, Group } from '../group.ts';
import { Islands } from '../islands.ts';
import { mostPairs, NearPairs } from '../near-pairs.ts';
import { withRoom } from '../scratch.ts';
import { type BodyEvent, canCollide, type World } from '../world.ts';
import { Collider } from './collider.ts';
import { WALLS, wallGap } from './gaps.ts';
import { lumpTime, measureStir } from './stir.ts';

// Bodies under steady accelerations fly on parabolas from one contact to the next. Among many, time
// is cut into windows so short that only small islands of bodies can reach each other, and each
// island is followed by itself. One that strays into other bodies takes them in and is followed again.

/** An island's cost grows with the square of its size. */
const SMALL_ISLAND = 12;
/** Bodies are linked with this part of their radii to spare, and this many times as far as they were seen to stray. */
const SPARE = { radius: 1e-2, stray: 1.5 };
const WINDOWS_BEFORE_GROWING = 4;
const WORK_PER_BODY = 4;

const collider = new Collider(true);
const pairs = new NearPairs();
const islands = new Islands();
const island = new Group();
const result = new Group();
let reach = new Float64Array();
/** By an island's first body: its size when it was last followed, and what happened in it. */
let followedSize = new Int32Array();
const eventsOf = new Map<number, BodyEvent[]>();

function flyAll(group: Group, time: number): void {
  spend(WORK_PER_BODY * group.count);
  for (let body = 0; body < group.count; body++) group.fly(body, time);
}

function followTogether(group: Group, world: World, duration: number): void {
  collider.begin(group, world);
  for (let left = duration; left > 0; ) {
    collider.meet(left);
    const span = collider.support(left);
    flyAll(group, span);
    collider.land(span);
    left -= span;
  }
  collider.meet(0);
}

function gatherIsland(group: Group, k: number): Group {
  return island
    .gather(group, islands.members, islands.starts[k], islands.starts[k + 1])
    .takeAccelerations(group);
}

function markNearWalls(group: Group, { rules: { walls } }: World, window: number): void {
  const { count, vx, vy, ax, ay, radius, held } = group;
  for (let body = 0; walls && body < count; body++) {
    const endX = (vx[body] + (ax[body] * window) / 2) * window;
    const endY = (vy[body] + (ay[body] * window) / 2) * window;
    for (const wall of WALLS) {
      const gap = wallGap(group, walls, wall, body, 0, 0) - Math.max(0, endX * wall.x + endY * wall.y);
      if (gap <= reach[body] - radius[body] && !held[body]) islands.mark(body);
    }
  }
}

/** Follows one island into `result`, and widens its bodies' reach to wherever they went. */
function followIsland(group: Group, world: World, k: number, window: number): void {
  const events: BodyEvent[] = [];
  followTogether(gatherIsland(group, k), { ...world, events }, window);
  island.scatter(result);
  eventsOf.set(island.home[0], events);
  followedSize[island.home[0]] = island.count;
  const { x, y, vx, vy, ax, ay } = group;
  for (let i = 0; i < island.count; i++) {
    const body = island.home[i];
    result.jolt[body] = island.jolt[i];
    if (island.gone[i]) continue;
    const offX = island.x[i] - x[body] - (vx[body] + (ax[body] * window) / 2) * window;
    const offY = island.y[i] - y[body] - (vy[body] + (ay[body] * window) / 2) * window;
    const stray =
      Math.max(island.jolt[i] * window, length(offX, offY)) +
      (length(ax[body], ay[body]) * window * window) / 8;
    if (island.radius[i] + stray > reach[body]) reach[body] = island.radius[i] + SPARE.stray * stray;
  }
}

/** Moves the group on by `window` and returns 0, or else returns a shorter window to try. */
function tryWindow(group: Group, world: World, window: number): number {
  const { count, ax, ay, radius } = group;
  reach = withRoom(reach, count);
  followedSize = withRoom(followedSize, count).fill(0, 0, count);
  // A body may yet be held up against its acceleration.
  for (let i = 0; i < count; i++)
    reach[i] = radius[i] * (1 + SPARE.radius) + length(ax[i], ay[i]) * window * window;
  result.gather(group, firstIndices(count), 0, count).takeAccelerations(group);
  islands.clear(count);
  eventsOf.clear();
  markNearWalls(group, world, window);
  for (let isSettled = false; !isSettled; ) {
    pairs.count = 0;
    const isWhole =
      world.rules.contact === 'pass' || pairs.find(group, reach, window, mostPairs(group), true);
    for (let pair = 0; pair < pairs.count; pair++) {
      if (radius[pairs.a[pair]] + radius[pairs.b[pair]] === 0) continue;
      islands.link(pairs.a[pair], pairs.b[pair]);
      islands.mark(pairs.a[pair]);
    }
    for (let body = 1; !isWhole && body < count; body++) islands.link(0, body);
    islands.list();
    for (let k = 0; k < islands.count; k++) {
      if (islands.size(k) <= SMALL_ISLAND) continue;
      measureStir(gatherIsland(group, k), world.rules);
      // Bodies that touch stay linked however short the window.
      if (window > lumpTime()) return Math.max(window / 2, lumpTime());
    }
    isSettled = true;
    for (let k = 0; k < islands.count; k++) {
      if (followedSize[islands.members[islands.starts[k]]] === islands.size(k)) continue;
      followIsland(group, world, k, window);
      isSettled = islands.size(k) === count || world.rules.contact === 'pass';
    }
  }
  for (let body = 0; body < count; body++) {
    if (islands.islandOf[body] >= 0) group.jolt[body] += result.jolt[body];
    else result.fly(body, window);
  }
  result.scatter(group);
  for (let body = 0; body < count; body++) if (group.gone[body]) ax[body] = ay[body] = 0;
  for (let k = 0; k < islands.count; k++)
    for (const event of eventsOf.get(islands.members[islands.starts[k]]) ?? []) world.events.push(event);
  return 0;
}

/** Moves a group on under the accelerations that it holds, through every contact on the way. */
export function followFlights(group: Group, world: World, duration: number): void {
  if (!canCollide(world.rules)) flyAll(group, duration);
  else if (group.count <= SMALL_ISLAND) followTogether(group, world, duration);
  else {
    for (let left = duration, longest = duration, streak = 0; left > 0; ) {
      const windows = Math.ceil(left / longest);
      const window = Math.min(longest, left / windows);
      const shorter = tryWindow(group, world, window);
      if (shorter === 0) left = windows > 1 ? left - window : 0;
      streak = shorter === 0 ? streak + 1 : 0;
      longest = shorter || (streak % WINDOWS_BEFORE_GROWING === 0 ? 2 * longest : longest);
    }
  }
}

/** For bodies that do not pull each other. */
export function followUnpulled(group: Group, world: World, duration: number): void {
  const { count, ax, ay, held } = group;
  for (let body = 0; body < count; body++) {
    ax[body] = held[body] ? 0 : world.rules.uniformGravityX;
    ay[body] = held[body] ? 0 : world.rules.uniformGravityY;
  }
  followFlights(group, world, duration);
}
