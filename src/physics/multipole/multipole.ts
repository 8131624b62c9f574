import { spend } from '../../core/work.ts';
import type { Cloud } from '../cloud.ts';
import { sumPairEnergy, sumPairs } from '../pair-sum.ts';
import { withRoom } from '../scratch.ts';
import {
  cellEnergy,
  exchangeFields,
  LOCAL_COUNT,
  localsToPoints,
  lowerLocals,
  MOMENT_COUNT,
  pointsToMoments,
  raiseMoments,
} from './kernels.generated.ts';
import { exchangeOverlapFields, overlapEnergy, overlapWholly } from './overlap.ts';
import * as layout from './tree.ts';

// The mutual fast multipole method of Dehnen (2002). One walk over pairs of cells covers every pair
// of points once: far cells exchange Taylor series, and near ones are summed exactly.

const { START, END, CHILD, LINK_SIZE, CENTRE_X, CENTRE_Y, EXTENT, LARGEST_RADIUS, DISC_SIZE } = layout;

/** Up to this many points, summing every pair is as quick as the tree. */
export const DIRECT_SUM_LIMIT = 256;
/** The Lab follows this many bodies far more exactly than the tree could measure. */
export const EXACT_ENERGY_LIMIT = 1000;

/**
 * Two cells are far if the gap between their discs is this many times the sum of their extents.
 * A wider gap is slower and more accurate. This one holds the RMS error of a bare swarm near 5e-5.
 */
const FINE_GAP = 1.15;
/** By coarseness. The later ones do where heavy bodies, which are summed exactly, give most of the force. */
const GAPS = [FINE_GAP, 0.5, 0.25];
/** This many pairs cost no more than one exchange of series. */
const CHEAP_PAIRS = 48;
/** Fewer points than this, or their pairs, are not worth a test for whether they all overlap. */
const HEAP_POINTS = 32;
const HEAP_PAIRS = HEAP_POINTS * HEAP_POINTS;
/** Nearer than this, the series' powers of 1/distance could overflow. */
const LEAST_DISTANCE = 1e-24;
/** The tree and its series; near pairs count themselves. */
const WORK_PER_POINT = 100;

const tree: layout.Tree = {
  cellCount: 0,
  order: new Int32Array(),
  links: new Int32Array(),
  discs: new Float64Array(),
  moments: new Float64Array(),
  locals: new Float64Array(),
};

/** What a walk does with ranges of near points, with far cells, and with cells that overlap wholly. */
interface Visitor {
  gap: number;
  near(points: Float64Array, startA: number, endA: number, startB: number, endB: number): void;
  far(tree: layout.Tree, a: number, b: number): void;
  overlapping(tree: layout.Tree, a: number, b: number, points: Float64Array): void;
}

/** The series are those of 1/r, so they hold only if no body of one cell can overlap one of the other. */
function areFar(visitor: Visitor, discs: Float64Array, a: number, b: number): boolean {
  const dx = discs[a + CENTRE_X] - discs[b + CENTRE_X];
  const dy = discs[a + CENTRE_Y] - discs[b + CENTRE_Y];
  const extents = discs[a + EXTENT] + discs[b + EXTENT];
  const forOverlap = discs[a + LARGEST_RADIUS] + discs[b + LARGEST_RADIUS] + LEAST_DISTANCE;
  const needed = extents + Math.max(visitor.gap * extents, forOverlap);
  return dx * dx + dy * dy > needed * needed;
}

function walkBetween(visitor: Visitor, points: Float64Array, a: number, b: number): void {
  const { links, discs } = tree;
  const startA = links[a * LINK_SIZE + START];
  const endA = links[a * LINK_SIZE + END];
  const startB = links[b * LINK_SIZE + START];
  const endB = links[b * LINK_SIZE + END];
  const childA = links[a * LINK_SIZE + CHILD];
  const childB = links[b * LINK_SIZE + CHILD];
  // Capped, so that the product stays a small integer.
  const pairs = Math.min(endA - startA, HEAP_PAIRS) * Math.min(endB - startB, HEAP_PAIRS);
  const cheap = pairs <= CHEAP_PAIRS;
  if (!cheap && areFar(visitor, discs, a * DISC_SIZE, b * DISC_SIZE)) {
    visitor.far(tree, a, b);
  } else if (pairs >= HEAP_PAIRS && overlapWholly(tree, a, b)) {
    visitor.overlapping(tree, a, b, points);
  } else if (cheap || (!childA && !childB)) {
    // The first range is taken two points at a time, so an even one wastes nothing.
    if ((endA - startA) & 1) visitor.near(points, startB, endB, startA, endA);
    else visitor.near(points, startA, endA, startB, endB);
  } else if (childA && (!childB || discs[a * DISC_SIZE + EXTENT] >= discs[b * DISC_SIZE + EXTENT])) {
    walkBetween(visitor, points, childA, b);
    walkBetween(visitor, points, childA + 1, b);
  } else {
    walkBetween(visitor, points, a, childB);
    walkBetween(visitor, points, a, childB + 1);
  }
}

function walkWithin(visitor: Visitor, points: Float64Array, cell: number): void {
  const start = tree.links[cell * LINK_SIZE + START];
  const end = tree.links[cell * LINK_SIZE + END];
  const child = tree.links[cell * LINK_SIZE + CHILD];
  if (end - start > HEAP_POINTS && overlapWholly(tree, cell, cell)) {
    visitor.overlapping(tree, cell, cell, points);
  } else if (child) {
    walkWithin(visitor, points, child);
    walkWithin(visitor, points, child + 1);
    walkBetween(visitor, points, child, child + 1);
  } else {
    visitor.near(points, start, end, start, end);
  }
}

function prepare(cloud: Cloud): void {
  spend(WORK_PER_POINT * cloud.count);
  layout.buildTree(tree, cloud);
  const { cellCount, links } = tree;
  tree.moments = withRoom(tree.moments, cellCount * MOMENT_COUNT).fill(0, 0, cellCount * MOMENT_COUNT);
  for (let cell = cellCount - 1; cell >= 0; cell--) {
    const link = cell * LINK_SIZE;
    if (links[link + CHILD]) {
      raiseMoments(tree, links[link + CHILD], cell);
      raiseMoments(tree, links[link + CHILD] + 1, cell);
    } else {
      pointsToMoments(tree, cloud.points, cell, links[link + START], links[link + END]);
    }
  }
}

const fieldVisitors = GAPS.map(
  (gap): Visitor => ({ gap, near: sumPairs, far: exchangeFields, overlapping: exchangeOverlapFields }),
);

/** Gives each point, whose field is still 0, that of all the others. Above the direct limit, weights must not differ in sign. */
export function sumField(cloud: Cloud, coarseness = 0): void {
  const { count } = cloud;
  if (count <= DIRECT_SUM_LIMIT) {
    sumPairs(cloud.points, 0, count, 0, count);
    return;
  }
  prepare(cloud);
  const { cellCount, links } = tree;
  tree.locals = withRoom(tree.locals, cellCount * LOCAL_COUNT).fill(0, 0, cellCount * LOCAL_COUNT);
  walkWithin(fieldVisitors[coarseness], cloud.points, 0);
  for (let cell = 0; cell < cellCount; cell++) {
    const link = cell * LINK_SIZE;
    if (links[link + CHILD]) {
      lowerLocals(tree, cell, links[link + CHILD]);
      lowerLocals(tree, cell, links[link + CHILD] + 1);
    } else {
      localsToPoints(tree, cloud.points, cell, links[link + START], links[link + END]);
    }
  }
}

const energy = { sum: 0 };

const energyVisitor: Visitor = {
  gap: FINE_GAP,
  near: (points, startA, endA, startB, endB) => {
    energy.sum += sumPairEnergy(points, startA, endA, startB, endB);
  },
  far: (cells, a, b) => {
    energy.sum += cellEnergy(cells, a, b);
  },
  overlapping: (cells, a, b, points) => {
    energy.sum += overlapEnergy(cells, a, b, points);
  },
};

/** Σ w·w/r over the cloud's pairs, softened as the force is, under the same rule on signs as `sumField`. */
export function sumEnergy(cloud: Cloud): number {
  const { count } = cloud;
  if (count <= EXACT_ENERGY_LIMIT) return sumPairEnergy(cloud.points, 0, count, 0, count);
  prepare(cloud);
  energy.sum = 0;
  walkWithin(energyVisitor, cloud.points, 0);
  return energy.sum;
}
