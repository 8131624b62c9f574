import type { BodiesView } from '../core/game.ts';
import * as layout from './cloud.ts';
import { DIRECT_SUM_LIMIT } from './multipole/multipole.ts';
import type { Roles } from './roles.ts';

const { X, Y, WEIGHT, RADIUS, FIELD_X, FIELD_Y, POINT_SIZE, emptyCloud } = layout;

/** Adds a point for a body, with no weight yet, and returns where its record starts. */
function addPoint(cloud: layout.Cloud, bodies: BodiesView, index: number): number {
  const { points } = cloud;
  const point = cloud.count * POINT_SIZE;
  cloud.body[cloud.count++] = index;
  points[point + X] = bodies.x[index];
  points[point + Y] = bodies.y[index];
  points[point + RADIUS] = bodies.radius[index];
  points[point + FIELD_X] = 0;
  points[point + FIELD_Y] = 0;
  return point;
}

/** Fills the cloud with the bodies from `firstRank` on in the roles' order. Returns whether any has mass. */
export function gatherMasses(
  cloud: layout.Cloud,
  bodies: BodiesView,
  roles: Roles,
  firstRank: number,
): boolean {
  const { count, mass } = bodies;
  const { order } = roles;
  emptyCloud(cloud, count);
  let massive = false;
  for (let rank = firstRank; rank < count; rank++) {
    cloud.points[addPoint(cloud, bodies, order[rank]) + WEIGHT] = mass[order[rank]];
    massive ||= mass[order[rank]] !== 0;
  }
  return massive;
}

/** One sum over the charges, each multiplied by `positive` or `negative`, whose result counts `times` over. */
export interface ChargePass {
  positive: number;
  negative: number;
  times: number;
}

const AS_THEY_ARE: readonly ChargePass[] = [{ positive: 1, negative: 1, times: 1 }];

/**
 * The tree needs weights of one sign. Forces and energy are quadratic in the charges, and
 * (p − n)² = 2p² + 2n² − (p + n)², so three such sums give the whole, and each conserves momentum.
 */
const BY_SIGN: readonly ChargePass[] = [
  { positive: 1, negative: 0, times: 2 },
  { positive: 0, negative: -1, times: 2 },
  { positive: 1, negative: -1, times: -1 },
];

export function chargePasses(
  { charge }: BodiesView,
  { charged, chargedCount }: Roles,
): readonly ChargePass[] {
  if (chargedCount <= DIRECT_SUM_LIMIT) return AS_THEY_ARE;
  for (let i = 1; i < chargedCount; i++)
    if (charge[charged[i]] > 0 !== charge[charged[0]] > 0) return BY_SIGN;
  return AS_THEY_ARE;
}

export function gatherCharges(cloud: layout.Cloud, bodies: BodiesView, roles: Roles, pass: ChargePass): void {
  const { charge } = bodies;
  const { charged, chargedCount } = roles;
  emptyCloud(cloud, chargedCount);
  for (let i = 0; i < chargedCount; i++) {
    const weight = charge[charged[i]] * (charge[charged[i]] > 0 ? pass.positive : pass.negative);
    if (weight !== 0) cloud.points[addPoint(cloud, bodies, charged[i]) + WEIGHT] = weight;
  }
}
