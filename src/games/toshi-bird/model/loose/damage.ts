import { SECONDS_PER_TICK } from '../../../../core/game.ts';
import { length } from '../../../../core/geometry.ts';
import type { Course } from '../course.ts';
import type { EventSink } from '../flight-state.ts';
import { type Contact, canMeet, closingSpeed, GENTLE_PX_PER_S, pushApart } from './contacts.ts';
import type { Heap } from './heap.ts';
import { KINDS } from './kinds.ts';
import type { Solid } from './solid.ts';

/** Long enough to see a chain of kegs go off one by one. */
const FUSE_TICKS = 9;
/** A blast throws anything lighter than this as fast as it throws this. */
const LIGHTEST_IN_A_BLAST = 0.4;
const BLAST_SPIN_PER_PX = 0.02;

/** Sets a thing free to move, with all that touches it and may rest on it. Returns whether that is news. */
export function wake(solids: Solid[], solid: Solid): boolean {
  if (solid.inverseMass === 0 || solid.mode === 'gone' || solid.mode === 'moving') return false;
  solid.mode = 'moving';
  for (const other of solids) if (other.mode !== 'moving' && canMeet(solid, other)) wake(solids, other);
  return true;
}

/**
 * Both sides of a blow absorb its energy. If one cannot, it gives way: the blow is slowed by only
 * as much as it could absorb, and goes on through. Returns the contacts that still hold.
 */
export function strike(contacts: Contact[], { solids }: Heap, events?: EventSink): Contact[] {
  let struckPair = -1;
  for (const contact of contacts) {
    const { a, b, mass, x, y, gap } = contact;
    const pair = Math.floor(contact.key / 2);
    if (contact.closing <= GENTLE_PX_PER_S || pair === struckPair) continue;
    const speed = closingSpeed(contact);
    const weakest = Math.min(a.health, b.health);
    if (speed <= GENTLE_PX_PER_S || speed * SECONDS_PER_TICK < gap || weakest <= 0) continue;
    struckPair = pair;
    const energy = (mass * speed * speed) / 2;
    const absorbed = Math.min(energy, weakest);
    a.health -= absorbed;
    b.health -= absorbed;
    if (absorbed === weakest)
      pushApart(contact, mass * (speed - Math.sqrt((2 * (energy - absorbed)) / mass)));
    for (const solid of events ? [a, b] : []) {
      const piece = solids.indexOf(solid);
      if (piece >= 0 && solid.health > 0) events?.push({ type: 'knock', piece, speed, x, y });
    }
  }
  return struckPair < 0 ? contacts : contacts.filter(({ a, b }) => a.health > 0 && b.health > 0);
}

function blast({ level, pieces }: Course, { solids }: Heap, keg: Solid): void {
  for (const [i, solid] of solids.entries()) {
    const [dx, dy] = [solid.x - keg.x, solid.y - keg.y];
    const apart = length(dx, dy);
    const out = Math.max(0, apart - (solid.halfWidth > 0 ? 0 : solid.radius));
    if (solid.mode === 'gone' || out >= level.blastRadius) continue;
    const { mass, thing } = pieces[i];
    const speed = level.blastSpeed * (1 - out / level.blastRadius);
    if (thing.kind === 'keg') solid.fuseTicks ||= FUSE_TICKS;
    else solid.health -= (mass * speed * speed) / 2;
    if (thing.kind === 'keg' || solid.inverseMass === 0 || apart === 0) continue;
    const kick = speed * Math.min(1, LIGHTEST_IN_A_BLAST / mass);
    wake(solids, solid);
    solid.vx += (kick * dx) / apart;
    solid.vy += (kick * dy) / apart;
    solid.spin += (kick * BLAST_SPIN_PER_PX * (dx * solid.cos + dy * solid.sin)) / apart;
  }
}

/** Takes away what has no health left, and sets off kegs. */
export function clearBroken(course: Course, heap: Heap, events?: EventSink): void {
  for (let piece = 0; piece < heap.solids.length; piece++) {
    const solid = heap.solids[piece];
    if (solid.mode === 'gone') continue;
    if (solid.fuseTicks > 0 && --solid.fuseTicks === 0) solid.health = 0;
    if (solid.health > 0) continue;
    const { kind, snack } = course.pieces[piece].thing;
    wake(heap.solids, solid);
    solid.mode = 'gone';
    heap.broken++;
    heap.calmTicks = 0;
    if (snack) heap.snacks++;
    events?.push({ type: 'break', piece, speed: length(solid.vx, solid.vy), x: solid.x, y: solid.y });
    if (KINDS[kind].guards && --heap.guards === 0) events?.push({ type: 'unlock', x: solid.x, y: solid.y });
    if (kind === 'keg') blast(course, heap, solid);
  }
}
