import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Camera } from './camera.ts';

const FIELD = { x: 0, y: 0, width: 1280, height: 720 };
const INSETS = { top: 56, right: 10, bottom: 90, left: 20 };

test('a fitted field lies inside the insets on any screen, and the screen maps back to it', () => {
  const side = fc.integer({ min: 320, max: 3840 });
  fc.assert(
    fc.property(side, side, (width, height) => {
      const camera = Object.assign(new Camera(), { width, height });
      camera.fit(FIELD, INSETS, true);
      for (const corner of [FIELD, { x: 1280, y: 720 }]) {
        const { x, y } = camera.toScreen(corner);
        expect(
          Math.min(x - INSETS.left, width - INSETS.right - x, y - INSETS.top, height - INSETS.bottom - y),
        ).toBeCloseTo(0, 6);
        expect(camera.toWorld({ x, y }).x).toBeCloseTo(corner.x, 6);
        expect(camera.toWorld({ x, y }).y).toBeCloseTo(corner.y, 6);
      }
    }),
  );
});

test('a wide field stands upright on an upright phone, its start at the bottom', () => {
  const camera = Object.assign(new Camera(), { width: 390, height: 844 });
  camera.fit(FIELD, INSETS, true);
  expect(camera.toScreen({ x: 0, y: 360 }).y - camera.toScreen({ x: 1280, y: 360 }).y).toBeCloseTo(640);
});
