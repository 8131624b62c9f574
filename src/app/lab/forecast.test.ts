import { expect, test } from 'vitest';
import { loadLevel } from '../../core/catalog.ts';
import { placeAt } from '../../core/flight-plan.ts';
import { finish } from '../../core/steps.ts';
import { findEntry, findModel } from '../../games/models.ts';
import { loadSceneKit } from '../../games/views.ts';
import { Run } from '../../timeline/run.ts';
import { forecast } from './forecast.ts';

const model = findModel('lab');
const { game } = model;
const kit = (await loadSceneKit()).changes;
const preset = (slug, fields = {}) => ({ ...loadLevel(findEntry(`lab/${slug}`)), ...fields });

function ahead(level, craftName, centreName, targetName = '') {
  const state = game.start(level, level.seed);
  const [craft, centre, target] = [craftName, centreName, targetName].map((name) =>
    kit.idOfName(level, name),
  );
  const plan = level.impulses.map(({ time }) => ({ tick: kit.tickOf(level, time), along: 1, across: 0 }));
  const flight = {
    game,
    kit,
    level,
    state,
    craft,
    centreAmong: () => centre,
    laws: model.laws(level, state),
  };
  const reach = {
    watchesAll: true,
    tick: 0,
    ticksAfter: 3000,
    lastTick: 3000,
    targets: target < 0 ? [] : [{ id: target, within: 0.01, maxSpeed: 0.1, isHit: false }],
  };
  return finish(forecast({ ...flight, ...reach, nameOf: (id) => level.bodies[id].name }, plan));
}

test.each([
  ['hohmann-transfer', 'Probe', 'Sun', {}],
  ['hohmann-transfer', 'Probe', 'Sun', { integrator: 'euler' }],
  ['gravity-assist', 'Probe', 'Sun', {}],
  ['sun-earth-moon', 'Moon', 'Earth', {}],
])(
  'the forecast of %s is the flight of its %s round the %s, to a part in 20,000 (%j)',
  (slug, name, around, fields) => {
    const level = preset(slug, fields);
    const path = ahead(level, name, around);
    const run = new Run(game, level);
    let worst = 0;
    for (; run.tick <= path.lastTick; run.advance({})) {
      const { x, y } = game.bodies(run.state);
      const [flownX, flownY] = [x[path.craft] - x[path.centre], y[path.craft] - y[path.centre]];
      const place = placeAt(path, run.tick);
      worst = Math.max(worst, Math.hypot(place.x - flownX, place.y - flownY) / Math.hypot(flownX, flownY));
    }
    expect(path.lastTick).toBeGreaterThan(500);
    expect(worst).toBeLessThan(5e-5);
  },
);

test('a Hohmann transfer meets Mars at the speed of the second burn, and does not pass the Earth that it leaves', () => {
  const { impulses } = preset('hohmann-transfer');
  const path = ahead(preset('hohmann-transfer', { impulses: [impulses[0]] }), 'Probe', 'Sun', 'Mars');
  const [mars, ...others] = path.approaches.toSorted((a, b) => a.gap - b.gap);
  expect(mars).toMatchObject({ name: 'Mars', tick: 959, speed: expect.closeTo(impulses[1].forward, 3) });
  expect(mars.distance).toBeLessThan(1e-4);
  expect(mars.isMet).toBe(false);
  expect(ahead(preset('hohmann-transfer'), 'Probe', 'Sun', 'Mars').approaches[0].isMet).toBe(true);
  expect(others.filter(({ distance }) => distance < 0.1)).toEqual([]);
  expect(path.orbits.get(250).apoapsis).toBeCloseTo(1.524, 6);
});

test('a path ends in the very tick in which its body crashes', () => {
  const level = preset('circular-speed');
  const run = new Run(game, level);
  const events = [];
  while (events.length === 0) run.advance({}, events);
  const path = ahead(level, level.bodies[events[0].b].name, 'Earth');
  expect(path.waypoints).toEqual([{ tick: run.tick - 1, kind: 'danger', label: 'Hits Earth' }]);
});
