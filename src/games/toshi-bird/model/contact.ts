import { SECONDS_PER_TICK, TICKS_PER_SECOND } from '../../../core/game.ts';
import { clamp, length, lerp } from '../../../core/geometry.ts';
import { cos, sin } from '../../../core/maths.ts';
import { timeOfContact } from '../../../physics/sweep.ts';
import type { Course, Part } from './course.ts';
import type { EventSink, Flight } from './flight-state.ts';
import { trackX, trackY } from './track.ts';

/** Wedged between two bouncy things, Toshi sits out the rest of the tick. */
const MAX_DEFLECTIONS_PER_TICK = 4;

/** Toshi as seen from one part: his offset, and its change over a whole tick. Reused, as flights are many. */
const seen = { x: 0.5, y: 0.5, moveX: 0.5, moveY: 0.5 };

function seeFrom({ track }: Part, flight: Flight, elapsed: number): void {
  const x = trackX(track, flight.clock);
  const y = trackY(track, flight.clock);
  const strideX = trackX(track, flight.clock + 1) - x;
  const strideY = trackY(track, flight.clock + 1) - y;
  seen.x = flight.x - (x + strideX * elapsed);
  seen.y = flight.y - (y + strideY * elapsed);
  seen.moveX = flight.vx * SECONDS_PER_TICK - strideX;
  seen.moveY = flight.vy * SECONDS_PER_TICK - strideY;
}

/** How far along a bar, from −1 to 1, the point nearest to an offset from its middle lies. */
function alongBar({ halfX, halfY }: Part, x: number, y: number): number {
  const halfSquared = halfX * halfX + halfY * halfY;
  return halfSquared > 0 ? clamp((x * halfX + y * halfY) / halfSquared, -1, 1) : 0;
}

/** How far Toshi is from touching a part at the start of the tick. */
export function clearance(part: Part, flight: Flight): number {
  const x = flight.x - trackX(part.track, flight.clock);
  const y = flight.y - trackY(part.track, flight.clock);
  if (part.kind !== 'trampoline') return length(x, y) - part.reach;
  const along = alongBar(part, x, y);
  return length(x - along * part.halfX, y - along * part.halfY) - part.reach;
}

function timeOfBounce(part: Part): number {
  const { x, y, moveX, moveY } = seen;
  const { halfX, halfY, reach } = part;
  const along = alongBar(part, x, y);
  const [awayX, awayY] = [x - along * halfX, y - along * halfY];
  // The shape is convex, so what is not closing on its nearest point never meets it.
  if (awayX * moveX + awayY * moveY >= 0) return Infinity;
  if (length(awayX, awayY) <= reach) return 0;
  const ends = Math.min(
    timeOfContact(x - halfX, y - halfY, moveX, moveY, reach),
    timeOfContact(x + halfX, y + halfY, moveX, moveY, reach),
  );
  const across = x * halfY - y * halfX;
  const closing = -Math.sign(across) * (moveX * halfY - moveY * halfX);
  const side = closing > 0 ? (Math.abs(across) - reach * length(halfX, halfY)) / closing : -1;
  const meetsSide = side >= 0 && Math.abs(alongBar(part, x + moveX * side, y + moveY * side)) < 1;
  return meetsSide ? side : ends;
}

/** In ticks from now; reads `seen`. */
function timeOfTouch(part: Part, flight: Flight): number {
  if (part.effect === 'bounce') return timeOfBounce(part);
  if (part.effect === 'eat' && flight.met[part.owner]) return Infinity;
  if ((part.effect === 'pass' || part.effect === 'land') && part.owner !== flight.reached) return Infinity;
  if (part.kind === 'prize' && flight.heap.guards > 0) return Infinity;
  const time = timeOfContact(seen.x, seen.y, seen.moveX, seen.moveY, part.reach);
  return part.index === flight.leaving ? Infinity : time;
}

function bounceOff(part: Part, flight: Flight): void {
  const along = alongBar(part, seen.x, seen.y);
  const [normalX, normalY] = [seen.x - along * part.halfX, seen.y - along * part.halfY];
  const normalSquared = normalX * normalX + normalY * normalY;
  if (normalSquared < 1e-12) return;
  const closing = ((seen.moveX * normalX + seen.moveY * normalY) * TICKS_PER_SECOND) / normalSquared;
  flight.vx -= (1 + part.bounce) * closing * normalX;
  flight.vy -= (1 + part.bounce) * closing * normalY;
}

/** Toshi keeps his place on the mouth and his speed; both turn with the wormhole. */
function warpThrough(part: Part, exit: Part, flight: Flight, elapsed: number): void {
  const [c, s] = [cos(part.turnRadians), -sin(part.turnRadians)];
  const { clock, vx, vy } = flight;
  flight.x =
    lerp(trackX(exit.track, clock), trackX(exit.track, clock + 1), elapsed) + seen.x * c - seen.y * s;
  flight.y =
    lerp(trackY(exit.track, clock), trackY(exit.track, clock + 1), elapsed) + seen.x * s + seen.y * c;
  flight.vx = vx * c - vy * s;
  flight.vy = vx * s + vy * c;
  flight.leaving = exit.index;
  flight.warps++;
}

/** Moves Toshi in a straight line for this fraction of a tick. */
export function coast(flight: Flight, ticks: number): void {
  flight.x += flight.vx * SECONDS_PER_TICK * ticks;
  flight.y += flight.vy * SECONDS_PER_TICK * ticks;
}

/** A near miss counts once Toshi is clear of the hazard, so a crash earns none. */
function noteSkimming(flight: Flight, skimming: number, events?: EventSink): void {
  if (flight.skimming >= 0 && flight.skimming !== skimming && !flight.met[flight.skimming]) {
    flight.met[flight.skimming] = 1;
    flight.nearMisses++;
    events?.push({ type: 'near-miss', x: flight.x, y: flight.y });
  }
  flight.skimming = skimming;
}

/**
 * Moves Toshi through one tick, meeting parts in the order that he touches them. `nearby` holds
 * `count` parts, which must include all that he can reach undeflected. Returns whether he was deflected.
 */
export function moveAmong(
  course: Course,
  flight: Flight,
  nearby: Part[],
  count: number,
  events?: EventSink,
): boolean {
  let elapsed = 0;
  let deflections = 0;
  let skimming = -1;
  if (flight.leaving >= 0 && clearance(course.parts[flight.leaving], flight) > 1) flight.leaving = -1;
  while (deflections < MAX_DEFLECTIONS_PER_TICK) {
    let first: Part | undefined;
    let soonest = Infinity;
    const parts = deflections ? course.parts : nearby;
    for (let i = 0, end = deflections ? parts.length : count; i < end; i++) {
      const part = parts[i];
      seeFrom(part, flight, elapsed);
      const time = timeOfTouch(part, flight);
      if (time < soonest && time <= 1 - elapsed) {
        first = part;
        soonest = time;
      }
      const skims = part.effect === 'crash' && length(seen.x, seen.y) < part.reach + course.level.nearMissGap;
      if (skims && (skimming < 0 || part.owner === flight.skimming)) skimming = part.owner;
    }
    if (!first) {
      coast(flight, 1 - elapsed);
      break;
    }
    const { effect, owner } = first;
    // Snacks and rings leave the path alone, to the last bit.
    if (effect !== 'eat' && effect !== 'pass') {
      coast(flight, soonest);
      elapsed += soonest;
    }
    events?.push({ type: effect, part: first.index, kind: first.kind, x: flight.x, y: flight.y });
    if (effect === 'pass' || effect === 'land') flight.reached++;
    if (effect === 'crash' || effect === 'land') {
      flight.outcome = effect === 'crash' ? 'crashed' : 'landed';
      return false;
    }
    if (effect === 'eat') flight.snacks++;
    if (effect === 'bounce' || effect === 'warp') {
      seeFrom(first, flight, elapsed);
      if (effect === 'bounce') bounceOff(first, flight);
      else warpThrough(first, course.parts[first.exit], flight, elapsed);
      if (!flight.met[owner]) flight.stunts++;
      deflections++;
    }
    flight.met[owner] = 1;
  }
  noteSkimming(flight, skimming, events);
  return deflections > 0;
}
