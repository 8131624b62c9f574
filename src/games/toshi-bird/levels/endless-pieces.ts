import * as v from 'valibot';
import { distance, length, type Point } from '../../../core/geometry.ts';
import { cos, sin } from '../../../core/maths.ts';
import type { Course } from '../model/course.ts';
import { type Stage, stageSchema } from '../model/level.ts';

/** Some of a stage's lists, with defaults left out. */
export type Piece = Partial<Omit<v.InferInput<typeof stageSchema>, 'start'>>;

/** A place on a flight, and the unit vector of its heading. */
export interface Spot extends Point {
  dx: number;
  dy: number;
}

/** A random multiple of 10: round numbers keep a run's link short. */
export type Dice = (low: number, high: number) => number;

export const NOWHERE = { x: -4000, y: -4000 };
const EDGE = 70;

export function rounded(value: number): number {
  // Adding 0 turns −0, which JSON would lose, into 0.
  return Math.round(value / 10) * 10 + 0;
}

export function spotAt(path: Point[], tick: number): Spot {
  const { x, y } = path[tick];
  const [dx, dy] = [x - path[tick - 1].x, y - path[tick - 1].y];
  const stride = length(dx, dy) || 1;
  return { x, y, dx: dx / stride, dy: dy / stride };
}

export function offset({ x, y, dx, dy }: Spot, ahead: number, aside: number): Point {
  return { x: rounded(x + dx * ahead - dy * aside), y: rounded(y + dy * ahead + dx * aside) };
}

export function barAcross(spot: Spot, ahead: number, half: number): Point & { endX: number; endY: number } {
  const end = offset(spot, ahead, half);
  return { ...offset(spot, ahead, -half), endX: end.x, endY: end.y };
}

/** The same place, headed well to one side, so that a bounce there glances off. */
function slanted(spot: Spot, roll: Dice): Spot {
  const radians = (roll(450, 900) / 1000) * (roll(0, 10) > 0 ? 1 : -1);
  const [c, s] = [cos(radians), sin(radians)];
  return { ...spot, dx: spot.dx * c - spot.dy * s, dy: spot.dx * s + spot.dy * c };
}

/** Scattered before a shot is chosen, since they bend all of it. Each joins in from its stage on. */
export const MASSES: { fromStage: number; make(at: Point, roll: Dice): Piece }[] = [
  {
    fromStage: 0,
    make: (at, roll) => ({ bodies: [{ ...at, radius: roll(40, 80), mass: roll(150, 400) * 10 }] }),
  },
  {
    fromStage: 2,
    make: (at, roll) => ({ bodies: [{ ...at, kind: 'black-hole', radius: 30, mass: roll(400, 800) * 10 }] }),
  },
  {
    fromStage: 5,
    make: (at, roll) => ({
      bodies: [{ ...at, kind: 'white-hole', radius: 30, mass: roll(-250, -100) * 10 }],
    }),
  },
  {
    fromStage: 11,
    make: ({ x, y }) => ({
      bodies: [
        { x, y: y - 70, radius: 30, mass: 1000, motion: 'clockwise', pathX: x, pathY: y, periodSeconds: 3 },
      ],
    }),
  },
];

/** Set in the way of the chosen shot. They have no mass, so the flight up to them stays as it was. */
export const TOYS: { fromStage: number; make(spot: Spot, roll: Dice): Piece }[] = [
  { fromStage: 4, make: (spot, roll) => ({ trampolines: [barAcross(slanted(spot, roll), 36, 90)] }) },
  {
    fromStage: 7,
    make: (spot, roll) => ({
      wormholes: [
        {
          ...offset(spot, 0, 0),
          endX: rounded(spot.x) + (spot.x < 700 ? 1 : -1) * roll(320, 520),
          endY: roll(120, 600),
          turnDegrees: roll(-120, 120),
        },
      ],
    }),
  },
  {
    fromStage: 13,
    make: (spot, roll) => ({
      bodies: [{ ...offset(slanted(spot, roll), 146, 0), kind: 'jelly', radius: 120, mass: 0 }],
    }),
  },
];

/** A piece's targets replace the stage's; its other lists are added to the stage's. */
export function withPiece(stage: Stage, piece: Piece): Stage {
  const added = v.parse(stageSchema, { targets: [NOWHERE], ...piece });
  return {
    ...stage,
    targets: added.targets,
    bodies: [...stage.bodies, ...added.bodies],
    walls: [...stage.walls, ...added.walls],
    trampolines: [...stage.trampolines, ...added.trampolines],
    wormholes: [...stage.wormholes, ...added.wormholes],
    snacks: [...stage.snacks, ...added.snacks],
  };
}

/** Whether a disc here would be well inside the field, and clear of the start and of every part. */
export function isClear({ parts, level, stage }: Course, at: Point, radius: number): boolean {
  if (at.x < EDGE || at.x > level.width - EDGE || at.y < EDGE || at.y > level.height - EDGE) return false;
  return (
    distance(at, stage.start) > radius + EDGE &&
    parts.every(({ track, radius: size, halfX, halfY }) => {
      const sweep = length(halfX, halfY) + (track.periodTicks > 1 ? length(track.armX, track.armY) : 0);
      return length(at.x - track.originX, at.y - track.originY) > radius + size + sweep;
    })
  );
}
