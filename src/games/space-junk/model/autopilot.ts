import { type Burn, burnAxes, costOf, type FlightPlan, thrustOf } from '../../../core/flight-plan.ts';
import { burnToward } from './input.ts';
import type { Level } from './level.ts';
import { type State, shipMotion } from './state.ts';

/** Planned burns begin on a tenth of a second. */
export const BURN_GRAIN_TICKS = 6;

/** The ticks from a planned burn's first kick until the engine is ready after its last. */
export function burnTicks(level: Level, burn: Burn): number {
  return costOf(burn) * level.ship.burnTicks;
}

/** The input that flies a plan: each burn is one direction, held as a player would hold it. */
export function plannedBurn(level: Level, state: State, plan: FlightPlan): number {
  const burn = plan.findLast(({ tick }) => tick <= state.tick);
  if (!burn || state.tick > burn.tick + burnTicks(level, burn) - level.ship.burnTicks) return 0;
  if (state.tick > burn.tick && state.heldBurn !== 0) return state.heldBurn;
  const { x, y, vx, vy } = shipMotion(state);
  const thrust = thrustOf(burn, burnAxes({ x, y }, { x: vx, y: vy }));
  return burnToward(thrust.x, thrust.y);
}
