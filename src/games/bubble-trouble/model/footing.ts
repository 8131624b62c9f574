import { clamp } from '../../../core/geometry.ts';
import type { PlayerInput } from './input.ts';
import type { Level } from './schema.ts';
import { type Footing, SHOOTER_HEIGHT, SHOOTER_RADIUS, type State } from './state.ts';

type Ladder = Level['ladders'][number];

/** A ladder can be taken from this far to either side, since nobody stops on a pixel. */
export const LADDER_REACH_PX = 24;
/** A shooter still stands with its middle this far past an edge. */
const OVERHANG_PX = 10;
/** A shooter steps up by this much: from a ladder onto a platform, or onto a ladder that ends short. */
const STEP_UP_PX = 18;
/** The same in every level, so that weak gravity does not leave a shooter hanging among bubbles. */
const FALL_PX_PER_S2 = 1500;

/** The y of the nearest platform or floor at or under (x, y). */
export function platformUnder(level: Level, x: number, y: number): number {
  let ground = level.height;
  for (const platform of level.platforms) {
    if (platform.y < y || platform.y >= ground) continue;
    if (x >= platform.x - OVERHANG_PX && x <= platform.x + platform.width + OVERHANG_PX) ground = platform.y;
  }
  return ground;
}

/** Blocks and the tops of ladders carry a shooter too. */
function groundUnder(level: Level, state: State, x: number, y: number): number {
  let ground = platformUnder(level, x, y);
  for (const solid of state.solids) {
    if (solid.y < y || solid.y >= ground) continue;
    if (x >= solid.x - OVERHANG_PX && x <= solid.x + solid.width + OVERHANG_PX) ground = solid.y;
  }
  for (const ladder of level.ladders)
    if (ladder.y >= y && ladder.y < ground && Math.abs(x - ladder.x) <= LADDER_REACH_PX) ground = ladder.y;
  return ground;
}

function footOf(level: Level, ladder: Ladder): number {
  return Math.min(level.height, ladder.y + ladder.height);
}

/** The ladder within reach that leads on in this direction, where −1 is up. */
export function ladderAt(level: Level, { x, feet }: Footing, way: number): Ladder | undefined {
  return level.ladders.find((ladder) => {
    if (Math.abs(x - ladder.x) > LADDER_REACH_PX) return false;
    const foot = footOf(level, ladder);
    return way < 0 ? feet > ladder.y && feet <= foot + STEP_UP_PX : feet >= ladder.y && feet < foot;
  });
}

/** How far toward `to` a shooter gets before a wall, a door or a block stops it. */
export function slide(level: Level, state: State, { x, feet }: Footing, to: number): number {
  let reached = to;
  for (const solid of state.solids) {
    if (solid.y + solid.height <= feet - SHOOTER_HEIGHT || solid.y >= feet || solid.kind === 'platform')
      continue;
    if (x < solid.x + solid.width / 2) reached = Math.min(reached, Math.max(x, solid.x - SHOOTER_RADIUS));
    else reached = Math.max(reached, Math.min(x, solid.x + solid.width + SHOOTER_RADIUS));
  }
  return clamp(reached, SHOOTER_RADIUS, level.width - SHOOTER_RADIUS);
}

function climbOn(
  level: Level,
  state: State,
  at: Footing,
  ladder: Ladder,
  way: number,
  seconds: number,
): void {
  const pace = level.walkSpeed * seconds;
  const foot = footOf(level, ladder);
  at.x = slide(level, state, at, clamp(ladder.x, at.x - pace, at.x + pace));
  at.feet = clamp(at.feet + way * level.climbSpeed * seconds, ladder.y, foot);
  at.climbing = at.feet > ladder.y && at.feet < level.height;
  at.fallSpeed = 0;
  if (at.feet === foot && groundUnder(level, state, at.x, foot) === foot) at.climbing = false;
}

function walk(level: Level, state: State, at: Footing, move: number, seconds: number): void {
  let speed = move * level.walkSpeed;
  if (at.feet === level.height)
    for (const belt of level.belts) if (at.x >= belt.x && at.x < belt.x + belt.width) speed += belt.speed;
  at.x = slide(level, state, at, at.x + speed * seconds);
  if (at.feet === level.height) return;
  const ground = groundUnder(level, state, at.x, at.feet - (at.climbing ? STEP_UP_PX : 0));
  at.climbing = false;
  at.feet = Math.min(ground, at.feet + (at.fallSpeed + 0.5 * FALL_PX_PER_S2 * seconds) * seconds);
  at.fallSpeed = at.feet === ground ? 0 : at.fallSpeed + FALL_PX_PER_S2 * seconds;
}

/** Walks, climbs or falls for `seconds`. Climbing comes before walking, and a sideways push lets go of a ladder. */
export function stride(
  level: Level,
  state: State,
  at: Footing,
  { move, climb }: Omit<PlayerInput, 'fire'>,
  seconds: number,
): void {
  const ladder = climb === 0 ? undefined : ladderAt(level, at, climb);
  if (ladder) climbOn(level, state, at, ladder, climb, seconds);
  else if (!at.climbing || move !== 0 || climb > 0) walk(level, state, at, move, seconds);
  // The ceiling pushes a shooter down through whatever it stands on.
  at.feet = Math.min(level.height, Math.max(at.feet, state.ceiling + SHOOTER_HEIGHT));
}
