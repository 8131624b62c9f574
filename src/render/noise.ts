import { lerp } from '../core/geometry.ts';
import { createRandom, nextRandom } from '../core/random.ts';

const SIDE = 64;

/** Cloudy noise from about 0 to 1, with features one unit wide and finer ones on top. */
export function cloudNoise(seed: number): (x: number, y: number) => number {
  const random = createRandom(seed);
  const lattice = Float32Array.from({ length: SIDE * SIDE }, () => nextRandom(random));
  const at = (column: number, row: number): number =>
    lattice[(row & (SIDE - 1)) * SIDE + (column & (SIDE - 1))];
  const smooth = (t: number): number => t * t * (3 - 2 * t);
  return (x, y) => {
    let sum = 0;
    for (let zoom = 1; zoom <= 16; zoom *= 2) {
      // Each octave is turned, which hides the lattice.
      const u = (0.8 * x + 0.6 * y) * zoom + zoom * 7;
      const w = (0.8 * y - 0.6 * x) * zoom;
      const column = Math.floor(u);
      const row = Math.floor(w);
      const across = smooth(u - column);
      const upper = lerp(at(column, row), at(column + 1, row), across);
      const lower = lerp(at(column, row + 1), at(column + 1, row + 1), across);
      sum += lerp(upper, lower, smooth(w - row)) / zoom;
    }
    return sum / 1.9375;
  };
}
