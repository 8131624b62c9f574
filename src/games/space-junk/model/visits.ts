import { length } from '../../../core/geometry.ts';
import { burn } from './burn.ts';
import { fuelLeft } from './engine.ts';
import { Kind } from './kinds.ts';
import { Cause } from './ledger.ts';
import type { Level } from './level.ts';
import { destroy } from './lifecycle.ts';
import { eventAt, type JunkEvent, SHIP, type State } from './state.ts';

// Stations and pirates are goals that count only when they are met at the right speed.

/** The speeds, relative to the body, at which a touch counts. */
export function speedsWanted(level: Level, kind: number): { least: number; most: number } {
  return {
    least: kind === Kind.pirate ? level.pirate.minSpeed : 0,
    most: kind === Kind.station ? level.station.maxSpeed : Infinity,
  };
}

export function speedFromShip({ bodies: { vx, vy } }: State, index: number): number {
  return length(vx[index] - vx[SHIP], vy[index] - vy[SHIP]);
}

export function isRightSpeed(level: Level, state: State, index: number): boolean {
  const { least, most } = speedsWanted(level, state.bodies.kind[index]);
  const speed = speedFromShip(state, index);
  return speed >= least && speed <= most;
}

function refuel(level: Level, state: State, burns: number): void {
  if (level.ship.fuel > 0) state.refuelled += Math.min(burns, level.ship.fuel - fuelLeft(level, state));
}

export function dock(level: Level, state: State, index: number, events: JunkEvent[]): void {
  refuel(level, state, level.station.fuel);
  destroy(state, Cause.pickups, index);
  events.push(eventAt(state.bodies, index, 'collect'));
}

/** Breaks one of a pirate's shields. With any left it bolts to another orbit, higher and lower by turns. */
export function ram(level: Level, state: State, index: number, events: JunkEvent[]): void {
  const { bodies, reference } = state;
  const left = --bodies.shields[index];
  refuel(level, state, level.pirate.fuel);
  events.push(eventAt(bodies, index, 'ram', { strength: left }));
  if (left === 0) {
    destroy(state, Cause.pickups, index);
    return;
  }
  const way = (level.pirate.health - left) % 2 === 1 ? 1 : -1;
  const [x, y] = [way * (bodies.vx[index] - reference.vx), way * (bodies.vy[index] - reference.vy)];
  burn(level, state, index, { x, y, kicks: level.pirate.recoil }, events);
}
