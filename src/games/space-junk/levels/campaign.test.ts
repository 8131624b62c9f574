import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { finish } from '../../../core/steps.ts';
import { project } from '../model/projection.ts';
import { start } from '../model/start.ts';
import { shipped } from '../testing.ts';
import { worlds } from './index.ts';

const [, ...later] = worlds
  .filter((world) => world.kind === 'campaign')
  .map((world) => world.levels.map((level) => level.slug));

const voyages = later.filter(([first]) => shipped(first).planner);

test.each(later.flat().filter((slug) => slug !== voyages[0][0]))(
  'the bot’s win of %s lasts 20 to 90 seconds',
  (slug) => {
    const { ticks } = JSON.parse(readFileSync(`${import.meta.dirname}/replays/${slug}.json`, 'utf8')).result;
    expect(ticks / 60).toBeGreaterThanOrEqual(20);
    expect(ticks / 60).toBeLessThanOrEqual(90);
  },
);

test.each(
  voyages
    .flat()
    .slice(2)
    .filter((slug) => start(shipped(slug), 1).goalsAtStart === 1),
)('%s is not won by pulling one arrow of the first burn offered', (slug) => {
  const level = shipped(slug);
  const state = start(level, level.seed);
  const wins = [];
  for (let along = -level.ship.fuel; along <= level.ship.fuel; along += 2)
    if (finish(project(level, state, [{ tick: 180, along, across: 0 }])).outcome === 'won') wins.push(along);
  expect(wins).toEqual([]);
});

test.each([
  ['slingshot', 1, (level) => level.belt.inner],
  [
    'sungrazer',
    -1,
    (level) => Math.hypot(level.bodies[2].x, level.bodies[2].y) + level.pickup.radius + level.ship.radius,
  ],
])('in %s the whole tank, spent in the best way, falls short without the giant', (slug, way, wanted) => {
  const level = shipped(slug);
  const { x, y, vx, vy, fuel } = level.ship;
  const height = Math.hypot(x, y);
  const share =
    (height * (Math.hypot(vx, vy) + way * fuel * level.kick) ** 2) / (level.gravity * level.bodies[0].mass);
  expect(way * (wanted(level) - (height * share) / (2 - share))).toBeGreaterThan(50);
});
