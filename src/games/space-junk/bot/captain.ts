import type { Bot } from '../../../core/model.ts';
import type { Input } from '../model/input.ts';
import { Kind } from '../model/kinds.ts';
import { type Level, startingCount } from '../model/level.ts';
import type { State } from '../model/state.ts';
import { hasDestination, navigator, USUAL_THRIFT } from './navigator.ts';
import { pilot } from './pilot.ts';
import type { Thrift } from './route.ts';
import { type Style, usualStyle } from './style.ts';

/** Stations and pirates take planning, whether or not the level gives a person the planner. */
export function isVoyage(level: Level): boolean {
  return level.planner || startingCount(level, (kind) => kind === Kind.station || kind === Kind.pirate) > 0;
}

/** The game's bot. The navigator flies a voyage to its destinations, and the pilot does all else. */
export function captain(
  level: Level,
  style: Partial<Style> = {},
  thrift: Partial<Thrift> = {},
): (state: State) => Input {
  const chosen = { ...usualStyle(level), ...style };
  const fight = pilot(level, chosen);
  if (!isVoyage(level)) return fight;
  const travel = navigator(level, { ...USUAL_THRIFT, ...thrift }, chosen.seed);
  return (state) => (hasDestination(level, state) ? travel : fight)(state);
}

const LEANINGS: [Partial<Style>, Partial<Thrift>][] = [
  [{ damageCost: 12 }, {}],
  [
    { burnCost: 5, hurry: 0.1 },
    { fuelPrice: 150, secondPrice: 0.2 },
  ],
  [
    { burnCost: 0.3, hurry: 0.6 },
    { fuelPrice: 30, secondPrice: 1.5 },
  ],
  [
    { burnCost: 100, hurry: 0.02 },
    { fuelPrice: 180, secondPrice: 0.05 },
  ],
];
const SEEDS_PER_LEANING = 4;

/** A careful, a thrifty, a hasty and a miserly player, several times over with other dice. */
export function starBots(): Bot<Level, State, Input>[] {
  return Array.from({ length: LEANINGS.length * SEEDS_PER_LEANING }, (_, n) => {
    const [style, thrift] = LEANINGS[n % LEANINGS.length];
    return (level) => captain(level, { ...style, seed: n + 2 }, thrift);
  });
}
