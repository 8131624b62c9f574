import { length } from '../../core/geometry.ts';
import { spend } from '../../core/work.ts';
import { followFlights } from '../collisions/flight.ts';
import { attraction } from '../force-law.ts';
import { accelerations } from '../forces.ts';
import type { Group } from '../group.ts';
import { Islands } from '../islands.ts';
import { mostPairs, NearPairs } from '../near-pairs.ts';
import { withRoom } from '../scratch.ts';
import { Vectors } from '../vectors.ts';
import { canCollide, type Rules, type World } from '../world.ts';
import { FEW_SOURCES, SWARM_CARE } from './care.ts';
import { findEncounters, keepQuick } from './encounters.ts';
import { followExactly } from './exact.ts';
import { measurePace, type Pace } from './swarm-pace.ts';

// Thousands of bodies: leapfrog, with the forces split by how quickly they change (the connected
// components of Jänes, Pelupessy and Portegies Zwart). The tree gives one kick in the middle of a
// step. Pairs too quick for that link their bodies into islands, which move on under all their own
// forces for each half of the step: a small island exactly, and a large one by the same rule again.

/** Bodies that have not come apart after so many halvings of the step never will. */
const MOST_HALVINGS = 30;
/** With more close pairs than this for each body, a shorter step is cheaper. */
const PAIRS_PER_BODY = 24;
/** Forces that are added and taken off again are softened within this part of a step's typical travel. */
const SOFTENING = 1e-5;
const WORK = { pair: 8, body: 10 };

const pace: Pace = {
  step: 0.5,
  slightKick: 0.5,
  speed: 0.5,
  coarseness: 0,
  heavyMass: 0.5,
  heavyCharge: 0.5,
};
const pairs = new NearPairs();
const own = new Vectors();
let radii = new Float64Array();
let reach = new Float64Array();
let loose = new Int32Array();

/** Writes the forces among the group's bodies, softened so that no close pair's rounding swamps the rest. */
function sumSoftly(
  group: Group,
  rules: Rules,
  x: Float64Array,
  y: Float64Array,
  softening: number,
  out: Record<'x' | 'y', Float64Array>,
): void {
  const { count, id, vx, vy, mass, charge, held } = group;
  radii = withRoom(radii, count);
  for (let body = 0; body < count; body++) radii[body] = Math.max(group.radius[body], softening);
  accelerations(
    { count, id, x, y, vx, vy, mass, radius: radii, charge, held },
    rules,
    out.x,
    out.y,
    pace.coarseness,
  );
}

/** One level of islands within islands. It is scratch space. */
class Level {
  private readonly islands = new Islands();
  private readonly middle = new Vectors();
  private below?: Level;

  follow(group: Group, world: World, duration: number, halvings: number): void {
    let shortened = 0;
    for (let left = duration; left > 0; shortened = Math.max(0, shortened - 1)) {
      if (halvings === 0) measurePace(group, world.rules, pace);
      const longest = Math.min(duration, pace.step);
      let steps = Math.max(1, Math.ceil((left / longest) * (1 << shortened) - 1e-9));
      while (!this.findIslands(group, world.rules, left / steps)) {
        steps *= 2;
        if (halvings + ++shortened < MOST_HALVINGS) continue;
        followExactly(group, world, left, SWARM_CARE);
        return;
      }
      const span = left / steps;
      this.step(group, world, span, halvings + shortened + 1);
      left = steps > 1 ? left - span : 0;
    }
  }

  /** Returns false if so much is quick that the whole group needs a shorter step. */
  private findIslands(group: Group, rules: Rules, span: number): boolean {
    const { islands } = this;
    const { count } = group;
    if (!findEncounters(group, rules, pace, span, PAIRS_PER_BODY * count, pairs)) return false;
    spend(WORK.pair * pairs.count + WORK.body * count);
    keepQuick(group, rules, pace, span, 2 * SOFTENING * pace.speed * span, pairs);
    islands.clear(count);
    for (let pair = 0; pair < pairs.count; pair++) {
      islands.link(pairs.a[pair], pairs.b[pair]);
      islands.mark(pairs.a[pair]);
    }
    if (pairs.count > 0 && rules.contact !== 'pass') this.linkTouching(group, rules, span);
    islands.list();
    for (let island = 0; island < islands.count; island++)
      if (islands.size(island) > Math.max(FEW_SOURCES, count / 2)) return false;
    return true;
  }

  /** Whatever could touch a body of an island must move with it. A quick pair's paths bend, so they reach further. */
  private linkTouching(group: Group, rules: Rules, span: number): void {
    const { count, x, y, vx, vy, radius } = group;
    reach = withRoom(reach, count);
    reach.set(radius.subarray(0, count));
    for (let pair = 0; pair < pairs.count; pair++) {
      const [a, b] = [pairs.a[pair], pairs.b[pair]];
      const [onA, onB] = [Math.abs(attraction(group, rules, a, b)), Math.abs(attraction(group, rules, b, a))];
      const distance = Math.max(length(x[b] - x[a], y[b] - y[a]), radius[a] + radius[b]);
      const speed = length(vx[b] - vx[a], vy[b] - vy[a]) + Math.sqrt((onA + onB) / distance);
      const bend = Math.min((span * span) / (distance * distance), (speed * span) / (onA + onB)) || 0;
      reach[a] = Math.max(reach[a], radius[a] + (onA * bend || 0));
      reach[b] = Math.max(reach[b], radius[b] + (onB * bend || 0));
    }
    pairs.find(group, reach, span, mostPairs(group));
    for (let pair = 0; pair < pairs.count; pair++) this.islands.link(pairs.a[pair], pairs.b[pair]);
  }

  private step(group: Group, world: World, span: number, halvings: number): void {
    const { count, x, y, vx, vy, ax, ay, part } = group;
    const { islands, middle } = this;
    const { islandOf, members, starts } = islands;
    const softening = SOFTENING * pace.speed * span;
    for (let island = 0; island < islands.count; island++) {
      this.moveIsland(
        part.gather(group, members, starts[island], starts[island + 1]),
        world,
        span / 2,
        halvings,
      );
      part.scatter(group);
    }
    middle.makeRoom(count);
    for (let body = 0; body < count; body++) {
      const coast = islandOf[body] < 0 ? span / 2 : 0;
      middle.x[body] = x[body] + vx[body] * coast;
      middle.y[body] = y[body] + vy[body] * coast;
    }
    sumSoftly(group, world.rules, middle.x, middle.y, softening, { x: ax, y: ay });
    for (let island = 0; island < islands.count; island++) {
      part.gather(group, members, starts[island], starts[island + 1]);
      sumSoftly(part, world.rules, part.x, part.y, softening, own.makeRoom(part.count));
      for (let i = 0; i < part.count; i++) {
        part.vx[i] += (ax[part.home[i]] - own.x[i]) * span;
        part.vy[i] += (ay[part.home[i]] - own.y[i]) * span;
      }
      this.moveIsland(part, world, span / 2, halvings);
      part.scatter(group);
    }
    this.moveLoose(group, world, span);
  }

  private moveIsland(island: Group, world: World, span: number, halvings: number): void {
    if (island.count <= FEW_SOURCES) followExactly(island, world, span, SWARM_CARE);
    else {
      this.below ??= new Level();
      this.below.follow(island, world, span, halvings);
    }
  }

  /** The bodies in no island fly the whole step under their kick, spread evenly, so that they can rest on each other. */
  private moveLoose(group: Group, world: World, span: number): void {
    const { count, ax, ay, held, part } = group;
    const { islandOf } = this.islands;
    const collides = canCollide(world.rules);
    loose = withRoom(loose, count);
    let looseCount = 0;
    for (let body = 0; body < count; body++) {
      if (islandOf[body] >= 0) continue;
      ax[body] = held[body] ? 0 : ax[body] + world.rules.uniformGravityX;
      ay[body] = held[body] ? 0 : ay[body] + world.rules.uniformGravityY;
      if (collides) loose[looseCount++] = body;
      else group.fly(body, span);
    }
    if (looseCount === 0) return;
    followFlights(part.gather(group, loose, 0, looseCount).takeAccelerations(group), world, span);
    part.scatter(group);
  }
}

const top = new Level();

/** Moves a large group on, with the forces of far bodies from the multipole sum. */
export function followSwarm(group: Group, world: World, duration: number): void {
  top.follow(group, world, duration, 0);
}
