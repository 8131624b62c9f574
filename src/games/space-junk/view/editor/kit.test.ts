import fc from 'fast-check';
import { expect, test } from 'vitest';
import { game } from '../../model/game.ts';
import { PLACED_KINDS } from '../../model/level.ts';
import { shipMotion } from '../../model/state.ts';
import { boost } from '../../model/variants.ts';
import { levelWith, tick } from '../test-levels.ts';
import { kit } from './kit.ts';

const part = fc.integer({ min: -600, max: 600 });

/** The least and greatest height that the ship reaches in half a minute. */
function heights(level) {
  const state = game.start(level, 1);
  const all = Array.from(
    { length: 1800 },
    () => tick(level, state) && Math.hypot(shipMotion(state).x, shipMotion(state).y),
  );
  return [Math.min(...all), Math.max(...all)];
}

const handleOf = (level, kind) =>
  kit
    .objects(level, 0)
    .at(-1)
    .handles.find((handle) => handle.kind === kind);
const withShip = (level, changes) => ({ ...level, ship: { ...level.ship, ...changes } });

test('the palette holds every kind, and each item makes a valid level wherever it is put', () => {
  const blank = levelWith(kit.blank());
  const made = kit.palette
    .filter((item) => item.list(0)[0] === 'bodies')
    .map((item) => item.create({ x: 0, y: 0 }, blank));
  expect(made.map(({ kind }) => kind)).toEqual(PLACED_KINDS);
  fc.assert(
    fc.property(fc.constantFrom(...kit.palette), part, part, (item, x, y) => {
      const [list] = item.list(0);
      const level = levelWith({ ...blank, [list]: [...blank[list], item.create({ x, y }, blank)] });
      const handles = kit.objects(level, 0).flatMap((object) => object.handles);
      expect(kit.objects(level, 0)).toHaveLength(3);
      expect(handles.every((handle) => Number.isFinite(handle.x + handle.y))).toBe(true);
    }),
  );
});

test('the orbit handle sets the far side of the orbit, stays where it is put, and snaps to a circle', () => {
  const level = boost(levelWith(), 300, -80);
  const raised = withShip(level, handleOf(level, 'orbit').dragTo({ x: 0, y: 420 }));
  expect(heights(raised).map(Math.round)).toEqual([200, 420]);
  expect(handleOf(raised, 'orbit').y).toBeCloseTo(420, 0);
  const round = withShip(level, handleOf(level, 'orbit').dragTo({ x: 0, y: 206 }));
  expect(heights(round).map(Math.round)).toEqual([200, 200]);
});

test('the velocity handle stays where it is put, in a moving level too', () => {
  fc.assert(
    fc.property(part, part, part, (x, y, drift) => {
      const level = boost(levelWith(), drift, 0);
      const handle = handleOf(withShip(level, handleOf(level, 'velocity').dragTo({ x, y })), 'velocity');
      expect(Math.hypot(handle.x - x, handle.y - y)).toBeLessThan(0.01);
    }),
  );
});

test('a dragged body keeps a circular orbit circular, and any other velocity as it is', () => {
  const moved = (level) => withShip(level, kit.objects(level, 0).at(-1).moveTo({ x: 300, y: 0 }));
  expect(heights(moved(levelWith({ ship: { vx: -158.1 } }))).map(Math.round)).toEqual([300, 300]);
  expect(moved(levelWith({ ship: { vx: -90 } })).ship).toMatchObject({ x: 300, y: 0, vx: -90, vy: 0 });
});

test('commands put a body round a planet, reverse it, and make a ring a goal', () => {
  const planet = { kind: 'planet', name: 'giant', y: -300, vx: -129, mass: 0.25 };
  const level = levelWith({ bodies: [{ kind: 'sun' }, planet], groups: [{ kind: 'junk' }] });
  const run = (path, label) =>
    kit
      .commands(level, [path])
      .find((command) => command.label === label)
      .edits()
      .map(({ value }) => value);
  expect(run(['ship'], 'giant')).toEqual([-129 - 50, 0]);
  expect(run(['ship'], 'Reverse direction')).toEqual([150, 0]);
  const [belt] = run(['groups', 0], 'Make this ring a goal');
  expect(levelWith({ belt }).belt).toMatchObject({ inner: 100, outer: 500, seconds: 10 });
});
