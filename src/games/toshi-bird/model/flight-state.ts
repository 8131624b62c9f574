import type { Point } from '../../../core/geometry.ts';
import type { PartKind } from './course.ts';
import type { Heap } from './loose/heap.ts';

/** Angles are in tenths of a degree, anticlockwise from the right. */
export const ANGLE_STEPS_PER_DEGREE = 10;
export const HALF_TURN = 180 * ANGLE_STEPS_PER_DEGREE;
export const FULL_POWER = 100;

export interface Aim {
  angle: number;
  /** In percent of the level's launch speed. */
  power: number;
}

export interface Shot extends Aim {
  /** The stage's tick at launch. */
  clock: number;
  /** How many ticks into the flight he flaps, if he does. */
  flapTick?: number;
}

/** What earlier shots on this stage have secured. */
export interface Progress {
  /** How many targets are behind Toshi. */
  reached: number;
  /** By owner: 1 for a snack eaten, or for an object that has given its stunt or near miss. */
  met: Uint8Array;
  heap: Heap;
}

export type Outcome = 'flying' | 'landed' | 'crashed' | 'strayed' | 'tired' | 'aborted';

export interface Flight extends Progress {
  outcome: Outcome;
  x: number;
  y: number;
  vx: number;
  vy: number;
  clock: number;
  ticks: number;
  /** The owner of the hazard that Toshi is skimming, or -1. */
  skimming: number;
  /** The wormhole mouth that he has come out of and not yet left, or -1. */
  leaving: number;
  warps: number;
  snacks: number;
  nearMisses: number;
  stunts: number;
  curveRadians: number;
  /** The tick of the flight on which he flaps or has flapped, or -1. */
  flapTick: number;
  /** He has touched a loose thing, so `heap` is this flight's own. */
  stirred: boolean;
  stuckTicks: number;
  /** How long loose things have gone on moving since the flight ended, or since one last set another moving. */
  settlingTicks: number;
}

interface CourseEvent extends Point {
  type: 'crash' | 'bounce' | 'warp' | 'pass' | 'land' | 'eat' | 'near-miss' | 'flap' | 'unlock';
  /** The part's index in the course, and its kind. The last three have neither. */
  part?: number;
  kind?: PartKind;
}

interface LooseEvent extends Point {
  type: 'knock' | 'break';
  /** Its index in the stage's list of loose things. */
  piece: number;
  speed: number;
}

export type FlightEvent = CourseEvent | LooseEvent;

/** The same direction, from just over −180° to 180°. */
export function wrapAngle(angle: number): number {
  return angle - 2 * HALF_TURN * Math.ceil((angle - HALF_TURN) / (2 * HALF_TURN));
}

export interface EventSink {
  push(event: FlightEvent): unknown;
}
