import { TICKS_PER_SECOND } from '../../../core/game.ts';
import type { Difficulty } from '../../../core/model.ts';
import { createRandom, randomIndex } from '../../../core/random.ts';
import { cloneState } from '../../../core/state.ts';
import { engineReady } from '../model/engine.ts';
import { type Input, turned } from '../model/input.ts';
import type { Level } from '../model/level.ts';
import { start } from '../model/start.ts';
import type { State } from '../model/state.ts';
import { step } from '../model/step.ts';
import { captain, isVoyage } from './captain.ts';
import { pilot } from './pilot.ts';
import { SLOT_TICKS } from './plan.ts';
import { usualStyle } from './style.ts';

const TRIES = 24;
const TRY_SECONDS = 90;
/** Time warp lets a voyage take longer. */
const VOYAGE_SECONDS = 150;
const DELAY_TICKS = 10;
/** In steps of 3°, either way. */
const AIM_ERROR = 4;
const PLANS = 16;

/** The bot with a person's faults: it considers few plans, acts late and aims badly. */
function clumsyPilot(level: Level, seed: number): (state: State) => Input {
  const decide = pilot(level, { ...usualStyle(level), seed, plans: PLANS });
  const random = createRandom(seed + TRIES);
  const pending: number[] = Array(DELAY_TICKS).fill(0);
  let error = 0;
  return (state) => {
    if (state.tick % SLOT_TICKS === 0) error = randomIndex(random, 2 * AIM_ERROR + 1) - AIM_ERROR;
    pending.push(turned(decide(state).burn, error));
    const burn = pending.shift() ?? 0;
    // A person sees that a slow engine is charging, and does not queue a blind shot.
    return { burn: level.ship.burnTicks > SLOT_TICKS && !engineReady(level, state) ? 0 : burn };
  };
}

/** The planner flies true, so a person's fault is in the search: one for each leg, and no thought for the next. */
function hastyNavigator(level: Level, seed: number): (state: State) => Input {
  return captain(level, { seed, plans: PLANS }, { searches: 1, breadth: 1 });
}

/** The mean share of its time that the clumsy bot needs, where a failure counts as all of it. */
export function difficulty(level: Level): Difficulty {
  const first = start(level, level.seed);
  const allowedTicks = (isVoyage(level) ? VOYAGE_SECONDS : TRY_SECONDS) * TICKS_PER_SECOND;
  let wins = 0;
  let winningTicks = 0;
  for (let seed = 0; seed < TRIES; seed++) {
    const state = cloneState(first);
    const play = (isVoyage(level) ? hastyNavigator : clumsyPilot)(level, seed);
    while (state.phase === 'playing' && state.tick < allowedTicks) step(level, state, play(state), []);
    if (state.phase !== 'won') continue;
    wins++;
    winningTicks += state.tick;
  }
  const pace = wins > 0 ? `, in ${Math.round(winningTicks / wins / TICKS_PER_SECOND)} s on average` : '';
  return {
    value: (TRIES - wins + winningTicks / allowedTicks) / TRIES,
    measure: `a clumsy bot wins ${wins} of ${TRIES} tries${pace}`,
  };
}
