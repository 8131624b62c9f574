import { spend } from '../core/work.ts';
import * as layout from './cloud.ts';
import * as forceLaw from './force-law.ts';

// Local constants fold into the hot loop; imported bindings may be looked up on every use.
const { X, Y, WEIGHT, RADIUS, FIELD_X, FIELD_Y, POINT_SIZE } = layout;
const { LEAST_CONTACT, paddedInverseCube, inverseDistance } = forceLaw;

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
  spend((endA - startA) * (endB - startB));
  const stop = endB * POINT_SIZE;
  // Two points at a time share each load and store. A last odd one is doubled by a weightless twin.
  for (let a = startA; a < endA; a += 2) {
    const hasSecond = +(a + 1 < endA);
    const first = a * POINT_SIZE;
    const second = (a + hasSecond) * POINT_SIZE;
    const x1 = points[first + X];
    const y1 = points[first + Y];
    const weight1 = points[first + WEIGHT];
    const radius1 = points[first + RADIUS] + LEAST_CONTACT;
    const x2 = points[second + X];
    const y2 = points[second + Y];
    const weight2 = points[second + WEIGHT] * hasSecond;
    const radius2 = points[second + RADIUS] + LEAST_CONTACT;
    let fieldX1 = 0;
    let fieldY1 = 0;
    let fieldX2 = 0;
    let fieldY2 = 0;
    // Within one range the second point meets itself, at no distance and so with no force.
    for (let j = (startA === startB ? a + 1 : startB) * POINT_SIZE; j < stop; j += POINT_SIZE) {
      const dx1 = points[j + X] - x1;
      const dy1 = points[j + Y] - y1;
      const dx2 = points[j + X] - x2;
      const dy2 = points[j + Y] - y2;
      const falloff1 = paddedInverseCube(dx1 * dx1 + dy1 * dy1, radius1 + points[j + RADIUS]);
      const falloff2 = paddedInverseCube(dx2 * dx2 + dy2 * dy2, radius2 + points[j + RADIUS]);
      const weight = points[j + WEIGHT];
      fieldX1 += weight * (falloff1 * dx1);
      fieldY1 += weight * (falloff1 * dy1);
      fieldX2 += weight * (falloff2 * dx2);
      fieldY2 += weight * (falloff2 * dy2);
      points[j + FIELD_X] -= weight1 * (falloff1 * dx1) + weight2 * (falloff2 * dx2);
      points[j + FIELD_Y] -= weight1 * (falloff1 * dy1) + weight2 * (falloff2 * dy2);
    }
    points[first + FIELD_X] += fieldX1;
    points[first + FIELD_Y] += fieldY1;
    points[second + FIELD_X] += fieldX2 * hasSecond;
    points[second + FIELD_Y] += fieldY2 * hasSecond;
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
  spend((endA - startA) * (endB - startB));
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
