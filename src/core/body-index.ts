import type { BodiesView } from './game.ts';

/** Where the body with this id stands, or -1 if it is gone. */
export function indexOfBody(bodies: Pick<BodiesView, 'count' | 'id'>, id: number): number {
  let low = 0;
  let high = bodies.count - 1;
  while (low <= high) {
    const middle = (low + high) >> 1;
    if (bodies.id[middle] === id) return middle;
    if (bodies.id[middle] < id) low = middle + 1;
    else high = middle - 1;
  }
  return -1;
}
