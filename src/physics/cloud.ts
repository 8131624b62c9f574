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

export function dropWeightless(cloud: Cloud): void {
  const { count, points, body } = cloud;
  cloud.count = 0;
  for (let i = 0; i < count; i++) {
    if (points[i * POINT_SIZE + WEIGHT] === 0) continue;
    if (cloud.count < i) points.copyWithin(cloud.count * POINT_SIZE, i * POINT_SIZE, (i + 1) * POINT_SIZE);
    body[cloud.count++] = body[i];
  }
}

const spare = createCloud();

/** Puts the points in the order of these record offsets, with no field yet. The cloud's arrays are replaced. */
export function reorder(cloud: Cloud, order: Int32Array): void {
  const { count, points, body } = cloud;
  emptyCloud(spare, count);
  const { points: sorted, body: sortedBody } = spare;
  for (let rank = 0; rank < count; rank++) {
    const from = order[rank];
    const to = rank * POINT_SIZE;
    sorted[to + X] = points[from + X];
    sorted[to + Y] = points[from + Y];
    sorted[to + WEIGHT] = points[from + WEIGHT];
    sorted[to + RADIUS] = points[from + RADIUS];
    sorted[to + FIELD_X] = 0;
    sorted[to + FIELD_Y] = 0;
    sortedBody[rank] = body[(from / POINT_SIZE) | 0];
  }
  cloud.points = sorted;
  cloud.body = sortedBody;
  spare.points = points;
  spare.body = body;
}
