import { nextRandom, type Random, randomIndex } from '../../../core/random.ts';
import { DIRECTIONS, turned } from '../model/input.ts';

/** The bot holds each input for this long: at most six changes a second. */
export const SLOT_TICKS = 10;

/** The input for each coming slot. */
export type Plan = Uint8Array;

/** From 0 to `count` − 1, with small numbers likelier. */
function mostlySmall(random: Random, count: number): number {
  return Math.floor(nextRandom(random) * nextRandom(random) * count);
}

function addBurst(random: Random, plan: Plan, from: number): void {
  plan.fill(1 + randomIndex(random, DIRECTIONS), from, from + 1 + mostlySmall(random, 12));
}

export function freshPlan(random: Random, slots: number): Plan {
  const plan = new Uint8Array(slots);
  addBurst(random, plan, nextRandom(random) < 0.6 ? 0 : mostlySmall(random, slots / 2));
  if (nextRandom(random) < 0.3) addBurst(random, plan, mostlySmall(random, slots / 2));
  return plan;
}

/** A copy with one small change: its burns turned, one added or dropped, or all moved in time. */
export function variedPlan(random: Random, original: Plan): Plan {
  const plan = original.slice();
  const burning = [...plan.keys()].filter((slot) => plan[slot] !== 0);
  const change = burning.length > 0 ? randomIndex(random, 7) : 0;
  const chosen = burning[randomIndex(random, burning.length)];
  if (change === 0) plan[mostlySmall(random, plan.length / 2)] = 1 + randomIndex(random, DIRECTIONS);
  else if (change === 1) plan[chosen] = 0;
  else if (change === 2) plan.fill(plan[chosen], Math.max(0, chosen - 1), chosen + 2);
  else if (change === 3) {
    if (plan[0] === 0 && nextRandom(random) < 0.5) return laterPart(plan, 1);
    plan.copyWithin(1, 0)[0] = 0;
  } else {
    const turn = (nextRandom(random) < 0.5 ? -1 : 1) * (1 + mostlySmall(random, 12));
    for (const slot of burning)
      if (change === 4 ? slot === chosen : original[slot] === original[chosen])
        plan[slot] = turned(plan[slot], turn);
  }
  return plan;
}

/** What is left of a plan once some slots have passed. */
export function laterPart(plan: Plan, slotsPassed: number, slots: number = plan.length): Plan {
  const rest = new Uint8Array(slots);
  rest.set(plan.subarray(slotsPassed, slotsPassed + slots));
  return rest;
}
