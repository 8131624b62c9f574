import { expect, test } from 'vitest';
import { loadLevel } from '../../core/catalog.ts';
import { findEntry } from '../../games/models.ts';
import { loadSceneKit } from '../../games/views.ts';
import { Ghost } from './ghost.ts';
import { sceneService } from './test-service.ts';

async function reach(ghost, time) {
  while (await ghost.catchUp(time));
  return ghost.at(time);
}

async function ghostsOf(slug) {
  const entry = findEntry(`lab/${slug}`);
  const level = { ...loadLevel(entry), contact: 'pass' };
  return (await loadSceneKit())
    .contenders(level, 2)
    .map((contender) => new Ghost(entry.model.game, contender, level.step, sceneService()));
}

test.each([
  ['eulers-spiral', 2],
  // Its probes have no mass, so the scene's own energy is always 0.
  ['escape-speed', 20_000],
])('in %s the errors rank as the orders of the methods do', async (slug, time) => {
  const ghosts = await ghostsOf(slug);
  for (const ghost of ghosts) await reach(ghost, time);
  const ranked = ghosts.toSorted((a, b) => a.errorLog.errors.at(-1) - b.errorLog.errors.at(-1));
  expect(ranked.map(({ label }) => label)).toEqual([
    'Adaptive',
    'Runge–Kutta 4',
    'Leapfrog',
    'Semi-implicit Euler',
    'Euler',
  ]);
  expect(ranked[0].errorLog.errors.at(-1)).toBeLessThan(1e-11);
});

test('a ghost is in the same place however time got there', async () => {
  const [straight, scrubbed] = [(await ghostsOf('eulers-spiral'))[1], (await ghostsOf('eulers-spiral'))[1]];
  for (const time of [40, 1.9, 0.2, 0, 1.1]) await reach(scrubbed, time);
  expect((await reach(scrubbed, 1.503)).x[1]).toBe((await reach(straight, 1.503)).x[1]);
});

test('thinning a long race keeps each error at its own time', async () => {
  const euler = (await ghostsOf('eulers-spiral'))[1];
  await reach(euler, 1000 * euler.stepTime);
  const early = euler.errorLog.errors[800];
  await reach(euler, 5000 * euler.stepTime);
  expect(euler.errorLog.stride).toBe(8);
  expect(euler.errorLog.errors[100]).toBe(early);
});
