import type { Burn } from '../../../core/flight-plan.ts';
import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { createRandom } from '../../../core/random.ts';
import { BURN_GRAIN_TICKS, burnTicks, plannedBurn } from '../model/autopilot.ts';
import { fuelLeft } from '../model/engine.ts';
import type { Input } from '../model/input.ts';
import { TRAITS } from '../model/kinds.ts';
import type { Level } from '../model/level.ts';
import { owesBeltTime, ticksLeft } from '../model/outcome.ts';
import { SHIP, type State } from '../model/state.ts';
import { Chart, type Goal, type Stop } from './leg.ts';
import { flyerOf, lookAhead } from './outlook.ts';
import { Router, type Thrift } from './route.ts';
import { STEP_TICKS } from './track.ts';

export const USUAL_THRIFT: Thrift = { searches: 8, breadth: 4, fuelPrice: 90, secondPrice: 0.9 };

const LONGEST_TICKS = 150 * TICKS_PER_SECOND;
const TICKS_PER_CHECK = 2 * TICKS_PER_SECOND;
/** With no way to a goal, it lets the bodies move on this long before it looks again. */
const PATIENCE_TICKS = 8 * TICKS_PER_SECOND;
const CAUTION = 0.12;
const MOST_GOALS = 5;
const RING = -1;

/** A leg that outlives the outlook that it was found in. `goalId` is a body's id, or `RING`. */
interface Stage {
  goalId: number;
  burns: Burn[];
  endTick: number;
}

/** Whether a goal is left that is reached by flying to it. */
export function hasDestination(level: Level, state: State): boolean {
  const { count, kind } = state.bodies;
  const isDestination = (each: number): boolean =>
    TRAITS[each].goal && ['pickup', 'station', 'pirate'].includes(TRAITS[each].section);
  return owesBeltTime(level, state) || kind.subarray(0, count).some(isDestination);
}

/** A player of voyages: it plans burns as the planner would, flies them, and checks its course as it goes. */
export function navigator(level: Level, thrift: Thrift, seed: number): (state: State) => Input {
  const random = createRandom(seed);
  let stages: Stage[] = [];
  let flying: Burn[] = [];
  let [checkedAt, dueAt, goalsLeft] = [0, 0, 0];

  function survey(
    state: State,
    ticks: number,
    caution: number,
  ): { chart: Chart; start: Stop; goals: Map<number, Goal> } {
    const outlook = lookAhead(
      level,
      state,
      Math.ceil(Math.min(ticks, ticksLeft(level, state) + 2) / STEP_TICKS) + 1,
    );
    const { id, kind } = state.bodies;
    const bodies = [...outlook.visits, ...outlook.pickups].filter(({ index }) => TRAITS[kind[index]].goal);
    const goals = new Map<number, Goal>(bodies.map((body) => [id[body.index], body]));
    if (owesBeltTime(level, state)) goals.set(RING, 'ring');
    const start = { flyer: flyerOf(state, SHIP), step: 0, fuel: fuelLeft(level, state) };
    return { chart: new Chart(level, state, outlook, caution), start, goals };
  }

  /** Whether the next stage still arrives unharmed, after tuning if need be. */
  function keepsCourse(state: State): boolean {
    const [stage] = stages;
    const { chart, start, goals } = survey(
      state,
      Math.max(0, stage.endTick - state.tick) + 3 * TICKS_PER_SECOND,
      0.01,
    );
    const goal = goals.get(stage.goalId);
    if (!goal) return false;
    const burns = stage.burns.filter(({ tick }) => tick >= state.tick);
    let leg = chart.fly(start, burns, goal);
    const isSound = (): boolean => leg.miss === 0 && chart.damageAlong(start, leg) === 0;
    if (!isSound()) leg = chart.fly(start, new Router(chart, random, thrift).mend(start, burns, goal), goal);
    stages[0] = { ...stage, burns: leg.burns, endTick: chart.tickOf(leg.end.step) };
    return isSound();
  }

  function plan(state: State): void {
    const { chart, start, goals } = survey(state, LONGEST_TICKS, CAUTION);
    const wanted = [...goals.values()].slice(0, MOST_GOALS);
    const { legs } = new Router(chart, random, thrift).route(start, wanted);
    stages = legs.map(({ goal, burns, end }) => ({
      goalId: goal === 'ring' ? RING : state.bodies.id[goal.index],
      burns,
      endTick: chart.tickOf(end.step),
    }));
  }

  function think(state: State): void {
    if (state.tick < checkedAt) stages = [];
    else if (state.goalsLeft < goalsLeft) stages.shift();
    if (stages.length === 0 || !keepsCourse(state)) plan(state);
    flying = stages.flatMap(({ burns }) => burns);
    [checkedAt, goalsLeft] = [state.tick, state.goalsLeft];
    dueAt = state.tick + (stages.length > 0 ? TICKS_PER_CHECK : PATIENCE_TICKS);
  }

  return (state) => {
    const { tick } = state;
    const isBurning = flying.some((burn) => tick > burn.tick && tick < burn.tick + burnTicks(level, burn));
    const isDue = tick >= dueAt || tick < checkedAt || state.goalsLeft !== goalsLeft;
    if (isDue && !isBurning && tick % BURN_GRAIN_TICKS === 0) think(state);
    return { burn: plannedBurn(level, state, flying) };
  };
}
