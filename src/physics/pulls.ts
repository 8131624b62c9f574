import type { BodiesView } from '../core/game.ts';
import * as layout from './cloud.ts';
import * as forceLaw from './force-law.ts';
import { sumPairs } from './pair-sum.ts';
import type { Roles } from './roles.ts';

// The three parts of the force law. Each adds its acceleration to `outX` and `outY`, so with a law
// whose constants are multiplied by a time step, it kicks velocities in place.

const { X, Y, WEIGHT, RADIUS, FIELD_X, FIELD_Y, POINT_SIZE, createCloud, emptyCloud } = layout;
const { inverseCube } = forceLaw;

export type Pull = (
  bodies: BodiesView,
  roles: Roles,
  law: forceLaw.ForceLaw,
  outX: Float64Array,
  outY: Float64Array,
) => void;

const cloud = createCloud();

function addPoint(bodies: BodiesView, index: number, weights: ArrayLike<number>): void {
  const { points } = cloud;
  const point = cloud.count * POINT_SIZE;
  cloud.body[cloud.count++] = index;
  points[point + X] = bodies.x[index];
  points[point + Y] = bodies.y[index];
  points[point + WEIGHT] = weights[index];
  points[point + RADIUS] = bodies.radius[index];
  points[point + FIELD_X] = 0;
  points[point + FIELD_Y] = 0;
}

/** Gravity in every pair that has a heavy body in it, exactly. */
export const addHeavyPull: Pull = (bodies, { order, heavyCount }, { gravity }, outX, outY) => {
  const { count, x, y, mass, radius, held } = bodies;
  for (let rank = 0; rank < heavyCount; rank++) {
    const heavy = order[rank];
    const heavyX = x[heavy];
    const heavyY = y[heavy];
    const heavyRadius = radius[heavy];
    const strength = gravity * mass[heavy];
    let fieldX = 0;
    let fieldY = 0;
    for (let later = rank + 1; later < count; later++) {
      const other = order[later];
      const dx = x[other] - heavyX;
      const dy = y[other] - heavyY;
      const falloff = inverseCube(dx * dx + dy * dy, heavyRadius + radius[other]);
      fieldX += mass[other] * falloff * dx;
      fieldY += mass[other] * falloff * dy;
      if (held[other]) continue;
      outX[other] -= strength * falloff * dx;
      outY[other] -= strength * falloff * dy;
    }
    if (held[heavy]) continue;
    outX[heavy] += gravity * fieldX;
    outY[heavy] += gravity * fieldY;
  }
};

/** Gravity among the light bodies. */
export const addLightPull: Pull = (bodies, { order, heavyCount }, { gravity }, outX, outY) => {
  const { count, mass, held } = bodies;
  if (count - heavyCount < 2 || gravity === 0) return;
  emptyCloud(cloud, count - heavyCount);
  for (let rank = heavyCount; rank < count; rank++) addPoint(bodies, order[rank], mass);
  sumPairs(cloud.points, 0, cloud.count, 0, cloud.count);
  const { points, body } = cloud;
  for (let i = 0; i < cloud.count; i++) {
    if (held[body[i]]) continue;
    outX[body[i]] += gravity * points[i * POINT_SIZE + FIELD_X];
    outY[body[i]] += gravity * points[i * POINT_SIZE + FIELD_Y];
  }
};

/** Coulomb's force among the charged bodies. */
export const addChargePush: Pull = (bodies, { charged, chargedCount }, { coulomb }, outX, outY) => {
  if (chargedCount < 2 || coulomb === 0) return;
  const { mass, charge, held } = bodies;
  emptyCloud(cloud, chargedCount);
  for (let i = 0; i < chargedCount; i++) addPoint(bodies, charged[i], charge);
  sumPairs(cloud.points, 0, chargedCount, 0, chargedCount);
  const { points, body } = cloud;
  for (let i = 0; i < chargedCount; i++) {
    const index = body[i];
    if (held[index]) continue;
    const response = (coulomb * charge[index]) / mass[index];
    outX[index] -= response * points[i * POINT_SIZE + FIELD_X];
    outY[index] -= response * points[i * POINT_SIZE + FIELD_Y];
  }
};
