import createQuadTree, { type PeerBody } from 'ngraph.quadtreebh';
import type { BodiesView } from '../src/core/game.ts';
import { createCloud, emptyCloud, POINT_SIZE, WEIGHT, X, Y } from '../src/physics/cloud.ts';
import { sumPairs } from '../src/physics/pair-sum.ts';
import { relativeErrors, type Sample } from './accuracy.ts';
import { cpuMilliseconds } from './measure.ts';

/** The library's default. */
const USUAL_THETA = 0.8;
const TIMED_BODIES = 500;

export interface Peer {
  rms: number;
  /** Milliseconds for a whole evaluation: the tree's build, and a sample's forces scaled up to all bodies. */
  time(): number;
}

/** ngraph.quadtreebh at its own usual theta. */
export function barnesHut(bodies: BodiesView, gravity: number, samples: Sample[]): Peer {
  // It moves coincident bodies apart, so it gets copies.
  const copies: PeerBody[] = Array.from({ length: bodies.count }, (_, i) => ({
    mass: bodies.mass[i],
    pos: { x: bodies.x[i], y: bodies.y[i] },
    force: { x: 0, y: 0 },
  }));
  const tree = createQuadTree({ gravity, theta: USUAL_THETA });
  tree.insertBodies(copies);

  const { rms } = relativeErrors(samples, (index) => {
    const body = copies[index];
    tree.updateBodyForce(body);
    return { x: body.force.x / body.mass, y: body.force.y / body.mass };
  });

  const timedBodies = samples.filter((_, k) => k % Math.ceil(samples.length / TIMED_BODIES) === 0);
  const forces = (): void => {
    for (const { index } of timedBodies) tree.updateBodyForce(copies[index]);
  };
  return {
    rms,
    time: () =>
      cpuMilliseconds(() => tree.insertBodies(copies)) +
      (cpuMilliseconds(forces) * bodies.count) / timedBodies.length,
  };
}

/** Milliseconds for our own exact sum over each pair once: some bodies' pairs, scaled up to all. */
export function exactSumTime({ count, x, y, mass }: BodiesView): () => number {
  const cloud = createCloud();
  emptyCloud(cloud, count);
  const { points } = cloud;
  for (let i = 0; i < count; i++) {
    points[i * POINT_SIZE + X] = x[i];
    points[i * POINT_SIZE + Y] = y[i];
    points[i * POINT_SIZE + WEIGHT] = mass[i];
  }
  const share = (TIMED_BODIES * (2 * count - TIMED_BODIES - 1)) / (count * (count - 1));
  return () => cpuMilliseconds(() => sumPairs(points, 0, TIMED_BODIES, 0, count)) / share;
}
