import { length } from '../../../core/geometry.ts';
import { Kind, TRAITS } from './kinds.ts';
import { Cause } from './ledger.ts';
import type { Level } from './level.ts';
import { create, push } from './lifecycle.ts';
import { eventAt, type JunkEvent, type State } from './state.ts';

/** What is thrown starts this far outside the thrower. */
export const CLEARANCE_PX = 1;

export interface Thrust {
  /** The way the burner is pushed, at any length. */
  x: number;
  y: number;
  kicks: number;
  /** Propellant unless given. */
  throws?: typeof Kind.spawner | typeof Kind.junk | typeof Kind.missile;
  /** The burner's mass afterwards, if it changes. */
  mass?: number;
}

const PROPELLANT = { type: 'burn', cause: Cause.burns } as const;
const THROWS = {
  [Kind.spawner]: { type: 'spawn', cause: Cause.spawns },
  [Kind.junk]: { type: 'spawn', cause: Cause.spawns },
  [Kind.missile]: { type: 'launch', cause: Cause.launches },
} as const;

/** Pushes a body one way by throwing another the other way, with opposite momentum in the burner's frame. */
export function burn(level: Level, state: State, index: number, thrust: Thrust, events: JunkEvent[]): void {
  const { x, y, vx, vy, mass, radius } = state.bodies;
  const size = length(thrust.x, thrust.y);
  // Two bodies at one point give no direction; any will do.
  const dirX = size > 0 ? thrust.x / size : 1;
  const dirY = size > 0 ? thrust.y / size : 0;
  const { type, cause } = thrust.throws ? THROWS[thrust.throws] : PROPELLANT;
  const kind = thrust.throws ?? Kind.propellant;
  const thrown = level[TRAITS[kind].section];
  const gain = thrust.kicks * level.kick;
  const speed = (gain * (thrust.mass ?? mass[index])) / thrown.mass;
  const offset = kind === Kind.spawner ? 0 : radius[index] + thrown.radius + CLEARANCE_PX;
  create(level, state, cause, kind, {
    x: x[index] - dirX * offset,
    y: y[index] - dirY * offset,
    vx: vx[index] - dirX * speed,
    vy: vy[index] - dirY * speed,
  });
  push(state, cause, index, dirX * gain, dirY * gain, thrust.mass);
  events.push(eventAt(state.bodies, index, type, { strength: thrust.kicks, dirX, dirY }));
}
