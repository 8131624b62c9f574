import type { BodiesView } from '../src/core/game.ts';
import type { Point } from '../src/core/geometry.ts';
import type { ForceLaw } from '../src/physics/force-law.ts';

/** One body's acceleration, straight from the force law. It shares no code with what it checks. */
function exactAcceleration(bodies: BodiesView, law: ForceLaw, i: number): Point {
  const { count, x, y, mass, radius, charge, held } = bodies;
  let ax = 0;
  let ay = 0;
  for (let j = 0; j < count && !held[i]; j++) {
    const dx = x[j] - x[i];
    const dy = y[j] - y[i];
    const reach = Math.max(Math.sqrt(dx * dx + dy * dy), radius[i] + radius[j]);
    if (reach === 0) continue;
    const repulsion = charge[i] ? (law.coulomb * charge[i] * charge[j]) / mass[i] : 0;
    const pull = (law.gravity * mass[j] - repulsion) / (reach * reach * reach);
    ax += pull * dx;
    ay += pull * dy;
  }
  return { x: ax, y: ay };
}

export interface Sample {
  index: number;
  exact: Point;
}

/** Exact accelerations of up to `size` bodies, evenly spread through the list. */
export function sampleExactly(bodies: BodiesView, law: ForceLaw, size: number): Sample[] {
  const length = Math.min(size, bodies.count);
  return Array.from({ length }, (_, k) => {
    // The added remainder keeps the stride from falling in step with a scene that deals bodies out in turn.
    const index = Math.floor((k * bodies.count) / length) + (k % Math.floor(bodies.count / length));
    return { index, exact: exactAcceleration(bodies, law, index) };
  });
}

/** The RMS and the 99th percentile of each body's error, relative to its own exact acceleration. */
export function relativeErrors(
  samples: Sample[],
  found: (index: number) => Point,
): { rms: number; p99: number } {
  const errors = samples
    .map(({ index, exact }) => {
      const { x, y } = found(index);
      const miss = Math.hypot(x - exact.x, y - exact.y);
      return miss === 0 ? 0 : miss / Math.hypot(exact.x, exact.y);
    })
    .sort((a, b) => a - b);
  return {
    rms: Math.sqrt(errors.reduce((sum, error) => sum + error * error, 0) / errors.length),
    p99: errors[Math.floor(0.99 * errors.length)],
  };
}

/** The sum of the forces, relative to the sum of their magnitudes. */
export function netForce({ count, mass }: BodiesView, ax: Float64Array, ay: Float64Array): number {
  let x = 0;
  let y = 0;
  let magnitudes = 0;
  for (let i = 0; i < count; i++) {
    x += mass[i] * ax[i];
    y += mass[i] * ay[i];
    magnitudes += Math.abs(mass[i]) * Math.hypot(ax[i], ay[i]);
  }
  return Math.hypot(x, y) / magnitudes;
}
