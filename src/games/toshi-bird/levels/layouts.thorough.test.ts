import { expect, test } from 'vitest';
import { catalogOf, loadLevel } from '../../../core/catalog.ts';
import { model } from '../index.ts';
import { courseOf } from '../model/course.ts';
import { noProgress } from '../model/flight.ts';
import { findRoute, straightShotEverLands } from '../solver/route.ts';
import { widestWindow } from '../solver/windows.ts';

const load = (slug, seed?) =>
  loadLevel(
    catalogOf(model).find((entry) => entry.shipped.slug === slug),
    seed,
  );

test('on 500 seeds every stage of the story can be won, and none by the straight shot', () => {
  const seen = new Set();
  for (let seed = 0; seed < 500; seed++) {
    const level = load('story', seed);
    for (const [number, stage] of level.stages.entries()) {
      if (seen.size === seen.add(JSON.stringify(stage)).size) continue;
      const course = courseOf(level, number);
      expect(widestWindow(course, noProgress(course), { stepDegrees: 2.5 }).degrees).toBeGreaterThanOrEqual(
        3,
      );
      expect(straightShotEverLands(course)).toBe(false);
    }
  }
  expect(seen.size).toBeGreaterThan(990);
});

test('every endless stage has a fair window and defeats the straight shot, and a seed fixes them all', () => {
  const entry = catalogOf(model).find(({ world }) => world.kind === 'endless');
  const levels = [1, 2].map((seed) => loadLevel(entry, seed));
  expect(loadLevel(entry, 1)).toEqual(levels[0]);
  expect(levels[1].stages).not.toEqual(levels[0].stages);
  for (const level of levels.slice(1)) {
    for (const stage of level.stages.keys()) {
      const course = courseOf(level, stage);
      for (const { degrees, seconds, percent } of findRoute(course)) {
        expect(degrees).toBeGreaterThanOrEqual(1);
        expect(seconds).toBeGreaterThanOrEqual(0.2);
        expect(percent).toBeGreaterThanOrEqual(3);
      }
      expect(straightShotEverLands(course)).toBe(false);
    }
  }
});
