import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Camera } from '../../render/camera.ts';
import type { Viewport } from '../../render/viewport.ts';
import { Lens } from './lens.ts';
import { AT_REST } from './reference-frame.ts';

test('centring on a body zooms out for what was in view, and for nothing else', () => {
  const camera = Object.assign(new Camera(), { width: 800, height: 400 });
  const lens = new Lens({ camera, insets: { top: 0, right: 0, bottom: 0, left: 0 } } as Viewport);
  lens.framing = { x: 0, y: 0, span: 4, width: 0, height: 0 };
  lens.aim(AT_REST);
  const [near, unseen] = [
    { x: 0, y: 1 },
    { x: 0, y: 50 },
  ];
  expect(lens.centredOn({ x: 1, y: 0 }, [near, unseen]).span).toBe(4);
  expect(lens.centredOn({ x: 0, y: -99 }, [near, unseen]).span).toBeCloseTo(2 * 100 * 1.3, 9);
});

test('a screen of any shape shows all that the screen which made the framing showed', () => {
  const side = fc.integer({ min: 200, max: 3000 });
  const lensOn = (width, height) => {
    const camera = Object.assign(new Camera(), { width, height });
    return {
      camera,
      lens: new Lens({ camera, insets: { top: 0, right: 0, bottom: 0, left: 0 } } as Viewport),
    };
  };
  fc.assert(
    fc.property(side, side, side, side, (...sides) => {
      const [teacher, student] = [lensOn(sides[0], sides[1]), lensOn(sides[2], sides[3])];
      Object.assign(teacher.camera, { x: 21, y: -11, scale: 17 });
      teacher.lens.hold();
      student.lens.framing = teacher.lens.framing;
      for (const { lens } of [teacher, student]) lens.aim(AT_REST);
      const [seen, shown] = [teacher.camera.visible(), student.camera.visible()];
      expect(teacher.camera.scale).toBeCloseTo(17, 9);
      expect(Math.max(shown.x - seen.x, shown.y - seen.y)).toBeCloseTo(0, 9);
    }),
  );
});
