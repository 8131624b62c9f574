import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Labels } from './labels.ts';

const AREA = { x: 0, y: 56, width: 360, height: 584 };

test('labels never lie on each other, on a reserved place or off the screen, and the first is always shown', () => {
  const wish = fc.record({ x: fc.integer({ min: -50, max: 400 }), y: fc.integer({ min: 0, max: 200 }) });
  fc.assert(
    fc.property(fc.array(wish, { minLength: 1, maxLength: 30 }), (wishes) => {
      const labels = new Labels();
      labels.reserveAhead({ x: 0, y: 215, width: 180, height: 100 });
      labels.clear(AREA);
      labels.reserve({ x: 180, y: 215, width: 180, height: 100 });
      const places = wishes.map((at) => labels.place('Catch in 2 s', 14, at, [0, 1, -1]));
      expect(places[0]).toBeDefined();
      const shown = places.filter(Boolean);
      for (const [i, { x, y }] of shown.entries()) {
        expect(x > 40 && x < 320 && y >= 63 && y <= 208).toBe(true);
        for (const other of shown.slice(0, i))
          expect(Math.abs(other.x - x) >= 80 || Math.abs(other.y - y) >= 14).toBe(true);
      }
    }),
  );
});
