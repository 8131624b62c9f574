import { type Burn, burnAxes, burnOf, costOf, thrustOf } from '../../../core/flight-plan.ts';
import { length, type Point } from '../../../core/geometry.ts';
import { spend } from '../../../core/work.ts';
import { BURN_GRAIN_TICKS, burnTicks } from '../model/autopilot.ts';
import { BURN_VECTORS, burnToward } from '../model/input.ts';
import { Kind } from '../model/kinds.ts';
import type { Level } from '../model/level.ts';
import type { State } from '../model/state.ts';
import { speedsWanted } from '../model/visits.ts';
import { coast, type Flyer, flyStep } from './flight.ts';
import type { Outlook, Sighting } from './outlook.ts';
import { closestPass, createTrack, measureStride, STEP_SECONDS, STEP_TICKS, type Track } from './track.ts';

/** A body to reach, or the level's ring. */
export type Goal = Sighting | 'ring';

/** The ship at a step of a route. */
export interface Stop {
  flyer: Flyer;
  step: number;
  fuel: number;
}

/** How some burns do at reaching one goal. */
export interface Leg {
  goal: Goal;
  burns: Burn[];
  /** Where it is reached, or else most nearly. */
  end: Stop;
  /** 0 if it is reached; otherwise about how many px it is missed by. */
  miss: number;
  /** The burn that would keep the ship beside a goal that it only passes. */
  matching?: Burn;
}

/** A goal is looked for this long after a leg's last burn. */
const COAST_STEPS = 40 / STEP_SECONDS;
/** A crash this soon after a goal could not be dodged. */
const GETAWAY_STEPS = 2 / STEP_SECONDS;
const PX_PER_WRONG_SPEED = 3;
const PX_PER_SECOND_WAITED = 0.5;

function velocityAt({ x, y }: Track, step: number): Point {
  return { x: (x[step + 1] - x[step]) / STEP_SECONDS, y: (y[step + 1] - y[step]) / STEP_SECONDS };
}

/** Flies planned burns against one outlook, far more cheaply than the game would. */
export class Chart {
  readonly level: Level;
  readonly state: State;
  readonly outlook: Outlook;
  /** The share of each goal's reach, and of each speed limit, that is left as room for error. */
  private readonly caution: number;
  private readonly ship: Track;

  constructor(level: Level, state: State, outlook: Outlook, caution: number) {
    this.level = level;
    this.state = state;
    this.outlook = outlook;
    this.caution = caution;
    this.ship = createTrack(outlook.steps);
  }

  tickOf(step: number): number {
    return this.state.tick + step * STEP_TICKS;
  }

  fly(from: Stop, burns: Burn[], goal: Goal): Leg {
    const { level, outlook, ship } = this;
    const flyer = { ...from.flyer };
    const lastBurn = ((burns.at(-1)?.tick ?? 0) - this.state.tick) / STEP_TICKS;
    const until = Math.min(outlook.steps - 1, Math.max(from.step, lastBurn) + COAST_STEPS);
    spend((until - from.step) * (4 + outlook.attractors.length));
    const missAt = goal === 'ring' ? this.ringJudge() : this.bodyJudge(goal);
    const leg: Leg = { goal, burns, end: { ...from, flyer: { ...flyer } }, miss: Infinity };
    let [next, kicksLeft, kickTick, fuel] = [0, 0, 0, from.fuel];
    let way = BURN_VECTORS[0];
    for (let step = from.step; step < until; step++) {
      ship.x[step] = flyer.x;
      ship.y[step] = flyer.y;
      const miss = missAt(flyer, step);
      if (miss < leg.miss && (miss > 0 || kicksLeft === 0)) {
        leg.miss = miss;
        leg.end.step = step;
        leg.end.fuel = fuel;
        const { end } = leg;
        end.flyer.x = flyer.x;
        end.flyer.y = flyer.y;
        end.flyer.vx = flyer.vx;
        end.flyer.vy = flyer.vy;
        if (miss === 0) break;
      } else if (miss === 0 && goal !== 'ring') {
        // It counts even though the engine is still running.
        return { ...leg, miss, end: this.burnedOut(flyer, step, fuel, kicksLeft, way) };
      }
      const endTick = this.tickOf(step + 1);
      if (next < burns.length && burns[next].tick < endTick) {
        const thrust = thrustOf(burns[next], this.axesAt(flyer, step));
        way = BURN_VECTORS[burnToward(thrust.x, thrust.y)];
        kickTick = burns[next].tick;
        kicksLeft = Math.min(fuel, costOf(burns[next++]));
      }
      for (; kicksLeft > 0 && kickTick < endTick; kicksLeft--, fuel--, kickTick += level.ship.burnTicks) {
        flyer.vx += way.x * level.kick;
        flyer.vy += way.y * level.kick;
      }
      flyStep(flyer, outlook.attractors, step);
    }
    if (leg.miss > 0) leg.matching = this.matchingBurn(leg);
    return leg;
  }

  /** The damage that the leg flown last would meet, up to a moment after its end. */
  damageAlong(from: Stop, { end }: Leg): number {
    const { ship, level } = this;
    const last = Math.min(this.outlook.steps, end.step + GETAWAY_STEPS);
    coast({ ...end.flyer }, this.outlook.attractors, ship, end.step, last);
    measureStride(ship, from.step, last);
    let damage = 0;
    for (const hazard of this.outlook.hazards) {
      const reach = (hazard.radius + level.ship.radius) * (1 + this.caution);
      const until = Math.min(last, hazard.steps);
      if (closestPass(ship, hazard.track, from.step, until, reach, reach).step >= 0) damage += hazard.damage;
    }
    return damage;
  }

  /** The stop as if the rest of a burn were given at once. */
  private burnedOut(flyer: Flyer, step: number, fuel: number, kicks: number, way: Point): Stop {
    const gain = kicks * this.level.kick;
    return {
      flyer: { ...flyer, vx: flyer.vx + way.x * gain, vy: flyer.vy + way.y * gain },
      step,
      fuel: fuel - kicks,
    };
  }

  private axesAt({ x, y, vx, vy }: Flyer, step: number): ReturnType<typeof burnAxes> {
    const { centre } = this.outlook;
    const drift = velocityAt(centre, step);
    return burnAxes({ x: x - centre.x[step], y: y - centre.y[step] }, { x: vx - drift.x, y: vy - drift.y });
  }

  private bodyJudge({ index, track, radius }: Sighting): (flyer: Flyer, step: number) => number {
    const { level, caution } = this;
    const kind = this.state.bodies.kind[index];
    const { least, most } = speedsWanted(level, kind);
    const reach = radius + level.ship.radius;
    // A pirate is judged as a touch begins, and one that is too slow ends the leg.
    let [isClear, isSpoilt] = [kind !== Kind.pirate, false];
    return (flyer, step) => {
      const apart = length(track.x[step] - flyer.x, track.y[step] - flyer.y);
      isClear ||= apart > reach;
      if (!isClear || isSpoilt) return Infinity;
      const gap = Math.max(0, apart - reach * (1 - caution));
      if (least === 0 && gap > 0) return gap;
      const ux = (track.x[step + 1] - track.x[step]) / STEP_SECONDS - flyer.vx;
      const uy = (track.y[step + 1] - track.y[step]) / STEP_SECONDS - flyer.vy;
      const speed = length(ux, uy);
      const slowBy = Math.max(0, least * (1 + caution / 4) - speed);
      isSpoilt = slowBy > 0 && apart < reach;
      // Too much speed is mended by the matching burn, so it only has to keep the miss above 0.
      return gap + slowBy * PX_PER_WRONG_SPEED + (speed > most * (1 - caution) ? apart / reach + 1e-3 : 0);
    };
  }

  private ringJudge(): (flyer: Flyer, step: number) => number {
    const { inner, outer, seconds } = this.level.belt;
    const { centre } = this.outlook;
    const half = (outer - inner) / 2;
    let owed = seconds - (this.state.beltTicks * STEP_SECONDS) / STEP_TICKS;
    return (flyer, step) => {
      const off = Math.abs(length(flyer.x - centre.x[step], flyer.y - centre.y[step]) - inner - half);
      if (off < half * (1 - this.caution)) owed -= STEP_SECONDS;
      // The first pass of the ring is the one to stay at.
      return owed <= 0 ? 0 : 1 + off + step * STEP_SECONDS * PX_PER_SECOND_WAITED;
    };
  }

  /** The velocity at which the ship would stay with its goal, where it has to. */
  private stayingVelocity({ goal, end: { flyer, step } }: Leg): Point | undefined {
    const { level, state, outlook } = this;
    if (goal !== 'ring')
      return state.bodies.kind[goal.index] === Kind.station ? velocityAt(goal.track, step) : undefined;
    const [x, y] = [flyer.x - outlook.centre.x[step], flyer.y - outlook.centre.y[step]];
    const drift = velocityAt(outlook.centre, step);
    const height = length(x, y);
    const turn = x * (flyer.vy - drift.y) - y * (flyer.vx - drift.x) < 0 ? -1 : 1;
    const perPx = (turn * Math.sqrt((level.gravity * state.reference.mass) / height)) / height;
    return { x: drift.x - y * perPx, y: drift.y + x * perPx };
  }

  private matchingBurn(leg: Leg): Burn | undefined {
    const { level } = this;
    const wanted = this.stayingVelocity(leg);
    if (!wanted) return undefined;
    const { flyer, step } = leg.end;
    const [x, y] = [wanted.x - flyer.vx, wanted.y - flyer.vy];
    const allowed = leg.goal === 'ring' ? 0 : level.station.maxSpeed * (1 - 2 * this.caution);
    const share = Math.max(0, 1 - allowed / length(x, y)) / level.kick;
    const burn = burnOf(0, { x: x * share, y: y * share }, this.axesAt(flyer, step));
    const tick = this.tickOf(step) - burnTicks(level, burn);
    return { ...burn, tick: BURN_GRAIN_TICKS * Math.floor(tick / BURN_GRAIN_TICKS) };
  }
}
