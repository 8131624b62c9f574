import * as v from 'valibot';
import { expect, test } from 'vitest';
import { loadLevel } from '../../core/catalog.ts';
import { findEntry, findModel } from '../../games/models.ts';
import { readBody } from './readings.ts';
import { inspected } from './test-inspection.ts';

const lab = findModel('lab');
const preset = (slug) => loadLevel(findEntry(`lab/${slug}`));
const sceneOf = (json) => v.parse(lab.game.levelSchema, { format: 1, game: 'lab', ...json });

const twoSuns = (planet) =>
  sceneOf({
    gravity: 4 * Math.PI ** 2,
    step: 0.002,
    bodies: [
      { name: 'A', mass: 1, x: -0.1, y: 0, vy: 9.934588265796101 },
      { name: 'B', mass: 1, x: 0.1, y: 0, vy: -9.934588265796101 },
      { name: 'Planet', mass: 0, ...planet },
    ],
  });

test('a planet round two suns orbits their centre of mass at every moment, and they orbit each other', () => {
  const { inspection, runTo } = inspected(lab, twoSuns({ x: 0, y: 2, vx: 2 * Math.PI }));
  for (let time = 0; time < 2.2; time += 0.022) {
    runTo(time);
    const { centre, values } = readBody(inspection, 2);
    expect([centre, inspection.centreOf(0), inspection.centreOf(1)]).toEqual([[0, 1], [1], [0]]);
    expect(values).toMatchObject({ semiMajorAxis: expect.closeTo(2, 1), primaryMass: 2 });
    expect(values.eccentricity).toBeLessThan(0.01);
  }
  expect(readBody(inspection, 2).values.lap).toBeCloseTo(2, 1);
});

test('a planet close to one of two suns, the Moon and Neptune each orbit one body', () => {
  const near = twoSuns({ x: 0.12, y: 0, vy: -54.4 });
  expect(inspected(lab, near).inspection.centreOf(2)).toEqual([1]);
  expect(inspected(lab, preset('sun-earth-moon')).inspection.centreOf(2)).toEqual([1]);
  expect(inspected(lab, preset('planets')).inspection.centreOf(8)).toEqual([0]);
});

test('a chosen centre is used for every body but its own members', () => {
  const { inspection } = inspected(lab, preset('sun-earth-moon'));
  inspection.chosenCentre.value = [0];
  expect(readBody(inspection, 2).values.distance).toBeCloseTo(1, 2);
  expect(inspection.centreOf(0)).toEqual([1]);
});

test('a view keeps the ruler, the centre, the contours and the race for whoever opens it', () => {
  const level = preset('sun-earth-moon');
  const { inspection } = inspected(lab, level);
  inspection.ruler.value = [{ x: 0.001, y: -0.002 }, 2];
  inspection.chosenCentre.value = [0, 1];
  inspection.show('potential', true);
  inspection.contourStep = 0.02;
  inspection.raceStepFactor.value = 5;
  const link = sceneOf(JSON.parse(JSON.stringify({ ...level, view: inspection.currentView() })));
  const student = inspected(lab, link).inspection;
  expect([
    student.ruler.value,
    student.chosenCentre.value,
    student.contourStep,
    student.raceStepFactor.value,
  ]).toEqual([inspection.ruler.value, [0, 1], 0.02, 5]);
});
