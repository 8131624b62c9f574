import { TICKS_PER_SECOND } from '../../../core/game.ts';
import type { Box, Point } from '../../../core/geometry.ts';
import type { Random } from '../../../core/random.ts';
import type { BubbleSpec, CreatureKind, Level, PickupKind, Weapon } from './schema.ts';

/** A shooter is an upright capsule. */
export const SHOOTER_RADIUS = 15;
export const SHOOTER_HEIGHT = 46;
export const PICKUP_RADIUS = 14;
/** By seat. */
export const PLAYER_HUES = [317, 160, 42, 212];
/** An arriving bubble is seen forming for this long before it moves or hurts. */
export const WARNING_TICKS = 75;

export interface Bubble extends Point {
  id: number;
  vx: number;
  vy: number;
  /** Where it was a tick ago, for swept contact. */
  fromX: number;
  fromY: number;
  radius: number;
  hue: number;
  floats: boolean;
  /** Hits that it takes unharmed. A boss has one fewer than its health. */
  armour: number;
  holds: BubbleSpec['holds'];
  /** Ticks until it arrives. */
  waitTicks: number;
  /** Its index in the level's bosses, or −1. */
  boss: number;
  /** Ticks for which a boss cannot be hurt. */
  safeTicks: number;
  minion: boolean;
  /** Thrown up by a shot and still rising, so spikes burst it whole. */
  thrown: boolean;
  /** One bit for each shooter that it touches. */
  touching: number;
  /** The shooter that last hit it or its parent, who scores when it bursts. */
  hitBy: number;
}

/** Where a shooter stands, climbs or falls. */
export interface Footing {
  x: number;
  /** The y of its lowest point. */
  feet: number;
  climbing: boolean;
  fallSpeed: number;
}

/** `id` is its seat, and `y` its centre. */
export interface Shooter extends Point, Footing {
  id: number;
  fromX: number;
  fromY: number;
  /** The direction that the player asks for, whatever belts and walls make of it. */
  move: number;
  weapon: Weapon;
  reloadTicks: number;
  /** A rope has been fired on this press. Were ropes to repeat, a held key would be a wall. */
  triggerSpent: boolean;
  graceTicks: number;
  shielded: boolean;
  touched: boolean;
  /** Ticks for which a beetle keeps it from firing. */
  jamTicks: number;
  /** Its own, or a copy of the count that all share. */
  lives: number;
  score: number;
  /** Out of lives while others play on. */
  down: boolean;
  /** The tick on which it last went down. */
  downAt: number;
  /** How long a partner has stood by it since it went down. */
  reviveTicks: number;
  /** In versus: rounds won, hits toward the next bubble that it sends, and who got the last. */
  wins: number;
  charge: number;
  sentTo: number;
}

export interface Creature extends Point {
  id: number;
  kind: CreatureKind;
  fromX: number;
  fromY: number;
  radius: number;
  /** −1 or 1. */
  heading: number;
  /** Ticks for which it lies still, and is in nobody's way. */
  dazeTicks: number;
}

/** A bullet, or the tip of a rope that hangs to where it was fired from. */
export interface Shot extends Point {
  id: number;
  fromY: number;
  /** Where its shooter's feet were. */
  base: number;
  owner: number;
  weapon: Weapon;
  /** Ticks for which a hook still holds; 0 in flight. */
  stuckTicks: number;
}

export interface Solid extends Box {
  kind: 'steel' | 'brick' | 'door' | 'platform';
  /** Its index in the level's blocks, doors or platforms; −1 for the wall between two lanes. */
  index: number;
  open: boolean;
}

export interface Pickup extends Point {
  id: number;
  kind: PickupKind;
  waitTicks: number;
  /** Ticks until it fades; −1 for one that stays. */
  lifeTicks: number;
}

export type Loss = 'lives' | 'time' | 'crushed' | 'beaten';

export interface State {
  random: Random;
  /** Kept for the rounds' colours, which must not use up the numbers that play depends on. */
  seed: number;
  tick: number;
  nextId: number;
  outcome: 'playing' | 'won' | Loss;
  /** Rounds cleared so far. */
  stage: number;
  score: number;
  stars: number;
  /** Of all players together. */
  lives: number;
  hitsTaken: number;
  /** Seconds left on the clock, which may run faster than real time. */
  clock: number;
  combo: number;
  comboTicks: number;
  ceiling: number;
  gravityX: number;
  freezeTicks: number;
  slowTicks: number;
  /** Ticks until dynamite's next blast; 0 when none is lit. */
  fuseTicks: number;
  fuseLitBy: number;
  /** In versus: who took the last round, or −1 for nobody, and the ticks until the next begins. */
  roundWinner: number;
  restTicks: number;
  arrivals: number;
  arrivalTicks: number;
  shooters: Shooter[];
  bubbles: Bubble[];
  shots: Shot[];
  solids: Solid[];
  pickups: Pickup[];
  creatures: Creature[];
}

export type PopCause = 'shot' | 'spikes' | 'slam' | 'blast';

export type GameEvent =
  | { type: 'pop'; bubble: Bubble; cause: PopCause; split: boolean; points: number; combo: number }
  | { type: 'dent' | 'parry' | 'bounce'; bubble: Bubble }
  | ({ type: 'fire'; player: number; weapon: Weapon } & Point)
  | ({ type: 'miss' | 'stick' | 'land' } & Point)
  | ({ type: 'hurt' | 'unshield' | 'jam' | 'down' | 'revive'; player: number } & Point)
  | ({ type: 'daze' | 'glance'; kind: CreatureKind } & Point)
  | ({ type: 'send'; player: number; bubble: Bubble } & Point)
  | { type: 'round'; winner: number }
  | ({ type: 'collect'; kind: PickupKind } & Point)
  | { type: 'break' | 'open'; box: Box }
  | { type: 'wave'; wave: number }
  | { type: 'countdown' | 'flip' | 'clear' };

/** What the rules work on during a tick. */
export interface Play {
  level: Level;
  state: State;
  events: GameEvent[];
}

export function ticksOf(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

export function remove<Item>(items: Item[], item: Item): void {
  items.splice(items.indexOf(item), 1);
}

type BubbleValues = Pick<Bubble, 'x' | 'y' | 'vx' | 'vy' | 'radius' | 'hue'> & Partial<Bubble>;

/** Every bubble is built here, with its fields in one order, which keeps the hot loops fast. */
export function addBubble(state: State, values: BubbleValues): Bubble {
  const bubble = {
    id: state.nextId++,
    x: values.x,
    y: values.y,
    vx: values.vx,
    vy: values.vy,
    fromX: values.x,
    fromY: values.y,
    radius: values.radius,
    hue: values.hue,
    floats: values.floats ?? false,
    armour: values.armour ?? 0,
    holds: values.holds ?? 'nothing',
    waitTicks: values.waitTicks ?? 0,
    boss: values.boss ?? -1,
    safeTicks: 0,
    minion: values.minion ?? false,
    thrown: values.thrown ?? false,
    touching: values.touching ?? 0,
    hitBy: values.hitBy ?? 0,
  };
  state.bubbles.push(bubble);
  return bubble;
}
