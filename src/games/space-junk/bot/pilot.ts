import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { createRandom, nextRandom } from '../../../core/random.ts';
import { engineReady } from '../model/engine.ts';
import type { Input } from '../model/input.ts';
import type { Level } from '../model/level.ts';
import type { State } from '../model/state.ts';
import { Appraiser, SLOT_STEPS } from './appraiser.ts';
import { lookAhead } from './outlook.ts';
import { freshPlan, laterPart, type Plan, SLOT_TICKS, variedPlan } from './plan.ts';
import { SHORTEST_LOOK_SECONDS, type Style, usualStyle } from './style.ts';

const SLOTS_PER_THOUGHT = 2;

/** After this long without reaching a goal, the bot looks twice as far ahead and spends fuel twice as freely. */
const PATIENCE_TICKS = 6 * TICKS_PER_SECOND;

/** A player that thinks three times a second: it tries new plans, refines the best, and follows it. */
export function pilot(level: Level, style: Style = usualStyle(level)): (state: State) => Input {
  const random = createRandom(style.seed);
  let plan: Plan = new Uint8Array();
  let plannedAt = -Infinity;
  let goalsLeft = 0;
  let progressAt = 0;

  function think(state: State): void {
    if (state.goalsLeft !== goalsLeft || goalsLeft === 0 || state.tick < progressAt) progressAt = state.tick;
    goalsLeft = state.goalsLeft;
    const impatience = 1 + (state.tick - progressAt) / PATIENCE_TICKS;
    const seconds = Math.max(style.seconds, Math.min(2, impatience) * SHORTEST_LOOK_SECONDS);
    const slots = Math.round((seconds * TICKS_PER_SECOND) / SLOT_TICKS);
    const outlook = lookAhead(level, state, slots * SLOT_STEPS);
    const appraiser = new Appraiser(level, state, outlook, {
      ...style,
      burnCost: style.burnCost / impatience,
    });
    plan = laterPart(plan, SLOTS_PER_THOUGHT, slots);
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
    const since = state.tick - plannedAt;
    // A press on a slow engine that is not ready would fire later, unaimed.
    const isReloading =
      level.ship.burnTicks > SLOT_TICKS && !(since % SLOT_TICKS === 0 && engineReady(level, state));
    return { burn: isReloading ? 0 : plan[Math.floor(since / SLOT_TICKS)] };
  };
}
