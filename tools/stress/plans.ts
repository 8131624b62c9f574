import assert from 'node:assert/strict';
import { inTurn, placeAt } from '../../src/core/flight-plan.ts';
import { createRandom, randomIndex } from '../../src/core/random.ts';
import { finish } from '../../src/core/steps.ts';
import { BURN_GRAIN_TICKS, burnTicks, plannedBurn } from '../../src/games/space-junk/model/autopilot.ts';
import { game } from '../../src/games/space-junk/model/game.ts';
import type { Level } from '../../src/games/space-junk/model/level.ts';
import { type Flight, project } from '../../src/games/space-junk/model/projection.ts';
import { shipMotion } from '../../src/games/space-junk/model/state.ts';
import { Run } from '../../src/timeline/run.ts';
import { pick } from '../random-play.ts';
import { checkTick } from './levels.ts';

/** From a nudge to more than a tank holds. */
const MOST_STEPS = [2, 20, 200];
const REPLANS = 3;

/**
 * Plans burns at random, flies part of the way, and plans again. Throws unless the ship flies the very path that was
 * drawn. Returns how many ticks were flown.
 */
export function stressPlans(level: Level, seed: number, ticksPerPlan: number): number {
  const random = createRandom(seed);
  const run = new Run(game, level, seed);
  let flight: Flight | undefined;
  for (let plans = 0; plans < REPLANS && run.status.phase === 'playing'; plans++) {
    const most = pick(random, MOST_STEPS);
    const steps = (): number => randomIndex(random, 2 * most + 1) - most;
    const begun = flight?.plan.filter(({ tick }) => tick < run.tick) ?? [];
    const free = Math.max(run.tick, ...begun.map((burn) => burn.tick + burnTicks(level, burn)));
    const wanted = Array.from({ length: 1 + randomIndex(random, 4) }, () => ({
      tick: run.tick + randomIndex(random, ticksPerPlan),
      along: steps(),
      across: steps(),
    })).sort((a, b) => a.tick - b.tick);
    const plan = [...begun, ...inTurn(wanted, free, BURN_GRAIN_TICKS, (burn) => burnTicks(level, burn))];
    flight = finish(project(level, run.state, plan, flight));
    const until = Math.min(flight.lastTick, run.tick + ticksPerPlan);
    while (run.tick < until) {
      run.advance({ burn: plannedBurn(level, run.state, plan) });
      checkTick(run as Run);
      const { x, y } = shipMotion(run.state);
      assert.deepEqual({ x, y }, placeAt(flight, run.tick), `At tick ${run.tick} the ship is off its plan.`);
    }
    if (run.tick === flight.lastTick) assert.equal(run.status.phase, flight.outcome ?? 'playing');
  }
  return run.tick;
}
