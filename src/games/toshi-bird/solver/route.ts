import type { Difficulty } from '../../../core/model.ts';
import { type Course, layOut } from '../model/course.ts';
import { fly, launch, noProgress } from '../model/flight.ts';
import type { Level } from '../model/level.ts';
import { landingChance, straightShot, type Window, widestWindow } from './windows.ts';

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

export function straightShotLands(course: Course, clock: number = 0): boolean {
  const progress = noProgress(course);
  return fly(course, launch(course, progress, straightShot(course, progress, clock))).outcome === 'landed';
}

function describe({ degrees, seconds, percent }: Window): string {
  const timing = seconds < Infinity ? `, ${seconds.toFixed(2)} s` : '';
  const power = percent < Infinity ? `, ${percent}% of power` : '';
  return `window ${degrees.toFixed(1)}°${timing}${power}`;
}

/** A level is as hard as its narrowest hop. */
export function difficulty(level: Level): Difficulty {
  const routes = level.stages.map((stage) => findRoute(layOut(level, stage)));
  if (routes.includes(undefined)) return { value: 1, measure: 'no winning shot found' };
  const [hardest] = routes
    .flatMap((route) => route ?? [])
    .sort((a, b) => landingChance(a) - landingChance(b));
  return { value: 1 - landingChance(hardest), measure: describe(hardest) };
}
