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
  /** For an engine without a tank, whose burns take hundreds of steps: a long pull or press gathers speed. */
  fine?: {
    /** The last tick at which a burn can begin. */
    lastTick: number;
    /** So many steps, as a speed with its unit. */
    textOf(steps: number): string;
  };
  ticksOf(burn: Burn): number;
  /** Flies a plan from now. `earlier` is one that the run has kept to, whose work may be used again. */
  project(plan: FlightPlan, earlier?: Made): Steps<Made>;
}
