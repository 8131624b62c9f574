import { burn } from './burn.ts';
import { BURN_VECTORS } from './input.ts';
import type { Level } from './level.ts';
import { type JunkEvent, SHIP, type State } from './state.ts';

/** Burns left in the tank; Infinity where fuel has no limit. */
export function fuelLeft({ ship }: Level, state: State): number {
  return ship.fuel > 0 ? ship.fuel + state.refuelled - state.burns : Infinity;
}

export function hasFuel({ ship }: Level, state: State): boolean {
  return ship.fuel === 0 || state.burns < ship.fuel + state.refuelled;
}

/** Whether a `burn` given to the next tick fires at once. */
export function engineReady(level: Level, state: State): boolean {
  return state.tick >= state.readyTick && hasFuel(level, state);
}

/** A press fires as soon as the engine is ready, and a hold fires whenever it is, so mashing gains nothing. */
export function runEngine(level: Level, state: State, held: number, events: JunkEvent[]): void {
  if (held !== 0 && state.heldBurn === 0) state.queuedBurn = held;
  state.heldBurn = held;
  const direction = held || state.queuedBurn;
  if (direction === 0 || !engineReady(level, state)) return;
  state.queuedBurn = 0;
  state.readyTick = state.tick + level.ship.burnTicks;
  state.burns++;
  burn(level, state, SHIP, { ...BURN_VECTORS[direction], kicks: 1 }, events);
}
