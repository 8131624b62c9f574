import { SECONDS_PER_TICK } from '../../../core/game.ts';
import { length, lerp } from '../../../core/geometry.ts';
import type { Level } from '../model/schema.ts';
import { walk } from '../model/shooters.ts';
import { canFire } from '../model/shots.ts';
import { PICKUP_RADIUS, SHOOTER_HEIGHT, SHOOTER_RADIUS, type Shooter, type State } from '../model/state.ts';
import { chancesAt, worthOfShot } from './aim.ts';
import { type Forecast, TICKS_PER_SAMPLE } from './forecast.ts';

/** A choice is held this long, which keeps the bot under 8 changes a second. */
export const TICKS_PER_CHOICE = 8;
const SAMPLES_PER_CHOICE = TICKS_PER_CHOICE / TICKS_PER_SAMPLE;
const CHOICES_AHEAD = 11;
/** Plans that end this close together are merged, and the better one kept. */
const MERGE_PX = 16;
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
  x: number;
  firstMove: number;
  value: number;
}

interface Outlook extends Forecast {
  level: Level;
  state: State;
  shooter: Shooter;
  style: Style;
}

function riskOfWalk(
  { level, threats, shooter, style }: Outlook,
  choice: number,
  from: number,
  to: number,
): number {
  const shoulder = level.height - SHOOTER_HEIGHT + SHOOTER_RADIUS;
  let risk = 0;
  for (let part = 1; part <= SAMPLES_PER_CHOICE; part++) {
    const sample = choice * SAMPLES_PER_CHOICE + part;
    if (sample * TICKS_PER_SAMPLE < shooter.graceTicks) continue;
    const x = lerp(from, to, part / SAMPLES_PER_CHOICE);
    const low = threats[sample];
    for (let i = 0; i < low.length; i += 3) {
      const reach = low[i + 2] + SHOOTER_RADIUS;
      if (Math.abs(low[i] - x) > reach + style.marginPx) continue;
      const gap = length(low[i] - x, Math.max(0, shoulder - low[i + 1])) - reach;
      risk = Math.max(risk, gap < 2 ? 1 : 0.1 * (1 - gap / style.marginPx));
    }
  }
  return risk;
}

/** Where to head when nothing can be hit soon: the nearest pickup, bubble or brick in this room. */
function goalsOf({ level, state, shooter, tracks }: Outlook): number[] {
  const forever = level.width / level.walkSpeed;
  const [left, right] = [-9, 9].map((move) => walk(level, state, shooter.x, move, forever));
  const inRoom = (x: number): boolean => x > left - SHOOTER_RADIUS && x < right + SHOOTER_RADIUS;
  const pickups = state.pickups.filter(({ waitTicks }) => waitTicks === 0).map(({ x }) => x);
  const bubbles = tracks.filter(({ doomed }) => !doomed).map(({ x }) => x[x.length - 1]);
  const bricks = state.solids.filter(({ kind }) => kind === 'brick').map(({ x, width }) => x + width / 2);
  return (
    [pickups, [...bubbles, ...bricks]].map((goals) => goals.filter(inRoom)).find((goals) => goals.length) ??
    []
  );
}

function bestOf(outlook: Outlook, plans: Plan[]): Plan {
  const goals = goalsOf(outlook);
  for (const plan of plans) {
    const nearest = goals.reduce((least, x) => Math.min(least, Math.abs(x - plan.x)), outlook.level.width);
    plan.value -= COST_PER_PX_FROM_GOAL * nearest;
  }
  return plans.reduce((best, plan) => (plan.value > best.value ? plan : best));
}

/** Finds the best walk over the next second and a half by dynamic programming, and returns its first step. */
export function choose(outlook: Outlook): { move: number; fire: number } {
  const { level, state, shooter, style, tracks } = outlook;
  const reachable = state.pickups.filter(({ y, waitTicks }) => waitTicks === 0 && y > level.height / 2);
  let plans: Plan[] = [{ x: shooter.x, firstMove: 0, value: 0 }];
  let weight = 1;
  for (let choice = 0; choice < CHOICES_AHEAD; choice++) {
    const chances = chancesAt(level, state, shooter.weapon, tracks, (choice + 1) * SAMPLES_PER_CHOICE);
    const merged: Plan[] = [];
    for (const plan of plans) {
      for (let move = -1; move <= 1; move++) {
        const x = walk(level, state, plan.x, move, TICKS_PER_CHOICE * SECONDS_PER_TICK);
        const firstMove = choice === 0 ? move : plan.firstMove;
        let value = plan.value - weight * HIT_COST * riskOfWalk(outlook, choice, plan.x, x);
        if (choice === 0 && move !== shooter.move) value -= CHANGE_COST;
        if (move !== 0) value -= (weight * CHANGE_COST) / 4;
        const slot = Math.round(x / MERGE_PX);
        if (merged[slot] === undefined || value > merged[slot].value) merged[slot] = { x, firstMove, value };
      }
    }
    plans = merged.filter(Boolean);
    for (const plan of plans) {
      const collects = reachable.some(({ x }) => Math.abs(x - plan.x) < SHOOTER_RADIUS + PICKUP_RADIUS - 4);
      const worth = worthOfShot(level, state, chances, plan.x) + (collects ? PICKUP_WORTH : 0);
      plan.value += weight * style.greed * worth;
    }
    weight *= DISCOUNT;
  }

  const move = bestOf(outlook, plans).firstMove;
  const muzzleX = walk(level, state, shooter.x, move, SECONDS_PER_TICK);
  const worth = worthOfShot(level, state, chancesAt(level, state, shooter.weapon, tracks, 0), muzzleX);
  const loaded = canFire(level, state, { ...shooter, reloadTicks: shooter.reloadTicks - 4 });
  return { move, fire: Number(worth > 0 && loaded) };
}
