import * as v from 'valibot';
import { distance, lerp } from '../../../core/geometry.ts';
import { createRandom, type Random, randomBetween, randomIndex } from '../../../core/random.ts';
import { type Course, layOut } from '../model/course.ts';
import { fly, launch, noProgress, type PathPoint, tracePath } from '../model/flight.ts';
import { ANGLE_STEPS_PER_DEGREE, FULL_POWER, HALF_TURN, type Shot } from '../model/flight-state.ts';
import { type Level, type Stage, stageSchema } from '../model/level.ts';
import { straightShotEverLands } from '../solver/route.ts';
import { windowAround } from '../solver/windows.ts';
import {
  barAcross,
  type Dice,
  isClear,
  MASSES,
  NOWHERE,
  offset,
  type Piece,
  rounded,
  spotAt,
  TOYS,
  withPiece,
} from './endless-pieces.ts';

/** What one stage should hold, and how forgiving it must be. */
export interface Recipe {
  masses: typeof MASSES;
  toys: typeof TOYS;
  minDegrees: number;
  targetRadius: number;
}

const STAGES = 24;
const FIRST = { minDegrees: 4.5, targetRadius: 60 };
const LAST = { minDegrees: 1.5, targetRadius: 36 };
const MIN_WINDOW_SECONDS = 0.3;
const PLACES_TRIED = 12;
const SHOTS_PER_LAYOUT = 8;
/** Some recipes are seldom fair, so each gets only this many layouts. */
const LAYOUTS_PER_RECIPE = 6;
const MIN_FLIGHT_TICKS = 80;
const MIN_TICKS_BETWEEN_TOYS = 28;
const SHORTCUT_STEP = 4 * ANGLE_STEPS_PER_DEGREE;
const MOST_WALLS = 3;
const WALL_HALF = 70;

export function recipeFor(number: number, random: Random): Recipe {
  // What has just been unlocked always appears.
  const choose = <Kind extends { fromStage: number }>(kinds: Kind[], count: number): Kind[] => {
    const known = kinds.filter(({ fromStage }) => fromStage <= number);
    const fresh = known.filter(({ fromStage }) => fromStage === number);
    const more = known.length > 0 ? Math.max(0, count - fresh.length) : 0;
    return [...fresh, ...Array.from({ length: more }, () => known[randomIndex(random, known.length)])];
  };
  const toys = choose(TOYS, randomIndex(random, 2) + (number > 14 ? 1 : 0));
  const left = 1 - number / (STAGES - 1);
  return {
    toys,
    masses: choose(MASSES, Math.min(3, 1 + Math.floor(number / 3)) - toys.length || 1),
    minDegrees: lerp(LAST.minDegrees, FIRST.minDegrees, left * left * left),
    targetRadius: Math.round(lerp(LAST.targetRadius, FIRST.targetRadius, left)),
  };
}

function adding(course: Course, piece: Piece): Course {
  return layOut(course.level, withPiece(course.stage, piece));
}

function pathOf(course: Course, shot: Shot, ticks?: number): PathPoint[] {
  return tracePath(course, noProgress(course), shot, ticks);
}

function lands(course: Course, shot: Shot, turn = 0): boolean {
  return (
    fly(course, launch(course, noProgress(course), { ...shot, angle: shot.angle + Math.round(turn) }))
      .outcome === 'landed'
  );
}

function scatter(level: Level, { masses }: Recipe, roll: Dice): Course {
  let course = layOut(
    level,
    v.parse(stageSchema, { start: { x: roll(100, 220), y: roll(140, 580) }, targets: [NOWHERE] }),
  );
  for (let placed = 0, tries = 0; placed < masses.length && tries < PLACES_TRIED; tries++) {
    const at = { x: roll(340, level.width - 200), y: roll(150, level.height - 130) };
    if (isClear(course, at, 170)) course = adding(course, masses[placed++].make(at, roll));
  }
  return course;
}

/** Follows a shot, setting the toys in its way and then the coxinha. */
function dress(bare: Course, shot: Shot, { toys, targetRadius }: Recipe, roll: Dice): Course | undefined {
  let course = bare;
  let tick = 0;
  for (const toy of toys) {
    tick += MIN_TICKS_BETWEEN_TOYS + roll(0, 40);
    const path = pathOf(course, shot, tick);
    if (path.length <= tick || !isClear(course, path[tick], 110)) return undefined;
    const dressed = adding(course, toy.make(spotAt(path, tick), roll));
    const added = dressed.parts.filter(
      ({ track }) =>
        !course.parts.some(
          (old) => old.track.originX === track.originX && old.track.originY === track.originY,
        ),
    );
    if (
      !added.every(({ track, radius }) =>
        isClear(course, { x: track.originX, y: track.originY }, radius + 40),
      )
    )
      return undefined;
    course = dressed;
  }
  const soonest = Math.max(MIN_FLIGHT_TICKS, tick + MIN_TICKS_BETWEEN_TOYS);
  const path = pathOf(course, shot, soonest + roll(10, 70));
  const { width, height } = course.level;
  const out = path.findIndex(({ x, y }) => x < 0 || x > width || y < 0 || y > height);
  const end = path.findLastIndex(
    (point, i) => (out < 0 || i < out) && isClear(course, point, targetRadius + 40),
  );
  if (end < soonest) return undefined;
  const snack = offset(spotAt(path, Math.floor(end * 0.6)), 0, roll(0, 10) > 0 ? 34 : -34);
  const target = { ...offset(spotAt(path, end), 0, 0), radius: targetRadius };
  return adding(course, { targets: [target], snacks: isClear(course, snack, 30) ? [snack] : [] });
}

/** Sets rocks across other ways to the coxinha, where there is room away from the intended one. */
function blockShortcuts(open: Course, shot: Shot): Course {
  const intended = pathOf(open, shot).filter((_, tick) => tick % 3 === 0);
  let course = open;
  for (
    let angle = -HALF_TURN / 2;
    angle <= HALF_TURN / 2 && course.stage.walls.length < MOST_WALLS;
    angle += SHORTCUT_STEP
  ) {
    if (!lands(course, { ...shot, angle })) continue;
    const path = pathOf(course, { ...shot, angle });
    const tick = path.findIndex(
      (point) =>
        intended.every((other) => distance(point, other) > WALL_HALF + 80) &&
        isClear(course, point, WALL_HALF + 20),
    );
    if (tick > 0)
      course = adding(course, {
        targets: course.stage.targets,
        walls: [barAcross(spotAt(path, tick), 0, WALL_HALF)],
      });
  }
  return course;
}

export function inventStage(level: Level, recipe: Recipe, random: Random): Stage | undefined {
  const roll: Dice = (low, high) => rounded(randomBetween(random, low, high));
  const half = (recipe.minDegrees * ANGLE_STEPS_PER_DEGREE) / 2;
  for (let layout = 0; layout < LAYOUTS_PER_RECIPE; layout++) {
    const bare = scatter(level, recipe, roll);
    for (let i = 0; i < SHOTS_PER_LAYOUT; i++) {
      const shot = { angle: roll(-650, 650), power: FULL_POWER, clock: 0 };
      const open = dress(bare, shot, recipe, roll);
      // Three flights turn most layouts down, before the hundreds that measure a window.
      if (!open || ![half, -half, 0].every((turn) => lands(open, shot, turn))) continue;
      const course = blockShortcuts(open, shot);
      if (!lands(course, shot) || straightShotEverLands(course)) continue;
      const { degrees, seconds, flight } = windowAround(course, noProgress(course), shot);
      if (
        degrees >= recipe.minDegrees &&
        seconds >= MIN_WINDOW_SECONDS &&
        flight.stunts === recipe.toys.length
      )
        return course.stage;
    }
  }
  return undefined;
}

/** Each stage is built round a shot, and kept only if the solver finds it fair and the straight shot loses. */
export function layOutEndless(level: Level, seed: number): Level {
  const random = createRandom(seed);
  const stages: Stage[] = [];
  while (stages.length < STAGES) {
    const stage = inventStage(level, recipeFor(stages.length, random), random);
    if (stage) stages.push(stage);
  }
  return { ...level, stages };
}
