import { SECONDS_PER_TICK, TICKS_PER_SECOND } from '../../../../core/game.ts';
import { clamp } from '../../../../core/geometry.ts';
import { spend } from '../../../../core/work.ts';
import { push, type Solid, solidOf } from './solid.ts';
import { findNearest, nearest } from './touch.ts';

/** A point at which two solids touch, or may within this tick. */
export interface Contact {
  a: Solid;
  b: Solid;
  /** The same from tick to tick. Contacts are found in its order. */
  key: number;
  x: number;
  y: number;
  normalX: number;
  normalY: number;
  gap: number;
  /** The mass that resists an impulse here, along the normal and across it. */
  mass: number;
  slidingMass: number;
  /** How fast they close as the tick begins. */
  closing: number;
  pressure: number;
  grip: number;
}

const TOUCHING_PX = 1.5;
const ALLOWED_OVERLAP_PX = 0.4;
/** An overlap is undone at this share a tick, and no faster than a thing can bear. */
const EASING = 0.2;
const FASTEST_EASING_PX_PER_S = 50;
const FRICTION = 0.5;
const PASSES = 8;
const WORK_PER_CONTACT = 100;
/** A slower meeting is a thing settling: it neither bounces nor does harm. */
export const GENTLE_PX_PER_S = 70;

function speedApart({ a, b, x, y }: Contact, alongX: number, alongY: number): number {
  return (
    (b.vx - b.spin * (y - b.y) - a.vx + a.spin * (y - a.y)) * alongX +
    (b.vy + b.spin * (x - b.x) - a.vy - a.spin * (x - a.x)) * alongY
  );
}

export function closingSpeed(contact: Contact): number {
  return -speedApart(contact, contact.normalX, contact.normalY);
}

function giveOf(solid: Solid, x: number, y: number, alongX: number, alongY: number): number {
  const lever = (x - solid.x) * alongY - (y - solid.y) * alongX;
  return solid.inverseMass + solid.inverseInertia * lever * lever;
}

/** Equal and opposite, so momentum is kept. */
export function pushApart({ a, b, x, y, normalX, normalY }: Contact, pressure: number, grip = 0): void {
  const impulseX = pressure * normalX - grip * normalY;
  const impulseY = pressure * normalY + grip * normalX;
  push(a, -impulseX, -impulseY, x - a.x, y - a.y);
  push(b, impulseX, impulseY, x - b.x, y - b.y);
}

function reachOf(a: Solid, b: Solid): number {
  const sliding = Math.abs(a.vx - b.vx) + Math.abs(a.vy - b.vy);
  const turning = Math.abs(a.spin) * a.radius + Math.abs(b.spin) * b.radius;
  return TOUCHING_PX + (sliding + turning) * SECONDS_PER_TICK;
}

/** How many places `nearest` now holds for two solids: none, if they are too far apart to meet within a tick. */
function countNearest(a: Solid, b: Solid): number {
  const far = a.radius + b.radius + reachOf(a, b);
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) > far * far ? 0 : findNearest(a, b);
}

function newContact(solid: Solid): Contact {
  return {
    a: solid,
    b: solid,
    key: 0,
    x: 0.5,
    y: 0.5,
    normalX: 0.5,
    normalY: 0.5,
    gap: 0.5,
    mass: 0.5,
    slidingMass: 0.5,
    closing: 0.5,
    pressure: 0.5,
    grip: 0.5,
  };
}

/** Puts the contact at one of the `nearest` places, and returns whether the solids can meet there within a tick. */
function meetsAt(contact: Contact, a: Solid, b: Solid, place: number): boolean {
  const { x, y, normalX, normalY, gap } = nearest[place];
  if (gap > reachOf(a, b)) return false;
  contact.a = a;
  contact.b = b;
  contact.x = x;
  contact.y = y;
  contact.normalX = normalX;
  contact.normalY = normalY;
  contact.gap = gap;
  contact.closing = closingSpeed(contact);
  return gap < TOUCHING_PX + Math.max(0, contact.closing) * SECONDS_PER_TICK;
}

/** Each tick's list uses these again, since a new one would box each of its numbers. */
const kept: Contact[] = [];
const trial = newContact(solidOf({}));

/** Whether two solids can meet within a tick, at any speed. */
export function canMeet(a: Solid, b: Solid): boolean {
  for (let i = 0, count = countNearest(a, b); i < count; i++) if (meetsAt(trial, a, b, i)) return true;
  return false;
}

/** `canMeet`, which also adds the points to this tick's list. They hold until another list is begun. */
export function findContacts(a: Solid, b: Solid, pair: number, contacts: Contact[]): boolean {
  const before = contacts.length;
  for (let i = 0, count = countNearest(a, b); i < count; i++) {
    kept[contacts.length] ??= newContact(a);
    const contact = kept[contacts.length];
    if (!meetsAt(contact, a, b, i)) continue;
    const { x, y, normalX, normalY } = contact;
    contact.key = 2 * pair + i;
    contact.mass = 1 / (giveOf(a, x, y, normalX, normalY) + giveOf(b, x, y, normalX, normalY));
    contact.slidingMass = 1 / (giveOf(a, x, y, -normalY, normalX) + giveOf(b, x, y, -normalY, normalX));
    contact.pressure = contact.grip = 0;
    contacts.push(contact);
  }
  return contacts.length > before;
}

function press(contact: Contact, wantedSpeed: number): void {
  const pressure = Math.max(0, contact.pressure + contact.mass * (closingSpeed(contact) + wantedSpeed));
  pushApart(contact, pressure - contact.pressure);
  contact.pressure = pressure;
}

function rub(contact: Contact): void {
  const most = FRICTION * contact.pressure;
  const slip = speedApart(contact, -contact.normalY, contact.normalX);
  const grip = clamp(contact.grip - contact.slidingMass * slip, -most, most);
  pushApart(contact, 0, grip - contact.grip);
  contact.grip = grip;
}

/**
 * Changes velocities until nothing closes by more than its gap. It starts from the last tick's
 * `loads` (key, pressure, grip, and so on), without which a tower would sag, and returns this tick's.
 */
export function resolveContacts(contacts: Contact[], loads: number[]): number[] {
  spend(WORK_PER_CONTACT * contacts.length);
  let at = 0;
  for (const contact of contacts) {
    while (at < loads.length && loads[at] < contact.key) at += 3;
    if (at === loads.length || loads[at] !== contact.key) continue;
    contact.pressure = loads[at + 1];
    contact.grip = loads[at + 2];
    pushApart(contact, contact.pressure, contact.grip);
  }
  for (let pass = 0; pass < PASSES; pass++) {
    for (const contact of contacts) {
      const { gap } = contact;
      const easing = EASING * Math.max(0, -gap - ALLOWED_OVERLAP_PX) * TICKS_PER_SECOND;
      press(contact, gap > 0 ? -gap * TICKS_PER_SECOND : Math.min(easing, FASTEST_EASING_PX_PER_S));
      rub(contact);
    }
  }
  const borne: number[] = [];
  for (const contact of contacts) {
    const { a, b, closing, pressure } = contact;
    if (pressure === 0) continue;
    if (closing > GENTLE_PX_PER_S) press(contact, Math.max(a.bounce, b.bounce) * closing);
    else borne.push(contact.key, pressure, contact.grip);
  }
  return borne;
}
