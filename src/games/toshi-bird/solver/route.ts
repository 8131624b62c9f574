import type { Difficulty } from '../../../core/model.ts';
import { type Course, layOut, padOf } from '../model/course.ts';
import { angleToward, fly, launch, noProgress, progressAfter } from '../model/flight.ts';
import { FULL_POWER, type Progress } from '../model/flight-state.ts';
import type { Level } from '../model/level.ts';
import { countsShots } from '../model/scoring.ts';
import { motionAt } from '../model/track.ts';
import { nextShot } from './plan.ts';
import { landingChance, type Window } from './windows.ts';

const MOST_SHOTS = 30;
const SHOTS_AT_HALF_DIFFICULTY = 6;

/** One window for each shot from the start to the prize, or nothing if the way is not found. */
export function findRoute(course: Course, hungry = false): Window[] | undefined {
  const route: Window[] = [];
  for (let progress = noProgress(course); progress.reached < course.stage.targets.length; ) {
    const window = nextShot(course, progress, { hungry });
    if (!window || route.length === MOST_SHOTS) return undefined;
    route.push(window);
    progress = progressAfter(progress, window.flight);
  }
  return route;
}

/** Whether aiming right at the next target, at full power, lands at any moment of the cycle. */
export function straightShotEverLands(course: Course, progress: Progress = noProgress(course)): boolean {
  const [pad, target] = [padOf(course, progress.reached), course.parts[progress.reached].track];
  for (let clock = 0; clock < course.cycleTicks; clock++) {
    const angle = angleToward(motionAt(pad, clock), motionAt(target, clock));
    if (fly(course, launch(course, progress, { angle, power: FULL_POWER, clock })).outcome === 'landed')
      return true;
  }
  return false;
}

function describe({ degrees, seconds, percent }: Window): string {
  const timing = seconds < Infinity ? `, ${seconds.toFixed(2)} s` : '';
  const power = percent < Infinity ? `, ${percent}% of power` : '';
  return `window ${degrees.toFixed(1)}°${timing}${power}`;
}

/** A route is as hard as its narrowest hop. */
export function difficultyOf(route: Window[]): Difficulty {
  const [hardest] = route.toSorted((a, b) => landingChance(a) - landingChance(b));
  return { value: 1 - landingChance(hardest), measure: describe(hardest) };
}

/** Damage stays, so no one shot is a gate: what counts is how many an unsteady hand needs in all. */
function difficultyAmongLoose(route: Window[]): Difficulty {
  const shots = route.reduce((sum, window) => sum + 1 / landingChance(window), 0);
  const narrowest = Math.min(...route.map(({ degrees }) => degrees));
  return {
    value: shots / (shots + SHOTS_AT_HALF_DIFFICULTY),
    measure: `${route.length} shots, or ${shots.toFixed(1)} if unsteady; narrowest window ${narrowest.toFixed(1)}°`,
  };
}

export function difficulty(level: Level): Difficulty {
  const routes = level.stages.map((stage) => findRoute(layOut(level, stage)));
  return routes.every((route) => route !== undefined)
    ? (countsShots(level) ? difficultyAmongLoose : difficultyOf)(routes.flat())
    : { value: 1, measure: 'no winning shot found' };
}
