import { SECONDS_PER_TICK } from '../../../core/game.ts';
import { HABITS, isLevelWith } from '../model/creatures.ts';
import { ladderAt, platformUnder, slide, stride } from '../model/footing.ts';
import type { PlayerInput } from '../model/input.ts';
import type { Level } from '../model/schema.ts';
import { limitOfShot } from '../model/shots.ts';
import { solidAbove } from '../model/solids.ts';
import {
  type Creature,
  type Footing,
  SHOOTER_HEIGHT,
  SHOOTER_RADIUS,
  type Shooter,
  type State,
} from '../model/state.ts';
import type { Track } from './forecast.ts';

/** A choice is held this long, which keeps the bot under 8 changes a second. */
export const TICKS_PER_CHOICE = 8;
/** While its input stands, it looks again this often. Being odd, it also varies where steps end. */
export const TICKS_PER_LOOK = 5;
const SECONDS_PER_CHOICE = TICKS_PER_CHOICE * SECONDS_PER_TICK;
/** Places this close together count as one. */
const MERGE_PX = 16;
const SLOTS_PER_ROW = 256;
const NEAR_GOAL_PX = 26;

export type Step = Omit<PlayerInput, 'fire'>;

const WALKS: Step[] = [-1, 0, 1].map((move) => ({ move, climb: 0 }));
const CLIMBS: Step[] = [-1, 1].map((climb) => ({ move: 0, climb }));

export function stepsFrom(level: Level, at: Footing): Step[] {
  if (level.ladders.length === 0) return WALKS;
  return [...WALKS, ...CLIMBS.filter(({ climb }) => ladderAt(level, at, climb))];
}

export function slotOf(level: Level, { x, feet, climbing }: Footing): number {
  const row = 2 * Math.ceil((level.height - feet) / MERGE_PX) + Number(climbing);
  return row * SLOTS_PER_ROW + Math.round(x / MERGE_PX);
}

/** Where one choice leads, with `creatures` where they will then be. */
export function placeAfter(
  level: Level,
  state: State,
  from: Footing,
  step: Step,
  creatures: Creature[],
): Footing {
  const at = { x: from.x, feet: from.feet, climbing: from.climbing, fallSpeed: from.fallSpeed };
  stride(level, state, at, step, SECONDS_PER_CHOICE);
  for (const creature of creatures) {
    if (HABITS[creature.kind].touch !== 'shoves' || at.climbing || !isLevelWith(at.feet, creature)) continue;
    const side = from.x < creature.x ? -1 : 1;
    const nearest = creature.x + side * (creature.radius + SHOOTER_RADIUS);
    if (side * (at.x - nearest) < 0) at.x = slide(level, state, at, nearest);
  }
  return at;
}

interface Goal {
  x: number;
  /** Whether it can be taken or shot with feet at this height. */
  suits(feet: number): boolean;
}

/** What to head for when nothing can be hit soon, the most pressing first: a partner, a pickup, a target. */
function goalsOf(level: Level, state: State, tracks: Track[]): Goal[][] {
  const standingAt = (x: number, ground: number): Goal => ({ x, suits: (feet) => feet === ground });
  const under = (x: number, y: number, solid?: object): Goal => ({
    x,
    suits(feet) {
      const above = solidAbove(state, x, feet - SHOOTER_HEIGHT);
      const isOpen = !above || above === solid || above.y + above.height < y;
      return isOpen && y <= feet && y > limitOfShot(level, feet);
    },
  });
  const bricks = state.solids.filter(({ kind }) => kind === 'brick');
  return [
    state.shooters.filter(({ down }) => down && !level.versus).map(({ x, feet }) => standingAt(x, feet)),
    state.pickups
      .filter(({ waitTicks }) => waitTicks === 0)
      .map(({ x, y }) => standingAt(x, platformUnder(level, x, y))),
    [
      ...tracks.filter(({ doomed }) => !doomed).map(({ x, y }) => under(x[x.length - 1], Math.max(...y))),
      ...bricks.map((brick) => under(brick.x + brick.width / 2, brick.y + brick.height, brick)),
    ],
  ];
}

export type Distance = (from: Footing) => number;

function alongFloor(level: Level, state: State, shooter: Shooter, ranks: Goal[][]): Distance {
  const [left, right] = [0, level.width].map((to) => slide(level, state, shooter, to));
  const inRoom = ({ x }: Goal): boolean => x > left - SHOOTER_RADIUS && x < right + SHOOTER_RADIUS;
  const goals = ranks.map((rank) => rank.filter(inRoom)).find((rank) => rank.length > 0) ?? [];
  return (from) => goals.reduce((least, { x }) => Math.min(least, Math.abs(x - from.x)), level.width);
}

interface Stop {
  at: Footing;
  reachedFrom: Stop[];
  choices: number;
}

/** Floods every place that the shooter can reach, then counts the choices back from the goals among them. */
function byLadders(level: Level, state: State, shooter: Shooter, ranks: Goal[][]): Distance {
  const stops = new Map<number, Stop>([
    [slotOf(level, shooter), { at: shooter, reachedFrom: [], choices: Infinity }],
  ]);
  for (const stop of stops.values()) {
    for (const step of stepsFrom(level, stop.at)) {
      const at = placeAfter(level, state, stop.at, step, state.creatures);
      const next = stops.get(slotOf(level, at)) ?? { at, reachedFrom: [], choices: Infinity };
      next.reachedFrom.push(stop);
      stops.set(slotOf(level, at), next);
    }
  }
  const standing = [...stops.values()].filter(({ at }) => at.fallSpeed === 0);
  let queue: Stop[] = [];
  for (const goals of ranks) {
    if (queue.length > 0) break;
    queue = standing.filter(({ at }) =>
      goals.some(({ x, suits }) => Math.abs(x - at.x) < NEAR_GOAL_PX && suits(at.feet)),
    );
  }
  for (const stop of queue) stop.choices = 0;
  for (const stop of queue) {
    for (const before of stop.reachedFrom) {
      if (before.choices < Infinity) continue;
      before.choices = stop.choices + 1;
      queue.push(before);
    }
  }
  const pxPerChoice = level.walkSpeed * SECONDS_PER_CHOICE;
  return (from) => {
    const slot = slotOf(level, from);
    const choices = Math.min(
      ...[0, -1, 1].map((aside) => (stops.get(slot + aside)?.choices ?? Infinity) + Math.abs(aside) / 2),
    );
    return Math.min(choices * pxPerChoice, 4 * level.width);
  };
}

/** How far any place is from the nearest thing worth going to, in px of walking. */
export function distanceToGoal(level: Level, state: State, shooter: Shooter, tracks: Track[]): Distance {
  return (level.ladders.length > 0 ? byLadders : alongFloor)(
    level,
    state,
    shooter,
    goalsOf(level, state, tracks),
  );
}
