import * as layout from '../cloud.ts';
import { withRoom } from '../scratch.ts';

const { X, Y, WEIGHT, RADIUS, POINT_SIZE } = layout;

/** Offsets within a cell's links. Its points are START to END; its children are CHILD and CHILD + 1. */
export const START = 0;
export const END = 1;
/** 0 for a leaf. */
export const CHILD = 2;
export const LINK_SIZE = 3;

/** Offsets within a cell's disc, which is centred on its points' centre of weight and just holds them. */
export const CENTRE_X = 0;
export const CENTRE_Y = 1;
export const EXTENT = 2;
/** Of the bodies in the cell. */
export const LARGEST_RADIUS = 3;
export const SMALLEST_RADIUS = 4;
const TOTAL_WEIGHT = 5;
export const DISC_SIZE = 6;

const LEAF_POINTS = 16;

/** A binary tree over a cloud. Cell 0 is the root, and children come after their parents. */
export interface Tree {
  cellCount: number;
  order: Int32Array;
  links: Int32Array;
  discs: Float64Array;
  moments: Float64Array;
  locals: Float64Array;
}

/**
 * Splits some points' tight box across its longest side, and returns the first rank past the cut.
 * `order` holds where each point's record starts; moving that is far quicker than moving the record.
 */
function partition(points: Float64Array, order: Int32Array, start: number, end: number): number {
  let left = Infinity;
  let right = -Infinity;
  let top = Infinity;
  let bottom = -Infinity;
  for (let rank = start; rank < end; rank++) {
    const i = order[rank];
    left = Math.min(left, points[i + X]);
    right = Math.max(right, points[i + X]);
    top = Math.min(top, points[i + Y]);
    bottom = Math.max(bottom, points[i + Y]);
  }
  const axis = right - left >= bottom - top ? X : Y;
  const cut = axis === X ? (left + right) / 2 : (top + bottom) / 2;
  let middle = start;
  // Swapping every point is quicker than a branch that the processor cannot predict.
  for (let rank = start; rank < end; rank++) {
    const i = order[rank];
    order[rank] = order[middle];
    order[middle] = i;
    middle += +(points[i + axis] < cut);
  }
  return middle;
}

// If the first call is a long one, Node 20 may compile the first loop before the rest has ever run, and
// then fall out of that code on every later call, which halves the engine's speed. Short calls go first.
const rehearsal = {
  points: Float64Array.from({ length: LEAF_POINTS * POINT_SIZE }, (_, i) => Math.sqrt((i * 7) % 11)),
  order: Int32Array.from({ length: LEAF_POINTS }, (_, rank) => rank * POINT_SIZE),
};
for (let start = 0; start < 4 * LEAF_POINTS; start++)
  partition(rehearsal.points, rehearsal.order, start % LEAF_POINTS, LEAF_POINTS);

function addCell(tree: Tree, start: number, end: number): void {
  const link = tree.cellCount++ * LINK_SIZE;
  tree.links = withRoom(tree.links, link + LINK_SIZE);
  tree.links[link + START] = start;
  tree.links[link + END] = end;
  tree.links[link + CHILD] = 0;
}

function listPoints(tree: Tree, count: number): void {
  tree.order = withRoom(tree.order, count);
  const { order } = tree;
  for (let rank = 0; rank < count; rank++) order[rank] = rank * POINT_SIZE;
}

function split(tree: Tree, cloud: layout.Cloud, cell: number): void {
  const start = tree.links[cell * LINK_SIZE + START];
  const end = tree.links[cell * LINK_SIZE + END];
  if (end - start <= LEAF_POINTS) return;
  const middle = partition(cloud.points, tree.order, start, end);
  // Points at one place cannot be parted, and stay in one leaf.
  if (middle === start || middle === end) return;
  const child = tree.cellCount;
  tree.links[cell * LINK_SIZE + CHILD] = child;
  addCell(tree, start, middle);
  addCell(tree, middle, end);
  split(tree, cloud, child);
  split(tree, cloud, child + 1);
}

/** Sums are taken about the first point, so that a cloud far from the origin loses no precision. */
function centreLeaf({ discs }: Tree, points: Float64Array, cell: number, start: number, end: number): void {
  const originX = points[start * POINT_SIZE + X];
  const originY = points[start * POINT_SIZE + Y];
  let weight = 0;
  let momentX = 0;
  let momentY = 0;
  let largest = 0;
  let smallest = Infinity;
  for (let i = start * POINT_SIZE; i < end * POINT_SIZE; i += POINT_SIZE) {
    weight += points[i + WEIGHT];
    momentX += points[i + WEIGHT] * (points[i + X] - originX);
    momentY += points[i + WEIGHT] * (points[i + Y] - originY);
    largest = Math.max(largest, points[i + RADIUS]);
    smallest = Math.min(smallest, points[i + RADIUS]);
  }
  const disc = cell * DISC_SIZE;
  discs[disc + CENTRE_X] = weight === 0 ? originX : originX + momentX / weight;
  discs[disc + CENTRE_Y] = weight === 0 ? originY : originY + momentY / weight;
  discs[disc + LARGEST_RADIUS] = largest;
  discs[disc + SMALLEST_RADIUS] = smallest;
  discs[disc + TOTAL_WEIGHT] = weight;
}

function centreParent({ discs }: Tree, cell: number, child: number): void {
  const disc = cell * DISC_SIZE;
  const a = child * DISC_SIZE;
  const b = a + DISC_SIZE;
  const weight = discs[a + TOTAL_WEIGHT] + discs[b + TOTAL_WEIGHT];
  const share = weight === 0 ? 0.5 : discs[b + TOTAL_WEIGHT] / weight;
  discs[disc + CENTRE_X] = discs[a + CENTRE_X] + share * (discs[b + CENTRE_X] - discs[a + CENTRE_X]);
  discs[disc + CENTRE_Y] = discs[a + CENTRE_Y] + share * (discs[b + CENTRE_Y] - discs[a + CENTRE_Y]);
  discs[disc + LARGEST_RADIUS] = Math.max(discs[a + LARGEST_RADIUS], discs[b + LARGEST_RADIUS]);
  discs[disc + SMALLEST_RADIUS] = Math.min(discs[a + SMALLEST_RADIUS], discs[b + SMALLEST_RADIUS]);
  discs[disc + TOTAL_WEIGHT] = weight;
}

function measureExtent(
  { discs }: Tree,
  points: Float64Array,
  cell: number,
  start: number,
  end: number,
): void {
  const centreX = discs[cell * DISC_SIZE + CENTRE_X];
  const centreY = discs[cell * DISC_SIZE + CENTRE_Y];
  let farthest = 0;
  for (let i = start * POINT_SIZE; i < end * POINT_SIZE; i += POINT_SIZE) {
    const dx = points[i + X] - centreX;
    const dy = points[i + Y] - centreY;
    farthest = Math.max(farthest, dx * dx + dy * dy);
  }
  discs[cell * DISC_SIZE + EXTENT] = Math.sqrt(farthest);
}

/** Sorts the cloud into cells, and finds each cell's disc. The weights must not differ in sign. */
export function buildTree(tree: Tree, cloud: layout.Cloud): void {
  tree.cellCount = 0;
  addCell(tree, 0, cloud.count);
  listPoints(tree, cloud.count);
  split(tree, cloud, 0);
  layout.reorder(cloud, tree.order);
  tree.discs = withRoom(tree.discs, tree.cellCount * DISC_SIZE);
  const { links } = tree;
  for (let cell = tree.cellCount - 1; cell >= 0; cell--) {
    const start = links[cell * LINK_SIZE + START];
    const end = links[cell * LINK_SIZE + END];
    const child = links[cell * LINK_SIZE + CHILD];
    if (child) centreParent(tree, cell, child);
    else centreLeaf(tree, cloud.points, cell, start, end);
    measureExtent(tree, cloud.points, cell, start, end);
  }
}
