import { SECONDS_PER_TICK } from '../../../core/game.ts';
import { length } from '../../../core/geometry.ts';
import type { ContactFinder } from '../../../physics/contacts.ts';
import { CLEARANCE_PX } from './burn.ts';
import { collide, explode, flare } from './explosion.ts';
import { Kind, TRAITS } from './kinds.ts';
import { Cause } from './ledger.ts';
import type { Level } from './level.ts';
import { destroy } from './lifecycle.ts';
import { eventAt, type JunkBodies, type JunkEvent, SHIP, type State } from './state.ts';
import { dock, isRightSpeed, ram } from './visits.ts';

const MEETS: Record<number, number> = {
  [Kind.ship]: (1 << TRAITS.length) - 1 - (1 << Kind.ship),
  [Kind.junk]: 1 << Kind.propellant,
  [Kind.spawner]: 1 << Kind.propellant,
  [Kind.shooter]: 1 << Kind.missile,
};

/** For each kind, a bit for each kind that it meets. All other pairs pass through each other. */
export const TOUCHES = Int32Array.from(TRAITS, (_, kind) => MEETS[kind] ?? 0);

function collect(level: Level, state: State, index: number, events: JunkEvent[]): void {
  const { bodies } = state;
  if (TRAITS[bodies.kind[index]].heals) state.health = level.ship.health;
  bodies.charge[SHIP] += bodies.charge[index];
  destroy(state, Cause.pickups, index);
  events.push(eventAt(bodies, index, 'collect'));
}

function hullEvent({ bodies }: State, index: number, time: number, damage: number): JunkEvent {
  const { x, y, vx, vy, radius } = bodies;
  const ux = vx[index] - vx[SHIP];
  const uy = vy[index] - vy[SHIP];
  const dx = x[index] - x[SHIP] - ux * (1 - time) * SECONDS_PER_TICK;
  const dy = y[index] - y[SHIP] - uy * (1 - time) * SECONDS_PER_TICK;
  const apart = length(dx, dy);
  const dirX = apart > 0 ? dx / apart : 1;
  const dirY = apart > 0 ? dy / apart : 0;
  return eventAt(bodies, index, 'hull', {
    x: x[SHIP] + dirX * radius[SHIP],
    y: y[SHIP] + dirY * radius[SHIP],
    vx: vx[SHIP],
    vy: vy[SHIP],
    strength: length(ux, uy),
    dirX,
    dirY,
    damage,
  });
}

/** A body begins to touch the ship at `time`, a fraction of the tick that has just run. */
export function touchShip(
  level: Level,
  state: State,
  index: number,
  time: number,
  events: JunkEvent[],
): void {
  const { section } = TRAITS[state.bodies.kind[index]];
  const isRam = section === 'pirate' && isRightSpeed(level, state, index);
  const hurts = section === 'planet' || section === 'propellant' || section === 'pirate';
  const damage = hurts && !isRam ? level[section].damage : 0;
  state.health = Math.max(0, state.health - damage);
  state.damage += damage;
  events.push(hullEvent(state, index, time, damage));
  if (section === 'sun') flare(level, state, index, events);
  else if (section === 'pickup') collect(level, state, index, events);
  else if (isRam) ram(level, state, index, events);
  else if (!hurts && section !== 'station' && section !== 'ship') {
    const energy = collide(level, state, SHIP, index, time);
    const survives = section === 'shooter';
    const particles = level[section].crash + (survives ? 0 : level.explosion.crash * energy);
    explode(level, state, SHIP, index, particles, events);
    if (!survives) destroy(state, Cause.explosions, index);
  }
}

/** Propellant meets junk or a spawner, or a missile meets a shooter. Both are used up. */
export function strike(
  level: Level,
  state: State,
  target: number,
  shot: number,
  time: number,
  events: JunkEvent[],
): void {
  const section = TRAITS[state.bodies.kind[target]].section as 'junk' | 'spawner' | 'shooter';
  collide(level, state, shot, target, time);
  explode(level, state, shot, target, level[section].debris, events);
  destroy(state, Cause.explosions, target);
  destroy(state, Cause.explosions, shot);
}

/** A contact ends only with a clear gap, or a shooter at rest against the hull would strike again and again. */
function endContacts({ count, touching, x, y, radius }: JunkBodies): void {
  for (let i = 0; i < count; i++)
    if (touching[i] && length(x[i] - x[SHIP], y[i] - y[SHIP]) > radius[i] + radius[SHIP] + CLEARANCE_PX)
      touching[i] = 0;
}

/** Applies the tick's contacts in the order in which they began. */
export function resolveContacts(level: Level, state: State, found: ContactFinder, events: JunkEvent[]): void {
  const { bodies } = state;
  for (let n = 0; n < found.count && state.health > 0; n++) {
    const a = found.a[n];
    const b = found.b[n];
    if (bodies.gone[a] || bodies.gone[b]) continue;
    if (a !== SHIP) strike(level, state, a, b, found.time[n], events);
    else if (!bodies.touching[b]) touchShip(level, state, b, found.time[n], events);
    // A ship that comes in too fast may still brake while it is alongside.
    if (bodies.kind[b] === Kind.station && isRightSpeed(level, state, b)) dock(level, state, b, events);
  }
  endContacts(bodies);
  for (let n = 0; n < found.count; n++) if (found.a[n] === SHIP) bodies.touching[found.b[n]] = 1;
}
