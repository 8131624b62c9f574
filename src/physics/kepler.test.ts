import fc from 'fast-check';
import { expect, it } from 'vitest';
import { followConics } from './kepler.ts';

/** The place, velocity and time from periapsis, for a semi-major axis of 1 and an anomaly of either kind. */
function onConic(e, anomaly) {
  const [cos, sin] = (e < 1 ? [Math.cos, Math.sin] : [Math.cosh, Math.sinh]).map((part) => part(anomaly));
  const sense = e < 1 ? 1 : -1;
  const minor = Math.sqrt(Math.abs((1 - e) * (1 + e)));
  const r = sense * (1 - e * cos);
  return {
    motion: [sense * (cos - e), minor * sin, -sin / r, (minor * cos) / r],
    time: sense * (anomaly - e * sin),
  };
}

it("solves Kepler's equation on ellipses and hyperbolas, however thin, for any time", () => {
  const anomaly = fc.integer({ min: 30, max: 300 }).map((hundredths) => hundredths / 100);
  const eccentricity = fc.constantFrom(0, 0.2, 0.9, 1 - 1e-6, 1 - 1e-15, 1 + 1e-9, 1.5, 30);
  fc.assert(
    fc.property(
      eccentricity,
      anomaly,
      anomaly,
      fc.constantFrom(-1, 1),
      fc.constantFrom(0, 0, 1, 1000),
      (e, a, b, side, turns) => {
        const [from, to] = [side * a, side > 0 ? a + b / 100 : b].map((angle) => onConic(e, angle));
        const orbit = Float64Array.of(...from.motion, 1);
        followConics(orbit, 0, 1, to.time - from.time + (e < 1 ? 2 * Math.PI * turns : 0));
        const size = Math.hypot(...to.motion);
        for (const [k, part] of to.motion.entries())
          expect(Math.abs(orbit[k] - part) / size).toBeLessThan(turns ? 1e-7 : 1e-10);
      },
    ),
    { numRuns: 1000 },
  );
});
