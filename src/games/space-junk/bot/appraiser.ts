import { CLEARANCE_PX } from '../model/burn.ts';
import { fuelLeft } from '../model/engine.ts';
import { BURN_VECTORS } from '../model/input.ts';
import { Kind, TRAITS } from '../model/kinds.ts';
import type { Level } from '../model/level.ts';
import { owesBeltTime } from '../model/outcome.ts';
import { SHIP, type State } from '../model/state.ts';
import { coast, coastingTrack, type Flyer } from './flight.ts';
import { damageOf, flyerOf, type Outlook } from './outlook.ts';
import { type Plan, SLOT_TICKS } from './plan.ts';
import { dodgingTrack, homingTrack } from './reactions.ts';
import type { Style } from './style.ts';
import {
  apart,
  closestPass,
  createTrack,
  measureStride,
  type Pass,
  STEP_SECONDS,
  STEP_TICKS,
  type Track,
} from './track.ts';

export const SLOT_STEPS = SLOT_TICKS / STEP_TICKS;
/** What reaching one goal at once is worth; a style's costs are on this scale. */
const GOAL = 100;
const SHOTS_FOLLOWED = 3;
const SHOT_STEPS = 3 / STEP_SECONDS;
/** How far out the bot is content to be, as a share of the rim. */
const ROAM = 0.7;
/** The cost of ending a plan far from the nearest pickup that it leaves. */
const STRANDING_PER_PX = 0.08;
const SAFETY_MARGIN_PX = 14;

/** From 1 for a dead-centre hit, down toward 0 for a wide miss, so that near misses show the way. */
function accuracy({ distance }: Pass, reach: number): number {
  return distance < reach
    ? 1 - (0.4 * distance * distance) / (reach * reach)
    : 0.45 / (1 + (distance - reach) / 100);
}

/** Says how good plans are, all against one outlook. */
export class Appraiser {
  private readonly level: Level;
  private readonly state: State;
  private readonly outlook: Outlook;
  private readonly style: Style;
  private readonly healthCost: number;
  private readonly ship: Track;
  private readonly other: Track;
  /** The first few burns' exhaust in the plan being appraised. */
  private shots: (Flyer & { step: number })[] = [];

  constructor(level: Level, state: State, outlook: Outlook, style: Style) {
    this.level = level;
    this.state = state;
    this.outlook = outlook;
    this.style = style;
    this.healthCost = style.damageCost * (0.5 + 75 / (state.health + 10));
    this.ship = createTrack(outlook.steps);
    this.other = createTrack(outlook.steps);
  }

  worth(plan: Plan): number {
    const flightCost = this.fly(plan);
    return (
      this.pickupGain() +
      this.shotGain() +
      this.missileGain() +
      this.placeGain() -
      this.hazardCost() -
      flightCost
    );
  }

  /** What comes later counts for less: it is slower, and less certain. */
  private soon(step: number): number {
    return 1 / (1 + this.style.hurry * step * STEP_SECONDS);
  }

  /** Fills in the ship's track and its shots, and returns the cost of the burns. */
  private fly(plan: Plan): number {
    const { level, outlook } = this;
    const flyer = flyerOf(this.state, SHIP);
    const burnsPerSlot = Math.max(1, SLOT_TICKS / level.ship.burnTicks);
    const isSlow = level.ship.burnTicks > SLOT_TICKS;
    let readyIn = isSlow ? this.state.readyTick - this.state.tick : 0;
    const fuel = fuelLeft(level, this.state);
    const exhaustSpeed = (level.kick * level.ship.mass) / level.propellant.mass;
    const offset = flyer.radius + level.propellant.radius + CLEARANCE_PX;
    let burns = 0;
    this.shots = [];
    for (let slot = 0; slot < plan.length; slot++) {
      const step = slot * SLOT_STEPS;
      if (plan[slot] !== 0 && slot * SLOT_TICKS >= readyIn) {
        if (burns >= fuel) return Infinity;
        if (isSlow) readyIn = slot * SLOT_TICKS + level.ship.burnTicks;
        const way = BURN_VECTORS[plan[slot]];
        if (outlook.targets.length > 0 && this.shots.length < SHOTS_FOLLOWED)
          this.shots.push({
            x: flyer.x - way.x * offset,
            y: flyer.y - way.y * offset,
            vx: flyer.vx - way.x * exhaustSpeed,
            vy: flyer.vy - way.y * exhaustSpeed,
            radius: level.propellant.radius,
            step,
          });
        flyer.vx += way.x * level.kick * burnsPerSlot;
        flyer.vy += way.y * level.kick * burnsPerSlot;
        burns += burnsPerSlot;
      }
      coast(flyer, outlook.attractors, this.ship, step, step + SLOT_STEPS);
    }
    measureStride(this.ship, 0, outlook.steps);
    // In a small tank, a burn costs its share of the goals still to be reached.
    return (
      burns *
      ((this.style.burnCost * level.kick) / 30 +
        (0.25 * GOAL * Math.min(this.state.goalsLeft, 4)) / (fuel + 2))
    );
  }

  private pickupGain(): number {
    const { level, state, ship } = this;
    let collected = 0;
    let bestMiss = 0;
    let healed = 0;
    let leftBehindPx = Infinity;
    for (const pickup of this.outlook.pickups) {
      const reach = pickup.radius + level.ship.radius;
      const track = dodgingTrack(level, state, pickup, ship, this.other);
      const pass = closestPass(ship, track, 0, pickup.steps, reach, Infinity);
      const share = accuracy(pass, reach) * this.soon(pass.step);
      if (TRAITS[state.bodies.kind[pickup.index]].heals) healed = Math.max(healed, share);
      else if (pass.distance < reach) collected += share;
      else {
        bestMiss = Math.max(bestMiss, share);
        leftBehindPx = Math.min(leftBehindPx, apart(ship, pickup.track, pickup.steps));
      }
    }
    const wounds = level.ship.health - state.health;
    const stranding =
      leftBehindPx < Infinity ? leftBehindPx * STRANDING_PER_PX * this.soon(this.outlook.steps) : 0;
    return (
      GOAL * (collected + bestMiss) -
      stranding +
      (healed * this.healthCost * wounds * wounds) / level.ship.health
    );
  }

  private shotGain(): number {
    const { targets, attractors, steps } = this.outlook;
    let gain = 0;
    let bestMiss = 0;
    let struck = 0;
    for (const shot of this.shots) {
      const until = Math.min(steps, shot.step + SHOT_STEPS);
      coastingTrack(shot, attractors, this.other, shot.step, until);
      let best = 0;
      let victim = 0;
      for (let n = 0; n < targets.length; n++) {
        if (struck & (1 << n)) continue;
        const reach = targets[n].radius + shot.radius;
        const pass = closestPass(
          this.other,
          targets[n].track,
          shot.step,
          until,
          reach,
          targets.length > 4 ? 3 * reach : Infinity,
        );
        if (pass.step < 0) continue;
        const share = accuracy(pass, reach) * this.soon(2 * pass.step);
        if (pass.distance >= reach) bestMiss = Math.max(bestMiss, share);
        else if (share > best) [best, victim] = [share, 1 << n];
      }
      struck |= victim;
      gain += best;
    }
    return GOAL * (gain + bestMiss / 4);
  }

  private missileGain(): number {
    const { level, state, outlook } = this;
    let gain = 0;
    for (const index of outlook.missiles) {
      const missile = homingTrack(level, state, outlook, index, this.ship, this.other);
      const radius = state.bodies.radius[index];
      const shipReach = radius + level.ship.radius;
      const { distance, step } = closestPass(missile, this.ship, 0, outlook.steps, shipReach, 2 * shipReach);
      const until = distance < shipReach ? step + 1 : outlook.steps;
      let best = 0;
      for (const shooter of outlook.shooters) {
        const reach = radius + shooter.radius;
        // A missile just launched is near its shooter, but that is no near miss.
        const fresh = apart(missile, shooter.track, 0) < apart(missile, shooter.track, 1);
        const pass = closestPass(
          missile,
          shooter.track,
          fresh ? 1 / STEP_SECONDS : 0,
          until,
          reach,
          Infinity,
        );
        if (pass.step >= 0) best = Math.max(best, accuracy(pass, reach) * this.soon(pass.step));
      }
      gain += 2 * GOAL * best;
      if (step >= 0)
        gain -=
          this.healthCost *
          damageOf(level, Kind.missile) *
          Math.min(1, 2 - distance / shipReach) *
          this.soon(step);
    }
    return gain;
  }

  /** Keeps the ship in the belt where that counts, and otherwise among the goals. */
  private placeGain(): number {
    const { level, state, ship } = this;
    const { centre, steps } = this.outlook;
    const { inner, outer } = level.belt;
    const wantsBelt = outer > 0 && (state.goalsAtStart === 0 || owesBeltTime(level, state));
    let gain = 0;
    for (let step = SLOT_STEPS; step <= steps; step += SLOT_STEPS) {
      const distance = apart(ship, centre, step);
      if (wantsBelt) {
        const outside = Math.abs(distance - (inner + outer) / 2) - (outer - inner) * 0.4;
        gain += outside < 0 ? 1 : 0.5 - outside / 400;
      } else gain -= Math.max(0, distance - level.rim * ROAM) / 1000;
    }
    return (GOAL * gain * SLOT_STEPS) / steps;
  }

  private hazardCost(): number {
    const { bodies } = this.state;
    let damage = 0;
    for (const hazard of this.outlook.hazards) {
      if (bodies.touching[hazard.index]) continue;
      const reach = hazard.radius + this.level.ship.radius;
      const margin =
        SAFETY_MARGIN_PX * (hazard.radius / 20) * (bodies.kind[hazard.index] === Kind.spawner ? 2.5 : 1);
      const { distance, step } = closestPass(this.ship, hazard.track, 0, hazard.steps, reach, reach + margin);
      if (step >= 0)
        damage +=
          hazard.damage *
          (distance < reach ? 1 : (0.6 * (reach + margin - distance)) / margin) *
          this.soon(step);
    }
    return damage * this.healthCost;
  }
}
