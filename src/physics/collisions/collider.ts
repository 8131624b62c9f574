import { length } from '../../core/geometry.ts';
import { spend } from '../../core/work.ts';
import { Group } from '../group.ts';
import { withRoom } from '../scratch.ts';
import { Vectors } from '../vectors.ts';
import type { World } from '../world.ts';
import { ContactList } from './contact-list.ts';
import { timeToClose } from './gaps.ts';
import { bounce, isElastic, liftOverlaps, mergeTouching } from './impacts.ts';
import { lumpTime, measureStir, stir } from './stir.ts';
import { FEW_CONTACTS, HOP, Supports } from './supports.ts';

/** Forces change during a substep, so allow for this many times the present closing acceleration. */
const ACCELERATION_MARGIN = 2;
/** A blow can give a body at rest up to this many times the speed of the fastest. */
const SPEED_MARGIN = 3;
/** A contact that bears nothing and that no force presses counts as pressed by this part of the forces. */
const SIDEWAYS_PRESSURE = 1e-4;
/** A resting body slides at most this part of the way round a radius in one hop. */
const SLIDE = 0.03;
/** A crushed body sinks by at most this part of its size in a substep. */
const CRUSH = 0.5;
/** Nearer than this part of a body's size, a contact needs substeps for the whole group. */
const CLOSE = 1e-3;
/** In the time of one lumped substep, (this / contacts and bodies)² timed ones are worth their cost. */
const TIMING_WORTH = 1000;

/**
 * The contacts of one group, for whoever moves it in substeps. Before each, call `meet`, then
 * `support`, which says how long the substep may be; after it, call `land`. Substeps end at each
 * impact, so its time is exact. Only in a settling pile, whose impacts are endless, are they lumped.
 */
export class Collider {
  private group = new Group();
  private world!: World;
  /** Whether the bodies' accelerations stay as they are. */
  private readonly steady: boolean;
  private readonly list = new ContactList();
  private readonly supports = new Supports();
  /** For each contact, the approach below which it rests, and what it bore in the last substep. */
  private restingSpeeds = new Float64Array();
  private loads = new Float64Array();
  private anyRests = false;
  private isPile = false;
  private listedSpeed = 0.5;
  private listedSpan = 0.5;
  private timedSubsteps = 0;
  private timedSpan = 0.5;
  /** Each body's velocity had nothing touched it. */
  private readonly untouched = new Vectors();

  constructor(steady: boolean) {
    this.steady = steady;
  }

  begin(group: Group, world: World): void {
    this.group = group;
    this.world = world;
    this.timedSubsteps = 0;
    this.timedSpan = 0;
    if (this.steady) this.untouched.copy(group.count, group.vx, group.vy);
  }

  /** Merges, parts and bounces whatever touches, before a substep of at most `span`. Returns whether any did. */
  meet(span: number): boolean {
    const { group, world, list } = this;
    let changed = false;
    let isWhole = this.listFor(span);
    for (; world.rules.contact === 'merge' && mergeTouching(group, world, list); changed = true)
      isWhole = this.listFor(span);
    if (!isWhole) spend(Infinity);
    if (liftOverlaps(group, list)) {
      this.listFor(span);
      changed = true;
    }
    this.findResting();
    let touches = false;
    for (let c = 0; c < list.count; c++) touches ||= list.gap[c] <= list.touch[c];
    // In a pile, `support` bounces these along with all that will touch during the substep.
    if (touches && !this.isPile && bounce(group, world, list, this.restingSpeeds, 0)) changed = true;
    if (changed) this.noteJolts();
    return changed;
  }

  /** Whether nothing is close, and nothing can touch within `span`. */
  isClearFor(span: number): boolean {
    const { count, gap, size } = this.list;
    for (let c = 0; c < count; c++) if (gap[c] < CLOSE * size[c]) return false;
    return this.horizon() >= span;
  }

  /** Holds up what rests for a substep of at most `most`, and returns that substep's length. */
  support(most: number): number {
    const { group, world, list } = this;
    measureStir(group, world.rules);
    const listed =
      stir.speed > this.listedSpeed ? (this.listedSpan * this.listedSpeed) / stir.speed : Infinity;
    const lump = lumpTime();
    let span = Math.min(most, listed || most, this.horizon());
    const worth = TIMING_WORTH / (list.count + group.count);
    const mayLump =
      (this.isPile || span < Math.min(most, lump)) &&
      world.rules.contact === 'bounce' &&
      (this.anyRests || !isElastic(world));
    const lumps = mayLump && (this.isPile || this.timedSubsteps + 1 > worth * worth);
    if (lumps) {
      span = Math.min(most, listed || most, lump);
      bounce(group, world, list, this.restingSpeeds, span);
    }
    this.timedSubsteps++;
    this.timedSpan += span;
    if (this.timedSpan >= lump) this.timedSubsteps = this.timedSpan = 0;
    this.supports.takeOff(group, world, list, this.loads, lumps || this.anyRests ? span : 0, !this.steady);
    if (lumps || this.anyRests) this.noteJolts();
    return span;
  }

  land(taken: number): void {
    const { group, untouched } = this;
    this.supports.land(group, this.world, this.list);
    for (let body = 0; this.steady && body < group.count; body++) {
      untouched.x[body] += group.ax[body] * taken;
      untouched.y[body] += group.ay[body] * taken;
    }
  }

  private listFor(span: number): boolean {
    measureStir(this.group, this.world.rules);
    this.listedSpeed = stir.speed + stir.acceleration * span;
    this.listedSpan = span;
    return this.list.fill(this.group, this.world.rules, SPEED_MARGIN * this.listedSpeed * span);
  }

  /** A contact rests if its bodies could not hop apart by more than a trace. Timing such hops would never end. */
  private findResting(): void {
    const { group, list, world } = this;
    const { vx, vy, ax, ay } = group;
    const { count, a, b, wall, normalX, normalY, gap, size } = list;
    this.restingSpeeds = withRoom(this.restingSpeeds, count);
    this.loads = withRoom(this.loads, count);
    const { restingSpeeds, loads } = this;
    this.anyRests = false;
    let bearing = 0;
    for (let c = 0; c < count; c++) {
      restingSpeeds[c] = loads[c] = 0;
      if (gap[c] > HOP.lumped * size[c] || (wall[c] < 0 && world.rules.contact === 'merge')) continue;
      loads[c] = world.loads.get(list.key(group, c));
      if (loads[c] > 0 && wall[c] < 0) bearing++;
      const forces = length(ax[a[c]], ay[a[c]]) + length(ax[b[c]], ay[b[c]]);
      const straight =
        Math.abs(ax[a[c]] * normalX[c] + ay[a[c]] * normalY[c]) +
        Math.abs(ax[b[c]] * normalX[c] + ay[b[c]] * normalY[c]);
      const pressing = loads[c] > 0 ? forces : Math.max(straight, SIDEWAYS_PRESSURE * forces);
      restingSpeeds[c] = Math.sqrt(2 * pressing * Math.max(0, HOP.timed * size[c] - Math.max(0, gap[c])));
      this.anyRests ||= Math.abs(list.along(c, vx, vy)) < restingSpeeds[c];
    }
    this.isPile = bearing > FEW_CONTACTS;
  }

  /** How long until any contact could be struck, or any hop must end. It shrinks quadratically as a hit nears. */
  private horizon(): number {
    const { list, restingSpeeds, steady } = this;
    const { vx, vy, ax, ay, radius } = this.group;
    const { count, a, b, wall, gap, size, touch } = list;
    for (let c = 0; c < count; c++) this.anyRests ||= Math.abs(list.along(c, vx, vy)) < restingSpeeds[c];
    let horizon = Infinity;
    for (let c = 0; c < count; c++) {
      const opening = list.along(c, vx, vy);
      const forces = this.anyRests ? length(ax[a[c]], ay[a[c]]) + length(ax[b[c]], ay[b[c]]) : 0;
      if (Math.abs(opening) < restingSpeeds[c]) {
        horizon = Math.min(horizon, Math.sqrt((8 * HOP.timed * size[c]) / forces));
        if (wall[c] < 0)
          horizon = Math.min(
            horizon,
            (SLIDE * (radius[a[c]] + radius[b[c]])) / Math.abs(list.across(c, vx, vy)),
          );
        continue;
      }
      if (gap[c] <= touch[c] && opening < 0) {
        // No blow could stop this: a massless body is being crushed, and gives way.
        horizon = Math.min(horizon, (CRUSH * size[c]) / -opening);
        continue;
      }
      const pressing = -list.along(c, ax, ay);
      let closing = this.anyRests
        ? forces
        : wall[c] >= 0 && steady
          ? Math.max(0, pressing)
          : length(pressing, list.across(c, ax, ay));
      if (!steady) closing *= ACCELERATION_MARGIN;
      // Aiming a little past the surface makes sure of reaching it.
      horizon = Math.min(horizon, timeToClose(Math.max(0, gap[c]) + touch[c] / 4, opening, closing));
    }
    return horizon;
  }

  private noteJolts(): void {
    const { count, vx, vy, jolt, gone } = this.group;
    const { x, y } = this.untouched;
    for (let body = 0; this.steady && body < count; body++)
      if (!gone[body]) jolt[body] = Math.max(jolt[body], length(vx[body] - x[body], vy[body] - y[body]));
  }
}
