import { POINT_SIZE, WEIGHT } from '../cloud.ts';
import { inverseCube, inverseDistance } from '../force-law.ts';
import { LOCAL, LOCAL_COUNT, MOMENT, MOMENT_COUNT } from './kernels.generated.ts';
import * as layout from './tree.ts';

// Inside contact the force is linear in the offset. So where every body of one cell overlaps every
// body of another, at the same contact distance, their sum has a closed form. Without it, a heap of
// bodies would cost the square of its size. The two cells may be one and the same.

const { START, END, LINK_SIZE, CENTRE_X, CENTRE_Y, EXTENT, LARGEST_RADIUS, SMALLEST_RADIUS, DISC_SIZE } =
  layout;

function offset({ discs }: layout.Tree, from: number, to: number, axis: number): number {
  return discs[to * DISC_SIZE + axis] - discs[from * DISC_SIZE + axis];
}

function distanceSquared(tree: layout.Tree, a: number, b: number): number {
  const dx = offset(tree, a, b, CENTRE_X);
  const dy = offset(tree, a, b, CENTRE_Y);
  return dx * dx + dy * dy;
}

function contactOf({ discs }: layout.Tree, a: number, b: number): number {
  return discs[a * DISC_SIZE + LARGEST_RADIUS] + discs[b * DISC_SIZE + LARGEST_RADIUS];
}

export function overlapWholly({ discs }: layout.Tree, a: number, b: number): boolean {
  const discA = a * DISC_SIZE;
  const discB = b * DISC_SIZE;
  const contact = discs[discA + SMALLEST_RADIUS] + discs[discB + SMALLEST_RADIUS];
  const room = contact - discs[discA + EXTENT] - discs[discB + EXTENT];
  if (room < 0 || contact < discs[discA + LARGEST_RADIUS] + discs[discB + LARGEST_RADIUS]) return false;
  const dx = discs[discA + CENTRE_X] - discs[discB + CENTRE_X];
  const dy = discs[discA + CENTRE_Y] - discs[discB + CENTRE_Y];
  return dx * dx + dy * dy <= room * room;
}

function addSpring(tree: layout.Tree, cell: number, source: number): void {
  const { locals, moments } = tree;
  const stiffness =
    moments[source * MOMENT_COUNT + MOMENT.weight] * inverseCube(0, contactOf(tree, cell, source));
  locals[cell * LOCAL_COUNT + LOCAL.x] += stiffness * offset(tree, cell, source, CENTRE_X);
  locals[cell * LOCAL_COUNT + LOCAL.y] += stiffness * offset(tree, cell, source, CENTRE_Y);
  locals[cell * LOCAL_COUNT + LOCAL.xx] -= stiffness;
  locals[cell * LOCAL_COUNT + LOCAL.yy] -= stiffness;
}

export function exchangeOverlapFields(tree: layout.Tree, a: number, b: number): void {
  addSpring(tree, a, b);
  if (a !== b) addSpring(tree, b, a);
}

/** The potential is linear in the square of the distance, so the mean of that over the pairs is enough. */
export function overlapEnergy(tree: layout.Tree, a: number, b: number, points: Float64Array): number {
  const { links, moments } = tree;
  const weight = (cell: number): number => moments[cell * MOMENT_COUNT + MOMENT.weight];
  const inertia = (cell: number): number =>
    2 * (moments[cell * MOMENT_COUNT + MOMENT.xx] + moments[cell * MOMENT_COUNT + MOMENT.yy]);
  let pairs = weight(a) * weight(b);
  const squares = pairs * distanceSquared(tree, a, b) + weight(a) * inertia(b) + weight(b) * inertia(a);
  // Within one cell, a point is no pair with itself, and every pair has been counted twice.
  for (let i = links[a * LINK_SIZE + START]; a === b && i < links[a * LINK_SIZE + END]; i++) {
    pairs -= points[i * POINT_SIZE + WEIGHT] * points[i * POINT_SIZE + WEIGHT];
  }
  if (pairs <= 0) return 0;
  return (a === b ? 0.5 : 1) * pairs * inverseDistance(squares / pairs, contactOf(tree, a, b));
}
