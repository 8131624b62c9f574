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

test('a ball at rest has no net force: the floor pushes up as hard as gravity pulls', () => {
  const { inspection, runTo } = inspected(lab, preset('free-fall'));
  runTo(1);
  expect(readBody(inspection, 1).values).toMatchObject({ force: 9.81, acceleration: 9.81 });
  expect(readBody(inspection, 1).values.push).toBeUndefined();
  runTo(20);
  for (const [ball, mass] of [0.1, 1, 10].entries()) {
    const weight = expect.closeTo(9.81 * mass, 3);
    expect(readBody(inspection, ball).values).toMatchObject({
      force: 0,
      acceleration: 0,
      pull: weight,
      push: weight,
    });
  }
});

test('balls in a stack and one without mass read as at rest, and a sliding one as slowing', () => {
  const ball = { mass: 1, radius: 0.5, y: -0.5 };
  const room = sceneOf({
    gravity: 0,
    uniformGravityY: 10,
    step: 0.01,
    contact: 'bounce',
    restitution: 0,
    walls: { left: -9, top: -9, right: 99, bottom: 0, restitution: 0, friction: 0.2 },
    bodies: [
      { ...ball, x: 0 },
      { ...ball, x: 0, y: -1.5 },
      { ...ball, x: -4, mass: 0 },
      { ...ball, x: 4, vx: 10 },
    ],
  });
  const { inspection, runTo } = inspected(lab, room);
  runTo(1);
  expect([0, 1, 2, 3].map((body) => readBody(inspection, body).values.ax)).toEqual([
    0,
    0,
    0,
    expect.closeTo(-2, 3),
  ]);
  expect([0, 1, 2, 3].map((body) => readBody(inspection, body).values.ay)).toEqual([
    0,
    0,
    0,
    expect.closeTo(0, 3),
  ]);
});
