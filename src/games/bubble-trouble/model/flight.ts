import { type Box, length } from '../../../core/geometry.ts';
import { spend } from '../../../core/work.ts';
import { timeOfContact } from '../../../physics/sweep.ts';
import type { Level } from './schema.ts';
import type { Bubble, Solid, State } from './state.ts';

export const MET_FLOOR = 1;
export const MET_CEILING = 2;
/** The top of a platform, which sends a bubble up as the floor does. */
export const MET_PLATFORM = 4;

const MAX_BOUNCES_PER_TICK = 8;
const WEDGED_AFTER_BOUNCES = 2;
/** A bubble sunk deeper than this into a block began inside it, and passes out freely. */
const SKIN_PX = 0.5;
/** Keeps a bubble that gravity presses against a surface from bouncing infinitely often. */
const MIN_REBOUND_PX_PER_S = 20;
/** A descending ceiling leaves every bubble this much room to move. */
const MIN_HEADROOM_PX = 12;
const FLIGHT_WORK = 10;
const NEAR_BLOCK_WORK = 30;

/** The soonest bounce found so far. One object serves every call, since this is the hottest loop. */
const next = { time: 0, found: false, vertical: false, met: 0 };

/** Solves gap = speed·t + ½·pull·t² for the first crossing, in the form that does not cancel. */
function timeToCross(gap: number, speed: number, pull: number): number {
  const squared = speed * speed + 2 * pull * Math.max(0, gap);
  if (squared < 0) return Infinity;
  if (speed > 0) return (2 * Math.max(0, gap)) / (speed + Math.sqrt(squared));
  return pull > 0 ? (Math.sqrt(squared) - speed) / pull : Infinity;
}

function offer(time: number, vertical: boolean, met: number): void {
  if (time > next.time) return;
  next.time = time;
  next.found = true;
  next.vertical = vertical;
  next.met = met;
}

function travel(speed: number, pull: number, time: number): number {
  return (speed + 0.5 * pull * time) * time;
}

function offerFaces({ x, y, vx, vy, radius }: Bubble, box: Solid, ax: number, ay: number): void {
  for (let side = -1; side <= 1; side += 2) {
    const gapY = (side > 0 ? box.y - y : y - box.y - box.height) - radius;
    const timeY = gapY < -SKIN_PX ? Infinity : timeToCross(gapY, side * vy, side * ay);
    const along = x + travel(vx, ax, timeY) - box.x;
    if (along >= 0 && along <= box.width)
      offer(timeY, true, side > 0 && box.kind === 'platform' ? MET_PLATFORM : 0);

    const gapX = (side > 0 ? box.x - x : x - box.x - box.width) - radius;
    const timeX = gapX < -SKIN_PX ? Infinity : timeToCross(gapX, side * vx, side * ax);
    const down = y + travel(vy, ay, timeX) - box.y;
    if (down >= 0 && down <= box.height) offer(timeX, false, 0);
  }
}

/**
 * A corner reverses whichever component carries the bubble into it faster, so no energy changes axis.
 * A `wedged` bubble would rattle between the corner and something else for ever, so it reverses the other.
 */
function offerCorners(
  { x, y, vx, vy, radius }: Bubble,
  box: Box,
  ax: number,
  ay: number,
  wedged: boolean,
): void {
  for (let corner = 0; corner < 4; corner++) {
    const dx = x - box.x - (corner & 1 ? box.width : 0);
    const dy = y - box.y - (corner & 2 ? box.height : 0);
    const span = next.time;
    const fraction = timeOfContact(dx, dy, travel(vx, ax, span), travel(vy, ay, span), radius);
    if (fraction > 1 || length(dx, dy) < radius - SKIN_PX) continue;
    const time = fraction * span;
    const leavingX = (dx + travel(vx, ax, time)) * (vx + ax * time);
    const leavingY = (dy + travel(vy, ay, time)) * (vy + ay * time);
    const backsOut = wedged && leavingX < 0 && leavingY < 0;
    if (leavingX + leavingY < 0) offer(time, backsOut ? leavingY > leavingX : leavingY <= leavingX, 0);
  }
}

function rebound(speed: number, pull: number, least: number): number {
  if (speed * pull < 0 || pull === 0) return -speed;
  return -Math.sign(pull) * Math.max(Math.abs(speed), least);
}

/** Moves a bubble along its exact parabola, timing each bounce. Returns the `MET_` bits of what it met. */
export function fly(level: Level, state: State, bubble: Bubble, seconds: number): number {
  const ax = bubble.floats ? 0 : state.gravityX;
  const ay = bubble.floats ? 0 : level.gravity;
  const { radius } = bubble;
  const right = level.width - radius;
  const bottom = level.height - radius;
  const top = Math.min(state.ceiling + radius, bottom - MIN_HEADROOM_PX);
  let met = bubble.y < top ? MET_CEILING : 0;
  if (met) bubble.y = top;

  let left = seconds;
  for (let bounces = 0; bounces < MAX_BOUNCES_PER_TICK; bounces++) {
    const { x, y, vx, vy } = bubble;
    const reachX = travel(Math.abs(vx), Math.abs(ax), left);
    const reachY = travel(Math.abs(vy), ay, left);
    next.time = left;
    next.found = false;
    if (x - reachX <= radius) offer(timeToCross(x - radius, -vx, -ax), false, 0);
    if (x + reachX >= right) offer(timeToCross(right - x, vx, ax), false, 0);
    if (y - reachY <= top) offer(timeToCross(y - top, -vy, -ay), true, MET_CEILING);
    if (y + reachY >= bottom) offer(timeToCross(bottom - y, vy, ay), true, MET_FLOOR);
    spend(FLIGHT_WORK + state.solids.length);
    for (const box of state.solids) {
      if (y + reachY + radius < box.y || y - reachY - radius > box.y + box.height) continue;
      if (x + reachX + radius < box.x || x - reachX - radius > box.x + box.width) continue;
      spend(NEAR_BLOCK_WORK);
      offerFaces(bubble, box, ax, ay);
      offerCorners(bubble, box, ax, ay, bounces >= WEDGED_AFTER_BOUNCES);
    }

    bubble.x += travel(vx, ax, next.time);
    bubble.y += travel(vy, ay, next.time);
    bubble.vx += ax * next.time;
    bubble.vy += ay * next.time;
    if (!next.found) break;
    left -= next.time;
    met |= next.met;
    const least =
      next.met & (MET_FLOOR | MET_PLATFORM) ? Math.sqrt(2 * ay * level.minBounce) : MIN_REBOUND_PX_PER_S;
    if (next.vertical) bubble.vy = rebound(bubble.vy, ay, least);
    else bubble.vx = rebound(bubble.vx, ax, MIN_REBOUND_PX_PER_S);
  }
  return met;
}
