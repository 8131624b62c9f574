import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { length, lerp, type Point, RADIANS_PER_DEGREE } from '../../../core/geometry.ts';
import { spend } from '../../../core/work.ts';
import { type Body, type Level, MAX_PERIOD_SECONDS, type Stage, stageOf } from './level.ts';
import { type Piece, pieceOf } from './loose/kinds.ts';
import { longestStride, stillAt, type Track, trackOf } from './track.ts';

export type PartKind =
  Body['kind'] | 'rock' | 'trampoline' | 'wormhole' | 'ring' | 'perch' | 'prize' | 'snack';

/** What touching a part does. */
export type Effect = 'crash' | 'bounce' | 'warp' | 'pass' | 'land' | 'eat';

const EFFECTS: Record<PartKind, Effect> = {
  planet: 'crash',
  'black-hole': 'crash',
  'white-hole': 'crash',
  rock: 'crash',
  jelly: 'bounce',
  trampoline: 'bounce',
  wormhole: 'warp',
  ring: 'pass',
  perch: 'land',
  prize: 'land',
  snack: 'eat',
};

/** One disc that Toshi can touch or, for a trampoline, one bar with round ends. */
export interface Part {
  kind: PartKind;
  effect: Effect;
  index: number;
  /** Which of the stage's objects it belongs to. Targets come first, so for them it is their order. */
  owner: number;
  track: Track;
  radius: number;
  /** The distance from its centre at which Toshi's centre touches it. */
  reach: number;
  mass: number;
  bounce: number;
  /** From the middle of a bar to one end. */
  halfX: number;
  halfY: number;
  /** The index of a wormhole's other mouth, and how far a flight turns on the way there. */
  exit: number;
  turnRadians: number;
}

/** A stage, laid out for flying. It follows from the level alone, so it is no part of the state. */
export interface Course {
  level: Level;
  stage: Stage;
  start: Track;
  /** Targets, then bodies, then the rest. */
  parts: Part[];
  attractors: Part[];
  pieces: Piece[];
  owners: number;
  /** After this long everything is back where it began; or, if that takes too long, the slowest part is. */
  cycleTicks: number;
  longestStride: number;
  longestPieceStride: number;
}

const MAX_ROCKS_PER_WALL = 60;
const WORK_TO_LAY_A_PART = 50;

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

function cycleOf(tracks: Track[]): number {
  let cycle = 1;
  for (const { periodTicks } of tracks) {
    const common = (cycle * periodTicks) / greatestCommonDivisor(cycle, periodTicks);
    cycle = common <= MAX_PERIOD_SECONDS * TICKS_PER_SECOND ? common : Math.max(cycle, periodTicks);
  }
  return cycle;
}

export function targetKind({ targets }: Stage, order: number): PartKind {
  if (order === targets.length - 1) return 'prize';
  return targets[order].perch ? 'perch' : 'ring';
}

function partsOf(stage: Stage, toshiRadius: number): Part[] {
  const parts: Part[] = [];
  let owner = 0;
  const add = (kind: PartKind, track: Track, radius: number, rest: Partial<Part> = {}): void => {
    const { reach = radius + toshiRadius, mass = 0, bounce = 0, halfX = 0, halfY = 0 } = rest;
    const { exit = -1, turnRadians = 0 } = rest;
    const index = parts.length;
    const effect = EFFECTS[kind];
    parts.push({
      kind,
      effect,
      index,
      owner,
      track,
      radius,
      reach,
      mass,
      bounce,
      halfX,
      halfY,
      exit,
      turnRadians,
    });
  };
  const each = <Item>(items: Item[], addParts: (item: Item, index: number) => void): void => {
    for (let i = 0; i < items.length; i++, owner++) addParts(items[i], i);
  };

  each(stage.targets, (target, order) => add(targetKind(stage, order), trackOf(target), target.radius));
  each(stage.bodies, (body) => add(body.kind, trackOf(body), body.radius, body));
  each(stage.walls, (wall) => {
    const span = length(wall.endX - wall.x, wall.endY - wall.y);
    const gaps = Math.min(MAX_ROCKS_PER_WALL - 1, Math.ceil(span / (2 * wall.radius)));
    for (let i = 0; i <= gaps; i++) {
      const along = gaps && i / gaps;
      const rock = { x: lerp(wall.x, wall.endX, along), y: lerp(wall.y, wall.endY, along) };
      add('rock', trackOf(wall, rock), wall.radius);
    }
  });
  each(stage.trampolines, ({ x, y, endX, endY, radius, bounce }) => {
    const [halfX, halfY] = [(endX - x) / 2, (endY - y) / 2];
    add('trampoline', stillAt({ x: x + halfX, y: y + halfY }), radius, { bounce, halfX, halfY });
  });
  each(stage.wormholes, (wormhole) => {
    const { radius, endX, endY } = wormhole;
    const turnRadians = wormhole.turnDegrees * RADIANS_PER_DEGREE;
    const first = parts.length;
    add('wormhole', trackOf(wormhole), radius, { reach: radius, exit: first + 1, turnRadians });
    add('wormhole', stillAt({ x: endX, y: endY }), radius, {
      reach: radius,
      exit: first,
      turnRadians: -turnRadians,
    });
  });
  each(stage.snacks, (snack) => add('snack', trackOf(snack), snack.radius));
  return parts;
}

/** Lays out any stage under a level's rules, whether or not the level holds it. */
export function layOut(level: Level, stage: Stage): Course {
  const parts = partsOf(stage, level.toshiRadius);
  const start = trackOf(stage.start);
  const pieces = stage.loose.map(pieceOf);
  spend(WORK_TO_LAY_A_PART * parts.length);
  return {
    level,
    stage,
    start,
    parts,
    attractors: parts.filter((part) => part.mass !== 0),
    pieces,
    owners: parts[parts.length - 1].owner + 1,
    cycleTicks: cycleOf([start, ...[...parts, ...pieces].map(({ track }) => track)]),
    longestStride: parts.reduce((longest, part) => Math.max(longest, longestStride(part.track)), 0),
    longestPieceStride: Math.max(0, ...pieces.map(({ track }) => longestStride(track))),
  };
}

const latest = new WeakMap<Level, Course>();

export function courseOf(level: Level, stageNumber: number): Course {
  const stage = stageOf(level, stageNumber);
  let course = latest.get(level);
  if (course?.stage !== stage) {
    course = layOut(level, stage);
    latest.set(level, course);
  }
  return course;
}

export function isBeyondBounds({ width, height, margin }: Level, { x, y }: Point): boolean {
  return x < -margin || x > width + margin || y < -margin || y > height + margin;
}

/** Where Toshi launches from once he has reached this many targets. */
export function padOf(course: Course, reached: number): Track {
  return reached === 0 ? course.start : course.parts[reached - 1].track;
}
