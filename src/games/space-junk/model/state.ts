import type { Status } from '../../../core/game.ts';
import type { Random } from '../../../core/random.ts';
import { type Bodies, createBodies } from '../../../physics/bodies.ts';

/** The ship's index and id. It stays among the bodies even when it is wrecked. */
export const SHIP = 0;

/** Slower than this is at rest. Rounding differs from frame to frame, and must decide nothing. */
export const AT_REST_PX_PER_S = 1e-6;

export interface JunkBodies extends Bodies {
  kind: Uint8Array;
  /** 1 while it touches the ship, so that one contact counts once. */
  touching: Uint8Array;
  /** 1 from its destruction until the end of that tick. */
  gone: Uint8Array;
  /** Ticks until junk burns, a spawner spawns, a shooter fires or a pirate lays a mine. A fair bot does not read it. */
  timer: Int32Array;
  /** A missile's burns left. */
  fuel: Int32Array;
  /** The rams that a pirate can still take. Each counts as a goal. */
  shields: Uint8Array;
}

export function createJunkBodies(): JunkBodies {
  return {
    ...createBodies(),
    kind: new Uint8Array(),
    touching: new Uint8Array(),
    gone: new Uint8Array(),
    timer: new Int32Array(),
    fuel: new Int32Array(),
    shields: new Uint8Array(),
  };
}

export interface Motion {
  x: number;
  y: number;
  vx: number;
  vy: number;
}

/** The suns' centre of mass and their total mass; that of all bodies if there is no sun. */
export interface Reference extends Motion {
  mass: number;
}

export interface State extends Omit<Status, 'stage'> {
  tick: number;
  random: Random;
  bodies: JunkBodies;
  reference: Reference;
  lostBy: '' | 'damage' | 'time' | 'fuel';
  health: number;
  /** All damage taken, healed or not. */
  damage: number;
  burns: number;
  /** Burns' worth of fuel taken on since the start. */
  refuelled: number;
  /** The first tick at which the engine can fire again. */
  readyTick: number;
  /** The last tick's input, to tell a press from a hold. */
  heldBurn: number;
  /** A press made while the engine was not ready. It fires as soon as it is. */
  queuedBurn: number;
  /** Time still owed to the belt counts as one goal. A level that starts with none has no end. */
  goalsLeft: number;
  goalsAtStart: number;
  spawners: number;
  inBelt: boolean;
  beltTicks: number;
  /** Mass, momentum x and momentum y added by each cause. */
  ledger: Float64Array;
}

/** Something that happened at a place, moving with a velocity. */
export interface JunkEvent extends Motion {
  /**
   * - `hull`: a body began to touch the ship, at `strength` px/s. The only event that may be heard.
   * - `burn`, `spawn`, `launch`: a body threw out propellant, a copy or a mine, or a missile, and gained `strength` kicks.
   * - `explosion`, `flare`: a body blew up, or a sun flared, into `strength` particles.
   * - `collect`: the ship picked a body up, or docked with it.
   * - `ram`: the ship broke a pirate's shield, and left it `strength` more.
   */
  type: 'hull' | 'burn' | 'spawn' | 'launch' | 'explosion' | 'flare' | 'collect' | 'ram';
  /** The body that it happened to; for `hull`, the one that touched the ship. */
  id: number;
  kind: number;
  strength: number;
  /** A unit vector: the way a body was pushed or, for `hull`, from the ship to the contact. Else 0. */
  dirX: number;
  dirY: number;
  /** Health that the ship lost by it. */
  damage: number;
}

/** A body's place and velocity, measured from the reference point. */
export function motionOf({ bodies, reference }: State, index: number): Motion {
  return {
    x: bodies.x[index] - reference.x,
    y: bodies.y[index] - reference.y,
    vx: bodies.vx[index] - reference.vx,
    vy: bodies.vy[index] - reference.vy,
  };
}

export function shipMotion(state: State): Motion {
  return motionOf(state, SHIP);
}

/** An event at a body's own place and velocity, unless `details` says otherwise. */
export function eventAt(
  bodies: JunkBodies,
  index: number,
  type: JunkEvent['type'],
  details: Partial<JunkEvent> = {},
): JunkEvent {
  return {
    type,
    id: bodies.id[index],
    kind: bodies.kind[index],
    x: bodies.x[index],
    y: bodies.y[index],
    vx: bodies.vx[index],
    vy: bodies.vy[index],
    strength: 0,
    dirX: 0,
    dirY: 0,
    damage: 0,
    ...details,
  };
}
