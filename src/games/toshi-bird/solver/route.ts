import type { Difficulty } from '../../../core/model.ts';
import { type Course, layOut, padOf } from '../model/course.ts';
import { angleToward, fly, launch, noProgress } from '../model/flight.ts';
import { FULL_POWER, type Progress } from '../model/flight-state.ts';
import type { Level } from '../model/level.ts';
import { motionAt } from '../model/track.ts';
import { landingChance, type Window, widestWindow } from './windows.ts';

/** One window for each hop from the start to the prize, or nothing if some hop has none. */
export function findRoute(
  course: Course,
  findWindow: typeof widestWindow = widestWindow,
): Window[] | undefined {
  const route: Window[] = [];
  for (let progress = noProgress(course); progress.reached < course.stage.targets.length; ) {
    const window = findWindow(course, progress);
    if (!window) return undefined;
    route.push(window);
    progress = window.flight;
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

export function difficulty(level: Level): Difficulty {
  const routes = level.stages.map((stage) => findRoute(layOut(level, stage)));
  return routes.every((route) => route !== undefined)
    ? difficultyOf(routes.flat())
    : { value: 1, measure: 'no winning shot found' };
}
