import { expect, test } from 'vitest';
import { catalogOf, loadLevel } from '../../../core/catalog.ts';
import { solve } from '../../../timeline/solve.ts';
import { model } from '../index.ts';
import { courseOf } from '../model/course.ts';
import { fly, launch, noProgress } from '../model/flight.ts';
import { motionAt } from '../model/track.ts';

const load = (slug, seed?) =>
  loadLevel(
    catalogOf(model).find((entry) => entry.shipped.slug === slug),
    seed,
  );

function winningRanges(course) {
  const edges = [];
  for (let angle = -900; angle <= 900; angle++) {
    const lands =
      fly(course, launch(course, noProgress(course), { angle, power: 100, clock: 0 })).outcome === 'landed';
    if (lands !== (edges.length % 2 === 1)) edges.push(angle / 10);
  }
  return edges;
}

test.each([
  [0, 12.6, 18.7, 2],
  [3, 36.7, 42.7, 4],
  [4, 14, 22, 2],
])('stage %i of the story is won from %f° to %f°, as the original was', (stage, from, to, edgeCount) => {
  const edges = winningRanges(courseOf(load('story'), stage));
  expect(edges).toHaveLength(edgeCount);
  expect(Math.abs(edges.at(-2) - from)).toBeLessThan(0.15);
  expect(Math.abs(edges.at(-1) - to)).toBeLessThan(0.15);
});

test('the bot wins the story without a miss, and the last stage gives five lives', () => {
  for (let seed = 1000; seed < 1020; seed++) {
    expect(solve(model.game, load('story', seed), model.bot).state).toMatchObject({
      phase: 'won',
      misses: 0,
      stage: 4,
      lives: 5,
    });
  }
});

test('the challenge’s planets sweep opposite ways at 300 px/s, and the bot wins with its one life', () => {
  const level = load('challenge');
  const [left, right] = courseOf(level, 0).attractors.map(({ track }) => motionAt(track, 30));
  expect(left.vy).toBeCloseTo(300, 6);
  expect(right.vy).toBeCloseTo(-300, 6);
  expect(solve(model.game, level, model.bot).state).toMatchObject({ phase: 'won', lives: 1 });
});
