import { length } from '../../../core/geometry.ts';
import type { Bodies } from '../../../physics/bodies.ts';
import { PairTable } from '../../../physics/pair-table.ts';
import { Merger } from './merge.ts';
import type { Scene } from './scene.ts';
import type { LabEvent } from './state.ts';

// The force between two points has no limit as they meet, so no method can carry them through. They merge.

/** An encounter shorter than this part of the step is lost in the rounding of the time. */
export const SHORTEST_ENCOUNTER = 1e-13;
/** Sideways motion below this part of the approach counts as none. */
const HEAD_ON_SLOPE = 1e-9;
/** The pull grows during a step, so the two may meet this much sooner than its present value says. */
const MEETING_MARGIN = 1.5;

const pairs = new PairTable();
const merger = new Merger();

/** For `auto`, which follows a fall until its substeps are too short to count. */
export function mergeUnresolvable(scene: Scene, bodies: Bodies, events: LabEvent[]): void {
  pairs.fill(bodies, scene);
  if (pairs.shortestTime > scene.step * SHORTEST_ENCOUNTER) return;
  merger.merge(bodies, pairs.a[pairs.quickest], pairs.b[pairs.quickest], events);
  merger.finish(bodies);
}

/** For the fixed-step methods, which would jump past the meeting and fling the two apart. */
export function mergeHeadOn(scene: Scene, bodies: Bodies, time: number, events: LabEvent[]): void {
  pairs.fill(bodies, scene);
  const { vx, vy } = bodies;
  const { a, b, dx, dy, onA, onB, contact } = pairs;
  for (let pair = 0; pair < pairs.count; pair++) {
    const pull = onA[pair] + onB[pair];
    if (contact[pair] > 0 || pull <= 0) continue;
    const distance = length(dx[pair], dy[pair]);
    const dvx = vx[b[pair]] - vx[a[pair]];
    const dvy = vy[b[pair]] - vy[a[pair]];
    const fall = (pull * time) / (distance * distance);
    const approach = fall - (dx[pair] * dvx + dy[pair] * dvy) / distance;
    const sideways = Math.abs(dx[pair] * dvy - dy[pair] * dvx) / distance;
    if (
      distance === 0 ||
      (approach * time * MEETING_MARGIN >= distance && sideways <= HEAD_ON_SLOPE * approach)
    ) {
      merger.merge(bodies, a[pair], b[pair], events);
    }
  }
  merger.finish(bodies);
}
