import { withRoom } from './scratch.ts';

/** Offsets within one point's record. Interleaving them keeps a pair's data in two cache lines. */
export const X = 0;
export const Y = 1;
export const WEIGHT = 2;
export const RADIUS = 3;
export const FIELD_X = 4;
export const FIELD_Y = 5;
export const POINT_SIZE = 6;

/**
 * Points whose weights (masses, or charges) make an inverse-square field at each other. It is
 * scratch space: whoever sums the field may reorder the points, and `body` follows them.
 */
export interface Cloud {
  count: number;
  points: Float64Array;
  /** The index of the body that each point stands for. */
  body: Int32Array;
}

export function createCloud(): Cloud {
  return { count: 0, points: new Float64Array(), body: new Int32Array() };
}

export function emptyCloud(cloud: Cloud, capacity: number): void {
  cloud.count = 0;
  cloud.points = withRoom(cloud.points, capacity * POINT_SIZE);
  cloud.body = withRoom(cloud.body, capacity);
}
