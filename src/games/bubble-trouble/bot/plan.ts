import { SECONDS_PER_TICK } from '../../../core/game.ts';
import { length, lerp } from '../../../core/geometry.ts';
import { HABITS, isLevelWith } from '../model/creatures.ts';
import { platformUnder, stride } from '../model/footing.ts';
import { IDLE, type PlayerInput } from '../model/input.ts';
import { REVIVE_REACH_PX } from '../model/lives.ts';
import type { Level } from '../model/schema.ts';
import { canFire } from '../model/shots.ts';
import {
  type Footing,
  PICKUP_RADIUS,
  SHOOTER_HEIGHT,
  SHOOTER_RADIUS,
  type Shooter,
  type State,
} from '../model/state.ts';
import { type Chance, chancesAt, worthOfShot } from './aim.ts';
import { type Forecast, TICKS_PER_SAMPLE, type Track } from './forecast.ts';
import {
  type Distance,
  placeAfter,
  type Step,
  slotOf,
  stepsFrom,
  TICKS_PER_CHOICE,
  TICKS_PER_LOOK,
} from './route.ts';

const SAMPLES_PER_CHOICE = TICKS_PER_CHOICE / TICKS_PER_SAMPLE;
const CHOICES_AHEAD = 11;
/** It heads for a pickup that is within this of landing. */
const FALLING_PICKUP_PX = 250;
const RUNGS_PX = 80;
const JAM_COST = 2;
const REVIVE_WORTH = 1.5;
const HIT_COST = 60;
const DISCOUNT = 0.86;
const PICKUP_WORTH = 0.7;
const COST_PER_PX_FROM_GOAL = 0.002;
/** Breaks ties in favour of keeping on, which makes for calm play and short links. */
const CHANGE_COST = 0.03;

export interface Style {
  /** The room that it likes to leave between itself and a bubble. */
  marginPx: number;
  /** How much a hit is worth against the risk of taking it. */
  greed: number;
}

interface Plan {
  at: Footing;
  first: Step;
  value: number;
}

interface Outlook extends Forecast {
  level: Level;
  state: State;
  shooter: Shooter;
  style: Style;
  distanceFrom: Distance;
}

function riskOfWalk(
  { threats, shooter, style }: Outlook,
  choice: number,
  from: Footing,
  to: Footing,
): number {
  let risk = 0;
  for (let part = 1; part <= SAMPLES_PER_CHOICE; part++) {
    const sample = choice * SAMPLES_PER_CHOICE + part;
    if (sample * TICKS_PER_SAMPLE < shooter.graceTicks) continue;
    const x = lerp(from.x, to.x, part / SAMPLES_PER_CHOICE);
    const hub = lerp(from.feet, to.feet, part / SAMPLES_PER_CHOICE) - SHOOTER_RADIUS;
    const shoulder = hub - SHOOTER_HEIGHT + 2 * SHOOTER_RADIUS;
    const low = threats[sample];
    for (let i = 0; i < low.length; i += 3) {
      const reach = low[i + 2] + SHOOTER_RADIUS;
      if (Math.abs(low[i] - x) > reach + style.marginPx) continue;
      const gap = length(low[i] - x, Math.max(0, shoulder - low[i + 1], low[i + 1] - hub)) - reach;
      risk = Math.max(risk, gap < 2 ? 1 : 0.1 * (1 - gap / style.marginPx));
    }
  }
  return risk;
}

/** What there is to gain or lose by being somewhere, besides a shot. */
function worthOfPlace({ level, state, creatures }: Outlook, sample: number, { x, feet }: Footing): number {
  let worth = 0;
  for (const pickup of state.pickups) {
    if (pickup.waitTicks > 0 || Math.abs(pickup.x - x) >= SHOOTER_RADIUS + PICKUP_RADIUS - 4) continue;
    if (pickup.y > feet - FALLING_PICKUP_PX && platformUnder(level, pickup.x, pickup.y) === feet)
      worth = PICKUP_WORTH;
  }
  for (const other of state.shooters)
    if (other.down && !level.versus && length(other.x - x, other.feet - feet) < REVIVE_REACH_PX)
      worth += REVIVE_WORTH;
  for (const creature of creatures[sample]) {
    const isNear =
      Math.abs(creature.x - x) < creature.radius + 2 * SHOOTER_RADIUS && isLevelWith(feet, creature);
    if (isNear && HABITS[creature.kind].touch === 'jams') worth -= JAM_COST;
  }
  return worth;
}

function keepsItsX({ x }: Track): boolean {
  return x[0] === x.at(-1);
}

/** A small bubble that keeps its x can lie between two whole steps. Walking on for one more look gets under it. */
function oddSteps({ tracks, shooter }: Outlook): Step[] {
  if (!tracks.some(keepsItsX)) return [];
  const look = TICKS_PER_LOOK / TICKS_PER_CHOICE;
  return [-1, 1].map((way) => ({ move: way * (way === shooter.move ? look : 1 + look), climb: 0 }));
}

/** Plans that end in the same place are merged, and the better one kept. */
function extend(outlook: Outlook, plans: Plan[], choice: number, weight: number): Plan[] {
  const { level, state, shooter, style, creatures } = outlook;
  const sample = (choice + 1) * SAMPLES_PER_CHOICE;
  const merged = new Map<number, Plan>();
  for (const plan of plans) {
    for (const step of choice === 0
      ? [...oddSteps(outlook), ...stepsFrom(level, plan.at)]
      : stepsFrom(level, plan.at)) {
      const at = placeAfter(level, state, plan.at, step, creatures[sample]);
      let value = plan.value - weight * HIT_COST * riskOfWalk(outlook, choice, plan.at, at);
      if (choice === 0 && Math.sign(step.move) !== shooter.move) value -= CHANGE_COST;
      if (step.move !== 0 || step.climb !== 0) value -= (weight * CHANGE_COST) / 4;
      const slot = slotOf(level, at);
      if (value > (merged.get(slot)?.value ?? -Infinity))
        merged.set(slot, { at, first: choice === 0 ? step : plan.first, value });
    }
  }
  const chancesByHeight = new Map<number, Chance[]>();
  for (const plan of merged.values()) {
    const { fallSpeed, climbing } = plan.at;
    // Working out the chances for every rung would be most of the bot's cost.
    const feet = climbing ? RUNGS_PX * Math.ceil(plan.at.feet / RUNGS_PX) : plan.at.feet;
    let worth = worthOfPlace(outlook, sample, plan.at);
    if (fallSpeed === 0 && shooter.jamTicks <= sample * TICKS_PER_SAMPLE) {
      const chances =
        chancesByHeight.get(feet) ?? chancesAt(level, state, shooter.weapon, outlook, sample, feet);
      chancesByHeight.set(feet, chances);
      worth += worthOfShot(level, state, chances, plan.at);
    }
    plan.value += weight * style.greed * worth;
  }
  return [...merged.values()];
}

/** Finds the best way through the next second and a half by dynamic programming, and returns its first step. */
export function choose(outlook: Outlook): PlayerInput {
  const { level, state, shooter, tracks, distanceFrom } = outlook;
  if (shooter.down) {
    const partner = state.shooters.find(({ down }) => !down) ?? shooter;
    return {
      ...IDLE,
      move: Math.abs(partner.x - shooter.x) > SHOOTER_RADIUS ? Math.sign(partner.x - shooter.x) : 0,
    };
  }
  let plans = extend(outlook, [{ at: shooter, first: IDLE, value: 0 }], 0, 1);
  // Where nothing will come to it, setting off now must beat setting off in a moment, or it never would.
  if (level.ladders.length > 0 || tracks.every(keepsItsX))
    for (const plan of plans) plan.value -= COST_PER_PX_FROM_GOAL * distanceFrom(plan.at);
  for (let choice = 1, weight = DISCOUNT; choice < CHOICES_AHEAD; choice++, weight *= DISCOUNT)
    plans = extend(outlook, plans, choice, weight);
  for (const plan of plans) plan.value -= COST_PER_PX_FROM_GOAL * distanceFrom(plan.at);
  const { first } = plans.reduce((best, plan) => (plan.value > best.value ? plan : best));
  const [move, climb] = [Math.sign(first.move), first.climb];

  const next = { ...shooter, reloadTicks: shooter.reloadTicks - 4 };
  stride(level, state, next, { move, climb }, SECONDS_PER_TICK);
  const worth = worthOfShot(
    level,
    state,
    chancesAt(level, state, shooter.weapon, outlook, 0, next.feet),
    next,
  );
  return { move, climb, fire: Number(worth > 0 && canFire(level, state, next)) };
}
