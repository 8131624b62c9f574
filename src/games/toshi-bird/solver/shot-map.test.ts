import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Run } from '../../../timeline/run.ts';
import { courseOf } from '../model/course.ts';
import { noProgress } from '../model/flight.ts';
import { game } from '../model/game.ts';
import { levelWith } from '../model/test-levels.ts';
import { planMap, surveyRows } from './shot-map.ts';

const targets = [{ x: 500, y: 300, radius: 120 }];
const planet = { x: 300, y: 560 };

test.each([
  ['none', { targets, bodies: [planet] }],
  ['power', { targets, bodies: [planet], minPower: 90 }],
  ['flap', { targets, bodies: [planet], flap: true }],
  ['time', { targets, bodies: [{ ...planet, motion: 'sweep', pathX: 300, pathY: 100, periodSeconds: 0.5 }] }],
])('a map with the axis %s shows what the game does, right up to the edges of its arcs', (axis, stage) => {
  const level = levelWith(stage);
  const course = courseOf(level, 0);
  const plan = planMap(course, { power: 100 });
  const rows = surveyRows(level, course.stage, noProgress(course), plan);
  expect(plan.axis).toBe(axis);
  expect(rows.flat().map(({ outcome }) => outcome)).toEqual(
    expect.arrayContaining(['landed', 'crashed', 'strayed']),
  );
  const matchesGame = (row, arc, edge) => {
    const { power, clock, flapTick } = plan.rows[row];
    const { outcome, [edge]: angle } = rows[row][arc % rows[row].length];
    const run = new Run(game, level);
    while (run.tick < clock + course.cycleTicks) run.advance({});
    do run.advance({ launch: 1, angle, power, flap: Number((run.state.flight?.ticks ?? 0) === flapTick) });
    while (run.state.flight.outcome === 'flying');
    return run.state.flight.outcome === outcome;
  };
  fc.assert(fc.property(fc.nat(rows.length - 1), fc.nat(), fc.constantFrom('from', 'to'), matchesGame), {
    numRuns: 30,
  });
});

test('a map tells shots that knock out a guard from those that only break something', () => {
  const loose = [
    { kind: 'magpie', x: 400, y: 360 },
    { kind: 'ice', x: 100, y: 100 },
  ];
  const course = courseOf(levelWith({ loose }), 0);
  const [arcs] = surveyRows(course.level, course.stage, noProgress(course), planMap(course, { power: 100 }));
  const at = (angle) => arcs.find(({ from, to }) => from <= angle && angle <= to).outcome;
  expect([0, 900, -900].map(at)).toEqual(['scored', 'smashed', 'strayed']);
});
