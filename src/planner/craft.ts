import type { Burn, FlightPlan, Projection } from '../core/flight-plan.ts';
import type { Steps } from '../core/steps.ts';

/** What the planner needs to know of the thing that it plans for. A game may add to its projections. */
export interface Craft<Made extends Projection = Projection> {
  ticksPerSecond: number;
  /** Burns begin on a multiple of this. */
  grainTicks: number;
  /** The run's present tick. */
  now(): number;
  /** The first tick at which the engine can fire. */
  readyTick(): number;
  ticksOf(burn: Burn): number;
  /** Flies a plan from now. `earlier` is one that the run has kept to, whose work may be used again. */
  project(plan: FlightPlan, earlier?: Made): Steps<Made>;
}
