import { TAU } from '../core/geometry.ts';

/** Offsets within one orbit's record: the motion about its centre, and G times the mass that pulls. */
export const ORBIT = { x: 0, y: 1, vx: 2, vy: 3, mu: 4, size: 5 } as const;
const { x: X, y: Y, vx: VX, vy: VY, mu: MU, size: SIZE } = ORBIT;

/** Up to here, six terms of Stumpff's series are exact to rounding. */
const SERIES_LIMIT = 0.1;
/** A correction this small, as a part of the anomaly, leaves a remainder below rounding. */
const LAST_CORRECTION = 1e-5;
const MAX_ROUNDS = 300;

/**
 * Moves each orbit from `first` up to `end` along its conic for a positive `time`, exactly. It solves
 * Kepler's equation in the universal anomaly s, for which ds = dt / r, so any conic will do.
 */
export function followConics(orbits: Float64Array, first: number, end: number, time: number): void {
  for (let at = first * SIZE; at < end * SIZE; at += SIZE) {
    const x = orbits[at + X];
    const y = orbits[at + Y];
    const vx = orbits[at + VX];
    const vy = orbits[at + VY];
    const mu = orbits[at + MU];
    const squared = x * x + y * y;
    const r0 = Math.sqrt(squared);
    const inverse = r0 * (1 / squared);
    const radial = x * vx + y * vy;
    const binding = 2 * mu * inverse - (vx * vx + vy * vy);
    const shape = mu - binding * r0;

    let dt = time;
    let low = 0;
    let high = Infinity;
    let s = dt * inverse;
    const a = 0.5 * radial * inverse * s;
    const b = (1 / 6) * shape * inverse * s * s;
    const turn = binding * s * s;
    if (Math.abs(a) + Math.abs(b) + Math.abs(turn) < 0.3) {
      // The equation's series, reverted to fourth order.
      s *= 1 - a + (2 * a * a - b) + a * (5 * (b - a * a) + turn * (1 / 12));
    } else if (binding > 0) {
      high = TAU / Math.sqrt(binding);
      dt %= (high * mu) / binding;
      s = (dt * binding) / mu;
    } else s = Math.min(s, 1 / Math.sqrt(-binding));

    let g1 = 0;
    let g2 = 0;
    let g3 = 0;
    for (let round = 0; round < MAX_ROUNDS; round++) {
      let z = binding * s * s;
      let quarterings = 0;
      for (; Math.abs(z) > SERIES_LIMIT && quarterings < MAX_ROUNDS; quarterings++) z /= 4;
      const zz = z * z;
      let c2 =
        1 / 2 -
        z * (1 / 24) +
        zz * (1 / 720 - z * (1 / 40_320) + zz * (1 / 3_628_800 - z * (1 / 479_001_600)));
      let c3 =
        1 / 6 -
        z * (1 / 120) +
        zz * (1 / 5040 - z * (1 / 362_880) + zz * (1 / 39_916_800 - z * (1 / 6_227_020_800)));
      for (; quarterings > 0; quarterings--) {
        const c1 = 1 - z * c3;
        c3 = (c2 + (1 - z * c2) * c3) / 4;
        c2 = (c1 * c1) / 2;
        z *= 4;
      }
      g2 = s * s * c2;
      g3 = s * s * s * c3;
      g1 = s - binding * g3;
      const g0 = 1 - binding * g2;
      const late = r0 * s + radial * g2 + shape * g3 - dt;
      const r = r0 + radial * g1 + shape * g2;
      // Halley's method.
      const change = (late * r) / (0.5 * late * (radial * g0 + shape * g1) - r * r);
      if (Math.abs(late) <= LAST_CORRECTION * s * r * (round === 0 ? 1 : 0.01)) {
        const half = 0.5 * change;
        g3 += change * (g2 + half * g1);
        g2 += change * (g1 + half * g0);
        g1 += change * (g0 - half * binding * g1);
        break;
      }
      if (late < 0) low = s;
      else high = s;
      const next = s + change;
      // Near the bottom of a thin orbit, Halley's step is too timid to be trusted.
      s =
        next > low && next < high && Math.abs(change * r) > Math.abs(late) / 4
          ? next
          : high < Infinity
            ? (low + high) / 2
            : 2 * s;
    }

    // Lagrange's f and g, less their leading ones, so that rounding falls on the change alone.
    const inverseEnd = 1 / (r0 + radial * g1 + shape * g2);
    const f = -mu * g2 * inverse;
    const g = r0 * g1 + radial * g2;
    const fRate = -mu * g1 * inverse * inverseEnd;
    const gRate = -mu * g2 * inverseEnd;
    orbits[at + X] = x + (f * x + g * vx);
    orbits[at + Y] = y + (f * y + g * vy);
    orbits[at + VX] = vx + (fRate * x + gRate * vx);
    orbits[at + VY] = vy + (fRate * y + gRate * vy);
  }
}
