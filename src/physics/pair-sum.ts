import * as layout from './cloud.ts';
import * as forceLaw from './force-law.ts';

// Local constants fold into the hot loop; imported bindings may be looked up on every use.
const { X, Y, WEIGHT, RADIUS, FIELD_X, FIELD_Y, POINT_SIZE } = layout;
const { inverseCube, inverseDistance } = forceLaw;

/**
 * Adds the exact field of points [startA, endA) at points [startB, endB), and the reverse.
 * The two ranges are apart, or else start together, and then each pair counts once.
 */
export function sumPairs(
  points: Float64Array,
  startA: number,
  endA: number,
  startB: number,
  endB: number,
): void {
  const stop = endB * POINT_SIZE;
  for (let a = startA; a < endA; a++) {
    const i = a * POINT_SIZE;
    const x = points[i + X];
    const y = points[i + Y];
    const weight = points[i + WEIGHT];
    const radius = points[i + RADIUS];
    let fieldX = 0;
    let fieldY = 0;
    for (let j = (startA === startB ? a + 1 : startB) * POINT_SIZE; j < stop; j += POINT_SIZE) {
      const dx = points[j + X] - x;
      const dy = points[j + Y] - y;
      const falloff = inverseCube(dx * dx + dy * dy, radius + points[j + RADIUS]);
      const onA = points[j + WEIGHT] * falloff;
      const onB = weight * falloff;
      fieldX += onA * dx;
      fieldY += onA * dy;
      points[j + FIELD_X] -= onB * dx;
      points[j + FIELD_Y] -= onB * dy;
    }
    points[i + FIELD_X] += fieldX;
    points[i + FIELD_Y] += fieldY;
  }
}

/** Σ w·w/r over the same pairs as `sumPairs`. */
export function sumPairEnergy(
  points: Float64Array,
  startA: number,
  endA: number,
  startB: number,
  endB: number,
): number {
  let energy = 0;
  for (let a = startA; a < endA; a++) {
    const i = a * POINT_SIZE;
    for (let b = startA === startB ? a + 1 : startB; b < endB; b++) {
      const j = b * POINT_SIZE;
      const dx = points[j + X] - points[i + X];
      const dy = points[j + Y] - points[i + Y];
      const weights = points[i + WEIGHT] * points[j + WEIGHT];
      energy += weights * inverseDistance(dx * dx + dy * dy, points[i + RADIUS] + points[j + RADIUS]);
    }
  }
  return energy;
}
