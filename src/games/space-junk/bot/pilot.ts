import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { createRandom, nextRandom } from '../../../core/random.ts';
import type { Input } from '../model/input.ts';
import type { Level } from '../model/level.ts';
import type { State } from '../model/state.ts';
import { Appraiser, SLOT_STEPS } from './appraiser.ts';
import { lookAhead } from './outlook.ts';
import { freshPlan, laterPart, type Plan, SLOT_TICKS, variedPlan } from './plan.ts';
import { type Style, usualStyle } from './style.ts';

const SLOTS_PER_THOUGHT = 2;

/** A player that thinks three times a second: it tries new plans, refines the best, and follows it. */
export function pilot(level: Level, style: Style = usualStyle(level)): (state: State) => Input {
  const random = createRandom(style.seed);
  const slots = Math.round((style.seconds * TICKS_PER_SECOND) / SLOT_TICKS);
  let plan: Plan = new Uint8Array(slots);
  let plannedAt = -Infinity;

  function think(state: State): void {
    const appraiser = new Appraiser(level, state, lookAhead(level, state, slots * SLOT_STEPS), style);
    plan = laterPart(plan, SLOTS_PER_THOUGHT);
    let best = appraiser.worth(plan);
    for (let n = 0; n < style.plans; n++) {
      const exploring = n < style.plans / 2 && nextRandom(random) < 0.9;
      const tried =
        n === 0 ? new Uint8Array(slots) : exploring ? freshPlan(random, slots) : variedPlan(random, plan);
      const worth = appraiser.worth(tried);
      if (worth > best) [best, plan] = [worth, tried];
    }
    plannedAt = state.tick;
  }

  return (state) => {
    if (state.tick < plannedAt || state.tick >= plannedAt + SLOTS_PER_THOUGHT * SLOT_TICKS) think(state);
    return { burn: plan[Math.floor((state.tick - plannedAt) / SLOT_TICKS)] };
  };
}
