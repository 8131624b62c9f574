import { describe, expect, test } from 'vitest';
import { catalogOf, loadLevel } from '../../../core/catalog.ts';
import { solve } from '../../../timeline/solve.ts';
import { model } from '../index.ts';
import { courseOf } from '../model/course.ts';
import { noProgress } from '../model/flight.ts';
import { difficultyOf, findRoute, straightShotEverLands } from '../solver/route.ts';
import { tastiestWindow } from '../solver/windows.ts';

const campaign = catalogOf(model).filter(({ world }) => world.kind === 'campaign');
const worlds = model.worlds.filter(({ kind }) => kind === 'campaign');
const routes = new Map();

function routeOf(entry) {
  if (!routes.has(entry.id)) routes.set(entry.id, findRoute(courseOf(loadLevel(entry), 0)));
  return routes.get(entry.id);
}

function expectRoomForHands(route, degrees) {
  for (const window of route) {
    expect(window.degrees).toBeGreaterThanOrEqual(degrees);
    expect(window.seconds).toBeGreaterThanOrEqual(0.2);
    expect(window.percent).toBeGreaterThanOrEqual(3);
  }
}

const snacksOn = (route) => route.reduce((sum, { flight }) => sum + flight.snacks, 0);

test('there are 40 levels, each with a name and a hint of its own, and a backdrop for each world', () => {
  const levels = campaign.map((entry) => loadLevel(entry));
  const distinct = (field) => new Set(levels.map((level) => level[field]).filter(Boolean)).size;
  expect([levels.length, distinct('name'), distinct('hint'), distinct('backdrop')]).toEqual([
    40,
    40,
    40,
    worlds.length,
  ]);
});

describe.each(campaign)('$id', (entry) => {
  const level = loadLevel(entry);
  const course = courseOf(level, 0);

  test('suits human hands', () => expectRoomForHands(routeOf(entry), entry.world === worlds[0] ? 3 : 1));

  test('has snacks that the easiest route misses and a fair one collects', () => {
    const tasty = findRoute(course, tastiestWindow);
    expect(snacksOn(routeOf(entry))).toBeLessThan(course.stage.snacks.length);
    expect(snacksOn(tasty)).toBe(course.stage.snacks.length);
    expectRoomForHands(tasty, 1);
  });

  test('is not won by idling nor, past the first level, by aiming straight at any moment', () => {
    expect(solve(model.game, level, () => () => ({}), { maxTicks: 600 }).status.phase).toBe('playing');
    const pads = [
      noProgress(course),
      ...routeOf(entry)
        .slice(0, -1)
        .map(({ flight }) => flight),
    ];
    expect(pads.every((progress) => straightShotEverLands(course, progress))).toBe(entry === campaign[0]);
  });
});

test('difficulty rises within each world and from each world to the next, with no cliff', () => {
  const values = worlds.map((world) =>
    campaign.filter((entry) => entry.world === world).map((entry) => difficultyOf(routeOf(entry)).value),
  );
  const sorted = (numbers) => numbers.toSorted((a, b) => a - b);
  for (const world of values) expect(world).toEqual(sorted(world));
  const totals = values.map((world) => world.reduce((sum, value) => sum + value));
  expect(totals).toEqual(sorted(totals));
  const all = values.flat();
  expect(Math.max(...all.slice(1).map((value, i) => value - all[i]))).toBeLessThan(0.1);
});

test('every endless stage has a fair window and defeats the straight shot, and a seed fixes them all', () => {
  const entry = catalogOf(model).find(({ world }) => world.kind === 'endless');
  const levels = [1, 2].map((seed) => loadLevel(entry, seed));
  expect(loadLevel(entry, 1)).toEqual(levels[0]);
  expect(levels[1].stages).not.toEqual(levels[0].stages);
  for (const level of levels.slice(1)) {
    for (const stage of level.stages.keys()) {
      const course = courseOf(level, stage);
      expectRoomForHands(findRoute(course), 1);
      expect(straightShotEverLands(course)).toBe(false);
    }
  }
});
