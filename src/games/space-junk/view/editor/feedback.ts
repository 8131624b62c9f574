import { distance, TAU } from '../../../../core/geometry.ts';
import { ring, withAlpha } from '../../../../render/paint.ts';
import { drawFadingPath } from '../../../../render/trail.ts';
import type { Feedback } from '../../../editor-contract.ts';
import { Kind } from '../../model/kinds.ts';
import type { Level, PlacedBody } from '../../model/level.ts';
import { predictPaths } from '../../model/preview.ts';
import { LOOKS } from '../art/looks.ts';
import { ticksAhead } from '../forecast.ts';
import { thinned } from '../guides.ts';
import { placedStart } from './layout.ts';

/** More orbits than this are a tangle to read, and too slow to follow a drag. */
const MOST_ORBITS = 24;
/** The work allowed after each change: about three milliseconds. */
const MOST_PULLS = 120_000;

let shownBefore: readonly PlacedBody[] = [];

/** The indices of the placed bodies to follow: those just changed, then the latest added. */
function followed(bodies: readonly PlacedBody[]): number[] {
  const latestFirst = bodies.map((_, i) => bodies.length - 1 - i);
  const changed = latestFirst.filter((i) => bodies[i] !== shownBefore[i]);
  shownBefore = bodies;
  return [...new Set([...changed, ...latestFirst])].slice(0, MOST_ORBITS);
}

/** The orbits that the placed bodies would coast along, and the rings that groups fill. */
export function feedbackFor(level: Level): Feedback {
  const state = placedStart(level);
  const { reference } = state;
  const indices = followed(level.bodies);
  const height = Math.max(
    ...[level.ship, ...indices.map((i) => level.bodies[i])].map((body) => distance(reference, body)),
  );
  const lapSeconds = TAU * Math.sqrt(height ** 3 / (level.gravity * reference.mass)) || 0;
  const ticks = ticksAhead(state, lapSeconds, indices.length, MOST_PULLS);
  // A placed body's id is its index in the level plus one. The view draws the ship's own orbit.
  const isFollowed = (id: number): boolean => indices.includes(id - 1);
  const paths = predictPaths(level, state, ticks, { also: isFollowed }).filter(({ id }) => isFollowed(id));
  return {
    draw(viewport) {
      const pen = viewport.inWorld();
      const px = 1 / viewport.camera.scale;
      for (const { kind, inner, outer } of level.groups)
        for (const edge of [inner, outer])
          ring(pen, reference.x, reference.y, edge, withAlpha(LOOKS[Kind[kind]].colour, 0.25), px);
      for (const { kind, points } of paths) {
        drawFadingPath(pen, thinned(points, 0, ticks, reference, px), LOOKS[kind].colour, 1.3 * px, 0.8, 0.1);
      }
    },
  };
}
