import type { Level } from '../model/level.ts';

/** How a bot weighs things up. Costs are in hundredths of a goal. */
export interface Style {
  /** Seeds the bot's own dice, which have nothing to do with the game's. */
  seed: number;
  /** How far it looks ahead. */
  seconds: number;
  /** How many plans it tries each time that it thinks. */
  plans: number;
  /** For each 30 px/s of change in velocity. */
  burnCost: number;
  /** For each point of health. */
  damageCost: number;
  /** A gain one second away is divided by 1 + this. */
  hurry: number;
}

export const SHORTEST_LOOK_SECONDS = 4;
const SCARCE_FUEL = 15;

export function usualStyle(level: Level): Style {
  const scarce = level.ship.fuel > 0 && level.ship.fuel < SCARCE_FUEL;
  return {
    seed: 1,
    seconds: scarce ? 10 : SHORTEST_LOOK_SECONDS,
    plans: 80,
    burnCost: 1,
    damageCost: 2.5,
    hurry: scarce ? 0.1 : 0.3,
  };
}
