import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { sceneOf } from '../../../../test/lab-scenes.ts';
import { loadLevel } from '../../../core/catalog.ts';
import { withEdits } from '../../../core/paths.ts';
import { orbitOf } from '../../../physics/orbit.ts';
import { centreOfMass } from '../../../physics/totals.ts';
import { Run } from '../../../timeline/run.ts';
import { catalog, findEntry } from '../../models.ts';
import { game } from '../model/game.ts';
import { sceneSchema } from '../model/scene.ts';
import { isStar } from './colours.ts';
import { editorKit } from './editor-kit.ts';
import { sceneKit } from './scene-kit.ts';

const starters = sceneKit.starters.map(({ json }) => v.parse(sceneSchema, json));
const presets = catalog.filter(({ model }) => model.game.id === 'lab').map((entry) => loadLevel(entry));
const empty = starters.map((scene) => ({ ...scene, bodies: [], view: { ...scene.view, span: 0 } }));

test('"Circular orbit around" gives a circle, whatever the masses and motions', () => {
  const number = (min, max) => fc.double({ min, max, noNaN: true });
  const body = fc.record({
    mass: number(1e-6, 3),
    x: number(-5, 5),
    y: number(-5, 5),
    vx: number(-9, 9),
    vy: number(-9, 9),
  });
  fc.assert(
    fc.property(body, body, fc.boolean(), (host, satellite, pinned) => {
      fc.pre(Math.hypot(host.x - satellite.x, host.y - satellite.y) > 0.01);
      const scene = v.parse(sceneSchema, {
        ...starters[0],
        bodies: [{ ...host, pinned, name: 'Host' }, satellite],
      });
      const command = editorKit.commands(scene, [['bodies', 1]]).find(({ label }) => label === 'Host');
      const circling = v.parse(sceneSchema, withEdits(scene, command.edits()));
      expect(orbitOf(game.start(circling, 1).bodies, circling, 1, 0).eccentricity).toBeLessThan(1e-9);
    }),
  );
});

test('every piece of the palette is valid in every scene, and has handles at finite places', () => {
  for (const scene of [...starters, ...presets, ...empty]) {
    const { x, y, width, height } = editorKit.bounds(scene, 0);
    for (const { list, create } of editorKit.palette) {
      const [name] = list(0);
      const added = v.parse(sceneSchema, {
        ...scene,
        [name]: [...scene[name], create({ x: x + width / 3, y: y + height / 3 }, scene)],
      });
      const places = editorKit
        .objects(added, 0)
        .flatMap(({ handles }) => handles.flatMap((handle) => [handle.x, handle.y]));
      expect(places.every(Number.isFinite)).toBe(true);
    }
  }
});

test('a velocity handle dragged to where it is leaves the velocity alone', () => {
  for (const scene of starters) {
    const [handle] = editorKit.objects(scene, 0).at(-1).handles;
    const { vx, vy } = scene.bodies.at(-1);
    expect(handle.dragTo(handle)).toEqual({ vx, vy });
  }
});

test.each(['space-junk/they-dont-like-you', 'toshi-bird/story', 'bubble-trouble/classic'])(
  'a moment of %s becomes a scene with the same bodies',
  (id) => {
    const { model } = findEntry(id);
    const run = new Run(model.game, loadLevel(findEntry(id)));
    for (let i = 0; i < 30; i++) run.advance({});
    const bodies = model.game.bodies(run.state);
    const nameAt = (index) => model.bodyName(run.level, run.state, index);
    const json = sceneKit.capture({
      name: 'Now',
      bodies,
      laws: model.laws(run.level, run.state),
      nameAt,
      view: {},
    });
    const scene = v.parse(sceneSchema, JSON.parse(JSON.stringify(json)));
    const copy = game.start(scene, 1).bodies;
    for (const column of ['x', 'y', 'mass', 'radius', 'charge', 'held'])
      expect([...copy[column].slice(0, copy.count)]).toEqual([...bodies[column].slice(0, bodies.count)]);
    expect(scene).toMatchObject(model.laws(run.level, run.state));
    expect(scene.bodies.some(({ mass }) => isStar(scene, mass))).toBe(id.startsWith('space-junk'));
    expect(scene.bodies.map(({ name }) => name)).toEqual(scene.bodies.map((_, i) => nameAt(i)));
  },
);

test("the planets of Kepler's third law clear a Sun of two or three times the mass, as its question needs", () => {
  const scene = loadLevel(findEntry('lab/kepler-periods'));
  const { bodies } = game.start(withEdits(scene, [{ path: ['bodies', 0, 'mass'], value: 3 }]), 1);
  for (let i = 1; i < bodies.count; i++)
    expect(orbitOf(bodies, scene, i, 0).periapsis).toBeGreaterThan(bodies.radius[0] + bodies.radius[i]);
});

test("the palette's galaxy stays one galaxy, and does not break into clumps", () => {
  const [scene] = starters;
  const recipe = editorKit.palette.find(({ label }) => label === 'Galaxy').create({ x: 0, y: 0 }, scene);
  const { bodies } = sceneOf({ ...scene, bodies: [], recipes: [recipe] }).runTo(0.6);
  const centre = centreOfMass(bodies);
  const inner = bodies.x
    .slice(0, bodies.count)
    .filter((x, i) => Math.hypot(x - centre.x, bodies.y[i] - centre.y) < recipe.outerRadius / 2);
  expect(inner.length).toBeGreaterThan(0.45 * recipe.count);
});
