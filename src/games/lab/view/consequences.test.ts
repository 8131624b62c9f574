import * as v from 'valibot';
import { expect, test } from 'vitest';
import { sceneOf } from '../../../../test/lab-scenes.ts';
import { loadLevel } from '../../../core/catalog.ts';
import { withEdits } from '../../../core/paths.ts';
import { catalog, findEntry } from '../../models.ts';
import { idOfName, sceneSchema } from '../model/scene.ts';
import { UNIT_SYSTEMS, UNITS } from '../model/units.ts';
import { carriedView, consequences } from './consequences.ts';
import { miniature } from './scene-kit.ts';
import { STARTERS } from './starters.ts';

const preset = (slug) => loadLevel(findEntry(`lab/${slug}`));
const edited = (scene, path, value) =>
  v.parse(sceneSchema, withEdits(scene, [...consequences(scene, { path, value }), { path, value }]));

const hohmann = v.parse(sceneSchema, {
  ...preset('hohmann-transfer'),
  recipes: [{ kind: 'belt', count: 3, around: 'Probe', outerRadius: 0.1 }],
  view: {
    frame: 'rotating',
    frameBody: 'Mars',
    framePartner: 'Probe',
    selected: 'Probe',
    ruler: [{ body: 'Probe' }, { body: 'Earth' }],
  },
});
const mentioned = (scene) => {
  const { view, impulses, recipes } = scene;
  const bodies = [...impulses, ...view.ruler].map(({ body }) => body);
  return [view.frameBody, view.framePartner, view.selected, recipes[0].around, ...bodies].map((name) =>
    idOfName(scene, name),
  );
};

test("every mention follows a body to a new name, to none, and to another body's", () => {
  for (const id of hohmann.bodies.keys())
    for (const name of ['Voyager', '', 'Mars', 'Probe', '3']) {
      const renamed = edited(hohmann, ['bodies', id, 'name'], name);
      expect(mentioned(renamed)).toEqual([2, 3, 3, 3, 3, 3, 3, 1]);
      expect(edited(renamed, ['bodies', id, 'name'], hohmann.bodies[id].name)).toEqual(hohmann);
    }
});

test('a deleted body takes its impulses, leaves its swarm in place, and keeps the scene valid', () => {
  const without = edited(hohmann, ['bodies', 3], undefined);
  expect(without).toMatchObject({
    impulses: [],
    recipes: [{ around: '', x: 0, y: 1 }],
    view: { selected: '' },
  });
  const nameless = edited(hohmann, ['bodies', 3, 'name'], '');
  expect(mentioned(edited(nameless, ['bodies', 0], undefined))).toEqual([1, 2, 2, 2, 2, 2, 2, 0]);
});

test("the bench's own view follows a rename and a change of units", () => {
  const left = { ...hohmann, view: { ...hohmann.view, selected: 'Earth', span: 2 } };
  const after = edited(edited(hohmann, ['bodies', 1, 'name'], 'Home'), ['units'], 'si');
  expect(carriedView(left, after)).toMatchObject({ selected: 'Home', span: 2 * 149_597_870_700 });
  expect(carriedView(left, edited(hohmann, ['bodies', 1], undefined)).selected).toBe('');
});

test('in SI the Earth is 150 million km from a Sun of 2e30 kg, at 29.8 km/s, and G is the real one', () => {
  const kepler = preset('kepler-periods');
  const si = edited(kepler, ['units'], 'si');
  expect([si.gravity, si.bodies[2].x]).toEqual([6.6743e-11, 149_597_870_700]);
  expect([si.bodies[0].mass / 1e30, si.bodies[2].vy / 1000]).toEqual([
    expect.closeTo(1.9884, 4),
    expect.closeTo(-29.785, 3),
  ]);
  expect(edited(si, ['units'], 'astronomical').bodies[2]).toMatchObject({ x: 1, mass: 1e-12 });
});

test('every scene moves the same way in every system of units', () => {
  const presets = catalog.filter(({ model }) => model.game.id === 'lab').map((entry) => loadLevel(entry));
  const scenes = [...STARTERS.map(({ json }) => v.parse(sceneSchema, json)), ...presets].map((scene) => ({
    ...scene,
    recipes: miniature(scene).recipes.map((recipe) => ({ ...recipe, count: 10 })),
  }));
  const shares = (scene) => {
    const { x, y, count } = sceneOf(scene).runTo(260 * scene.step).bodies;
    return [...x.slice(0, Math.min(count, scene.bodies.length)), y[0]].map(
      (place) => place / scene.view.span,
    );
  };
  for (const scene of scenes) {
    const expected = shares(scene).map((share) => expect.closeTo(share, 4));
    for (const units of UNIT_SYSTEMS) {
      const converted = edited(scene, ['units'], units);
      if (scene.gravity > 0) expect(converted.gravity / UNITS[units].gravity).toBeCloseTo(1, 11);
      expect(shares(converted), `${scene.name} in ${units}`).toEqual(expected);
    }
  }
});
