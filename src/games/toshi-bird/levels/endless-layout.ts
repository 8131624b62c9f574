import * as v from 'valibot';
import { distance, lerp, type Point } from '../../../core/geometry.ts';
import { createRandom, type Random, randomBetween, randomIndex } from '../../../core/random.ts';
import { type Course, layOut } from '../model/course.ts';
import { fly, launch, noProgress, tracePath } from '../model/flight.ts';
import { ANGLE_STEPS_PER_DEGREE, type Flight, FULL_POWER } from '../model/flight-state.ts';
import { type Level, type Stage, stageSchema } from '../model/level.ts';
import { straightShotEverLands } from '../solver/route.ts';
import { windowAround } from '../solver/windows.ts';

type Draft = v.InferInput<typeof stageSchema>;
type Feature = (at: Point, pick: (low: number, high: number) => number) => Omit<Draft, 'targets'>;

const STAGES = 24;
/** The least window allowed narrows from the first stage to the last. */
const FIRST_WINDOW_DEGREES = 6;
const LAST_WINDOW_DEGREES = 1.5;
const MIN_WINDOW_SECONDS = 0.3;
const SHOTS_PER_LAYOUT = 10;
const MIN_FLIGHT_TICKS = 75;
const MAX_FLIGHT_TICKS = 200;
const SPACING = 210;
const EDGE = 80;
const NOWHERE = { x: -4000, y: -4000 };
const PLAIN = v.parse(stageSchema, { targets: [NOWHERE], snacks: [NOWHERE] });

const planet: Feature = (at, pick) => ({ bodies: [{ ...at, radius: pick(40, 90), mass: pick(1200, 4000) }] });

/** One more is unlocked every second stage, and stars in the stage that unlocks it. */
const FEATURES: Feature[] = [
  planet,
  (at, pick) => ({ bodies: [{ ...at, kind: 'black-hole', radius: 30, mass: pick(5000, 9000) }] }),
  ({ x, y }, pick) => ({ walls: [{ x, y: y - 90, endX: x + pick(-60, 60), endY: y + 90 }] }),
  (at, pick) => ({ bodies: [{ ...at, kind: 'white-hole', radius: 30, mass: pick(-3000, -1200) }] }),
  ({ x, y }, pick) => ({ trampolines: [{ x: x - 100, y, endX: x + 100, endY: y + pick(-80, 80) }] }),
  ({ x, y }, pick) => ({
    wormholes: [{ x, y, endX: pick(300, 1000), endY: pick(120, 600), turnDegrees: pick(-90, 90) }],
  }),
  (at, pick) => ({ bodies: [{ ...at, kind: 'jelly', radius: pick(80, 110), mass: 0 }] }),
  ({ x, y }, pick) => ({
    bodies: [
      {
        x,
        y: y - 80,
        radius: 40,
        mass: pick(1000, 2000),
        motion: 'clockwise',
        pathX: x,
        pathY: y,
        periodSeconds: 4,
      },
    ],
  }),
];

/** Round numbers keep a run's link short. */
function rounded(value: number): number {
  return Math.round(value / 10) * 10 + 0;
}

/** Whether a disc here would be inside the field and clear of every part. */
function isClear({ parts, level }: Course, at: Point, radius: number): boolean {
  const inside = at.x >= EDGE && at.x <= level.width - EDGE && at.y >= EDGE && at.y <= level.height - EDGE;
  return (
    inside &&
    parts.every(({ track, radius: size, halfX, halfY }) => {
      const sweep = Math.abs(halfX) + Math.abs(halfY) + (track.periodTicks > 1 ? Math.abs(track.armY) : 0);
      return distance(at, { x: track.originX, y: track.originY }) > radius + size + sweep;
    })
  );
}

function scatter(level: Level, number: number, random: Random): Stage {
  const pick = (low: number, high: number): number => rounded(randomBetween(random, low, high));
  const unlocked = Math.min(FEATURES.length, 1 + Math.floor(number / 2));
  const star = number < 2 * FEATURES.length ? unlocked - 1 : randomIndex(random, unlocked);
  const others = Array.from({ length: Math.min(3, Math.floor((number + 2) / 5)) }, () =>
    randomIndex(random, unlocked),
  );
  const stage = v.parse(stageSchema, { start: { x: pick(100, 200), y: pick(140, 580) }, targets: [NOWHERE] });
  const taken: Point[] = [stage.start];
  for (const feature of [FEATURES[star], ...(star > 1 ? [planet] : []), ...others.map((i) => FEATURES[i])]) {
    const at = { x: pick(360, level.width - 260), y: pick(130, level.height - 130) };
    const piece = v.parse(stageSchema, { ...feature(at, pick), targets: [NOWHERE] });
    const places = [at, ...piece.wormholes.map(({ endX, endY }) => ({ x: endX, y: endY }))];
    if (
      !places.every((place) => taken.every((other) => distance(place, other) >= SPACING) && taken.push(place))
    )
      continue;
    stage.bodies.push(...piece.bodies);
    stage.walls.push(...piece.walls);
    stage.trampolines.push(...piece.trampolines);
    stage.wormholes.push(...piece.wormholes);
  }
  return stage;
}

/** Flies a random shot, puts the coxinha on its path, and keeps the result if the solver finds it fair. */
function serve(level: Level, bare: Course, minDegrees: number, random: Random): Stage | undefined {
  const shot = { angle: randomIndex(random, 1200) - 600, power: FULL_POWER, clock: 0 };
  const path = tracePath(
    bare,
    noProgress(bare),
    shot,
    MIN_FLIGHT_TICKS + randomIndex(random, MAX_FLIGHT_TICKS - MIN_FLIGHT_TICKS),
  );
  const end = path.findLastIndex((point) => isClear(bare, point, EDGE));
  if (end < MIN_FLIGHT_TICKS || distance(path[end], path[0]) < 2 * SPACING) return undefined;
  if (path.slice(0, end).some(({ y }) => y < 0 || y > level.height)) return undefined;
  const on = ({ x, y }: Point, offset: number): Point => ({ x: rounded(x), y: rounded(y + offset) });
  const snack = on(path[Math.floor(end * 0.6)], randomBetween(random, -35, 35));
  const snacks = isClear(bare, snack, 40) ? [{ ...PLAIN.snacks[0], ...snack }] : [];
  const stage = { ...bare.stage, targets: [{ ...PLAIN.targets[0], ...on(path[end], 0) }], snacks };
  const course = layOut(level, stage);
  const progress = noProgress(course);
  const turned = (degrees: number): Flight =>
    fly(
      course,
      launch(course, progress, { ...shot, angle: shot.angle + Math.round(degrees * ANGLE_STEPS_PER_DEGREE) }),
    );
  const lands = (degrees: number): boolean => turned(degrees).outcome === 'landed';
  // A few flights turn most layouts down, before the hundreds that measure a window.
  if (
    !lands(minDegrees / 2) ||
    !lands(-minDegrees / 2) ||
    lands(1.2 * minDegrees) ||
    lands(-1.2 * minDegrees)
  )
    return undefined;
  const flight = turned(0);
  const hasToys = course.parts.some(({ effect }) => effect === 'bounce' || effect === 'warp');
  if (flight.outcome !== 'landed' || (hasToys && flight.stunts === 0) || straightShotEverLands(course))
    return undefined;
  const { degrees, seconds } = windowAround(course, progress, shot);
  return degrees >= minDegrees && seconds >= MIN_WINDOW_SECONDS ? stage : undefined;
}

function inventStage(level: Level, number: number, random: Random): Stage {
  const left = 1 - number / (STAGES - 1);
  const minDegrees = lerp(LAST_WINDOW_DEGREES, FIRST_WINDOW_DEGREES, left * left * left);
  for (;;) {
    const bare = layOut(level, scatter(level, number, random));
    for (let i = 0; i < SHOTS_PER_LAYOUT; i++) {
      const stage = serve(level, bare, minDegrees, random);
      if (stage) return stage;
    }
  }
}

export function layOutEndless(level: Level, seed: number): Level {
  const random = createRandom(seed);
  return {
    ...level,
    stages: Array.from({ length: STAGES }, (_, number) => inventStage(level, number, random)),
  };
}
