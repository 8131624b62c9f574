import createQuadTree, { type PeerBody } from 'ngraph.quadtreebh';
import type { BodiesView } from '../src/core/game.ts';
import { relativeErrors, type Sample } from './accuracy.ts';
import { cpuMilliseconds } from './measure.ts';

const TUNING_ROUNDS = 7;
const TIMED_BODIES = 500;

export interface Peer {
  theta: number;
  rms: number;
  /** Milliseconds for a whole evaluation: the tree's build, and a sample's forces scaled up to all bodies. */
  time(): number;
}

/** ngraph.quadtreebh with its theta tuned to an RMS error. The tuning errs on the peer's quick side. */
export function tunedPeer(bodies: BodiesView, gravity: number, samples: Sample[], wantedRms: number): Peer {
  // It moves coincident bodies apart, so it gets copies.
  const copies: PeerBody[] = Array.from({ length: bodies.count }, (_, i) => ({
    mass: bodies.mass[i],
    pos: { x: bodies.x[i], y: bodies.y[i] },
    force: { x: 0, y: 0 },
  }));
  const tree = createQuadTree({ gravity, theta: 1 });
  tree.insertBodies(copies);

  const errorAt = (theta: number): number => {
    tree.options({ theta });
    return relativeErrors(samples, (index) => {
      const body = copies[index];
      body.force.x = body.force.y = 0;
      tree.updateBodyForce(body);
      return { x: body.force.x / body.mass, y: body.force.y / body.mass };
    }).rms;
  };
  let tight = 0.02;
  let loose = 0.8;
  for (let round = 0; round < TUNING_ROUNDS; round++) {
    const theta = Math.sqrt(tight * loose);
    if (errorAt(theta) < wantedRms) tight = theta;
    else loose = theta;
  }

  const timedBodies = samples.filter((_, k) => k % Math.ceil(samples.length / TIMED_BODIES) === 0);
  const forces = (): void => {
    for (const { index } of timedBodies) tree.updateBodyForce(copies[index]);
  };
  return {
    theta: loose,
    rms: errorAt(loose),
    time: () =>
      cpuMilliseconds(() => tree.insertBodies(copies)) +
      (cpuMilliseconds(forces) * bodies.count) / timedBodies.length,
  };
}
