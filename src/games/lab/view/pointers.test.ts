import { expect, test } from 'vitest';
import { sceneOf } from '../../../../test/lab-scenes.ts';
import { Camera, NO_INSETS } from '../../../render/camera.ts';
import { Labels } from '../../../render/labels.ts';
import { drawPointers } from './pointers.ts';

test('a body that is far away or under the panel gets a pointer, unless one already stands there', () => {
  const places = { Seen: [0, 0], Far: [1e20, 0], Farther: [2e20, 1], Covered: [0, 250] };
  const { scene } = sceneOf({
    bodies: Object.entries(places).map(([name, [x, y]]) => ({ name, mass: 1, x, y })),
  });
  const labels = [];
  const pen = new Proxy(
    { fillText: (text) => labels.push(text) },
    { get: (own, name) => own[name] ?? (() => {}) },
  );
  const viewport = {
    camera: Object.assign(new Camera(), { width: 800, height: 600 }),
    insets: { ...NO_INSETS, bottom: 200 },
    uiScale: 1,
    labels: new Labels(),
    inScreen: () => pen,
    around: () => pen,
    icon() {},
  };
  viewport.labels.clear({ x: 0, y: 0, width: 800, height: 400 });
  drawPointers(viewport, scene, (id) => scene.bodies[id]);
  expect(labels).toEqual(['Far', 'Covered']);
});
