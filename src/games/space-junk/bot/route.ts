import { type Burn, costOf, inTurn } from '../../../core/flight-plan.ts';
import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { length, TAU } from '../../../core/geometry.ts';
import { nextRandom, type Random, randomBetween, randomIndex } from '../../../core/random.ts';
import { BURN_GRAIN_TICKS, burnTicks } from '../model/autopilot.ts';
import { Kind } from '../model/kinds.ts';
import type { Chart, Goal, Leg, Stop } from './leg.ts';
import { STEP_SECONDS } from './track.ts';

/** How hard a route is looked for, and what makes one better. Prices are in px of a miss. */
export interface Thrift {
  /** Searches for each leg. Each takes the best of some guesses and then tunes it. */
  searches: number;
  /** How many routes are kept after each leg. */
  breadth: number;
  /** For a whole tank. */
  fuelPrice: number;
  secondPrice: number;
}

export interface Route {
  legs: Leg[];
  price: number;
}

/** A person takes this long to open the planner, and the bot takes no head start. */
const FIRST_BURN_TICK = 2 * TICKS_PER_SECOND;
const GUESSES = 25;
const TUNINGS = 50;
/** Any leg that arrives is better than any that does not. */
const MISS_PRICE = 200;
const DAMAGE_PRICE = 8;
/** With no limit on fuel, a tank counts as this much change of velocity. */
const AMPLE_PX_PER_S = 150;
const LONGEST_WAIT_SECONDS = 40;

/** Finds burns that take the ship to its goals, one leg after another. */
export class Router {
  private readonly chart: Chart;
  private readonly random: Random;
  private readonly thrift: Thrift;
  private readonly tank: number;

  constructor(chart: Chart, random: Random, thrift: Thrift) {
    this.chart = chart;
    this.random = random;
    this.thrift = thrift;
    this.tank = chart.level.ship.fuel || Math.ceil(AMPLE_PX_PER_S / chart.level.kick);
  }

  /** The route that reaches the most goals, and of those the cheapest. */
  route(start: Stop, goals: Goal[]): Route {
    let routes: Route[] = [{ legs: [], price: 0 }];
    for (const _leg of goals) {
      const longer = routes.flatMap((route) => {
        const last = route.legs.at(-1);
        // Where a pirate bolts to cannot be seen until it has.
        if (last && this.kindOf(last.goal) === Kind.pirate) return [];
        const from = last ? this.refuelled(last) : start;
        return goals
          .filter((goal) => !route.legs.some((leg) => leg.goal === goal))
          .flatMap((goal) => this.legsTo(from, goal))
          .map(({ legs, price }) => ({ legs: [...route.legs, ...legs], price: route.price + price }));
      });
      if (longer.length === 0) break;
      routes = this.best(longer);
    }
    return routes[0];
  }

  /** Tunes the burns of a leg that has drifted until it arrives again, if it can. */
  mend(from: Stop, burns: Burn[], goal: Goal): Burn[] {
    return this.tuned(from, this.priced(from, burns, goal, Infinity)).legs[0].burns;
  }

  private kindOf(goal: Goal): number | undefined {
    return goal === 'ring' ? undefined : this.chart.state.bodies.kind[goal.index];
  }

  private refuelled({ goal, end }: Leg): Stop {
    const { station, ship } = this.chart.level;
    const isRefuelling = this.kindOf(goal) === Kind.station && ship.fuel > 0;
    return isRefuelling ? { ...end, fuel: Math.min(ship.fuel, end.fuel + station.fuel) } : end;
  }

  /** The cheapest routes, without those that end at the same goal at about the same time as a cheaper one. */
  private best(routes: Route[]): Route[] {
    const kept: Route[] = [];
    const isLike = (a: Route, b: Route): boolean =>
      a.legs.every(
        ({ goal, end }, i) =>
          goal === b.legs[i].goal && Math.abs(end.step - b.legs[i].end.step) * STEP_SECONDS < 0.7,
      );
    const sorted = routes.sort((a, b) => a.price - b.price);
    // The cheapest goal to take next may be the one that strands the ship, so each goal's best comes first.
    const leaders = sorted.filter(
      (route) => route === sorted.find(({ legs }) => legs.at(-1)?.goal === route.legs.at(-1)?.goal),
    );
    for (const route of [...leaders, ...sorted])
      if (kept.length < this.thrift.breadth && !kept.some((other) => isLike(route, other))) kept.push(route);
    return kept;
  }

  private legsTo(from: Stop, goal: Goal): Route[] {
    const found = [this.priced(from, [], goal, Infinity)];
    for (let search = 0; search < this.thrift.searches && from.fuel > 0; search++) {
      let best = this.priced(from, [this.guess(from)], goal, Infinity);
      for (let n = 1; n < GUESSES; n++) {
        const tried = this.priced(from, [this.guess(from)], goal, best.price);
        if (tried.price < best.price) best = tried;
      }
      found.push(this.tuned(from, best));
    }
    return found.filter(({ legs }) => legs[0].miss === 0);
  }

  private tuned(from: Stop, first: Route): Route {
    let best = first;
    for (let n = 0; n < TUNINGS; n++) {
      const { burns, goal } = best.legs[0];
      const tried = this.priced(from, this.varied(from, burns), goal, best.price);
      if (tried.price < best.price) best = tried;
    }
    return best;
  }

  /** A route of one leg. Hazards are looked for only if it could cost less than `toBeat`. */
  private priced(from: Stop, burns: Burn[], goal: Goal, toBeat: number): Route {
    const { chart, thrift } = this;
    let leg = chart.fly(from, burns, goal);
    let owed = leg.matching ? costOf(leg.matching) : 0;
    const isAlongside = goal === 'ring' || leg.miss < 2;
    if (leg.matching && isAlongside && burns.length < 2 && owed > 0 && owed <= leg.end.fuel) {
      const matched = this.inOrder(from, [...burns, leg.matching]);
      const staying = chart.fly(from, matched, goal);
      if (staying.miss <= leg.miss) [leg, owed] = [staying, 0];
      else toBeat = -Infinity;
    }
    const used = Number.isFinite(from.fuel)
      ? from.fuel - leg.end.fuel
      : leg.burns.reduce((sum, burn) => sum + costOf(burn), 0);
    const shortfall = Math.max(0, owed - leg.end.fuel) * chart.level.kick;
    let price =
      (leg.miss > 0 ? MISS_PRICE + leg.miss + 6 * shortfall : 0) +
      ((used + owed) / this.tank) * thrift.fuelPrice +
      (leg.end.step - from.step) * STEP_SECONDS * thrift.secondPrice;
    if (price < toBeat) price += DAMAGE_PRICE * chart.damageAlong(from, leg);
    const endTick = chart.tickOf(leg.end.step);
    return {
      legs: [{ ...leg, burns: leg.miss > 0 ? leg.burns : leg.burns.filter(({ tick }) => tick < endTick) }],
      price,
    };
  }

  private inOrder(from: Stop, burns: Burn[]): Burn[] {
    const { chart } = this;
    const free = Math.max(chart.tickOf(from.step), chart.state.readyTick, FIRST_BURN_TICK);
    return inTurn(burns, free, BURN_GRAIN_TICKS, (burn) => burnTicks(chart.level, burn));
  }

  private guess(from: Stop): Burn {
    const { chart, random } = this;
    const { centre } = chart.outlook;
    const height = length(from.flyer.x - centre.x[from.step], from.flyer.y - centre.y[from.step]);
    const lapSeconds = TAU * height * Math.sqrt(height / (chart.level.gravity * chart.state.reference.mass));
    const wait =
      Math.min(LONGEST_WAIT_SECONDS, 1.3 * lapSeconds) * nextRandom(random) * Math.sqrt(nextRandom(random));
    const tick = chart.tickOf(from.step) + wait * TICKS_PER_SECOND;
    const size = Math.min(from.fuel, this.tank) * nextRandom(random);
    // Burns along the path do the most, so they are tried the most.
    const sideways = randomBetween(random, -1, 1) * nextRandom(random);
    const along = (nextRandom(random) < 0.5 ? -size : size) * Math.sqrt(1 - sideways * sideways);
    const burn = {
      tick: BURN_GRAIN_TICKS * Math.round(tick / BURN_GRAIN_TICKS),
      along: Math.round(along),
      across: Math.round(size * sideways),
    };
    return this.inOrder(from, [burn])[0];
  }

  private varied(from: Stop, burns: Burn[]): Burn[] {
    const { random } = this;
    if (burns.length === 0)
      return [{ ...this.guess(from), along: randomIndex(random, 5) - 2, across: randomIndex(random, 5) - 2 }];
    const change = (most: number): number =>
      Math.round(randomBetween(random, -most, most) * nextRandom(random));
    const which = randomIndex(random, burns.length);
    const { tick, along, across } = burns[which];
    const changed = {
      tick: tick + BURN_GRAIN_TICKS * change(10),
      along: along + change(2.5),
      across: across + change(3),
    };
    // A matching burn is worked out afresh for a new first burn.
    return this.inOrder(from, which === 0 ? [changed] : burns.with(which, changed));
  }
}
