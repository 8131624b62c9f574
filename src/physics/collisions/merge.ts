import { length, lerp } from '../../core/geometry.ts';
import { difference, type Group } from '../group.ts';
import { reportPair, type World } from '../world.ts';

/** Body a's part of any change in the pair's relative motion; the rest is b's. One of them must be free. */
export function shareOfChange({ mass, held }: Group, a: number, b: number): number {
  if (held[a] || held[b]) return held[b];
  return mass[b] / (mass[a] + mass[b]);
}

/** Keeps mass, charge, momentum, the centre of mass and the area. The pinned or heavier body remains. */
export function merge(group: Group, world: World, one: number, other: number): void {
  const { x, y, xLow, yLow, vx, vy, ax, ay, mass, radius, charge, held, gone, jolt } = group;
  const [a, b] = shareOfChange(group, one, other) <= 0.5 ? [one, other] : [other, one];
  const share = shareOfChange(group, a, b);
  reportPair(world, group, 'merge', a, b);
  jolt[a] += share * length(vx[b] - vx[a], vy[b] - vy[a]) + Number.MIN_VALUE;
  jolt[b] += Number.MIN_VALUE;
  group.move(a, share * difference(x, xLow, a, b), share * difference(y, yLow, a, b));
  for (const column of [vx, vy, ax, ay]) {
    column[a] = lerp(column[a], column[b], share);
    column[b] = 0;
  }
  if (mass[b] !== 0) radius[a] = length(radius[a], radius[b]);
  mass[a] += mass[b];
  charge[a] += charge[b];
  mass[b] = charge[b] = radius[b] = 0;
  held[b] = gone[b] = 1;
}
