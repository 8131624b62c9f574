import type { BodiesView } from '../core/game.ts';
import type { Point } from '../core/geometry.ts';

const BISECTIONS = 60;

/**
 * Where gravity balances the centrifugal force on the pair's axis, between `low` and `high`.
 * The primary is at 0, the secondary at 1, and `share` is the secondary's part of their mass.
 */
function balanceBetween(share: number, low: number, high: number): number {
  for (let i = 0; i < BISECTIONS; i++) {
    const at = (low + high) / 2;
    const outward = at - share - (1 - share) / (at * Math.abs(at)) - share / ((at - 1) * Math.abs(at - 1));
    if (outward < 0) low = at;
    else high = at;
  }
  return (low + high) / 2;
}

/** L1 to L5 of a pair, as if its orbit were a circle; none unless both have mass. L4 leads the lighter body. */
export function lagrangePoints(bodies: BodiesView, a: number, b: number): Point[] {
  const { x, y, vx, vy, mass } = bodies;
  if (mass[a] <= 0 || mass[b] <= 0) return [];
  const [primary, secondary] = mass[a] >= mass[b] ? [a, b] : [b, a];
  const share = mass[secondary] / (mass[a] + mass[b]);
  const dx = x[secondary] - x[primary];
  const dy = y[secondary] - y[primary];
  const turning = dx * (vy[secondary] - vy[primary]) - dy * (vx[secondary] - vx[primary]);
  const ahead = (turning < 0 ? -Math.sqrt(3) : Math.sqrt(3)) / 2;
  const place = (along: number, across: number): Point => ({
    x: x[primary] + along * dx - across * dy,
    y: y[primary] + along * dy + across * dx,
  });
  return [
    place(balanceBetween(share, 0, 1), 0),
    place(balanceBetween(share, 1, 2), 0),
    place(balanceBetween(share, -2, 0), 0),
    place(0.5, ahead),
    place(0.5, -ahead),
  ];
}
