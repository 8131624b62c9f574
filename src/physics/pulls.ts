import type { BodiesView } from '../core/game.ts';
import { spend } from '../core/work.ts';
import * as layout from './cloud.ts';
import * as forceLaw from './force-law.ts';
import { chargePasses, gatherCharges, gatherMasses } from './gather.ts';
import { sumField } from './multipole/multipole.ts';
import type { Roles } from './roles.ts';

// The three parts of the force law. Each adds its acceleration to `outX` and `outY`, so with a law
// whose constants are multiplied by a time step, it kicks velocities in place.

const { WEIGHT, FIELD_X, FIELD_Y, POINT_SIZE, createCloud } = layout;
const { inverseCube } = forceLaw;

type Pull = (
  bodies: BodiesView,
  roles: Roles,
  law: forceLaw.ForceLaw,
  outX: Float64Array,
  outY: Float64Array,
) => void;

const cloud = createCloud();

/** Gravity in every pair that has a heavy body in it, exactly. */
export const addHeavyPull: Pull = (bodies, { order, heavyCount }, { gravity }, outX, outY) => {
  const { count, x, y, mass, radius, held } = bodies;
  spend(heavyCount * count);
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
export const addLightPull: Pull = (bodies, roles, { gravity }, outX, outY) => {
  const { count, held } = bodies;
  if (count - roles.heavyCount < 2 || gravity === 0) return;
  if (!gatherMasses(cloud, bodies, roles, roles.heavyCount)) return;
  sumField(cloud, roles.coarseness);
  const { points, body } = cloud;
  for (let i = 0; i < cloud.count; i++) {
    if (held[body[i]]) continue;
    outX[body[i]] += gravity * points[i * POINT_SIZE + FIELD_X];
    outY[body[i]] += gravity * points[i * POINT_SIZE + FIELD_Y];
  }
};

/** Coulomb's force among the charged bodies. */
export const addChargePush: Pull = (bodies, roles, law, outX, outY) => {
  if (roles.chargedCount < 2 || law.coulomb === 0) return;
  const { mass, held } = bodies;
  const passes = chargePasses(bodies, roles);
  for (let pass = 0; pass < passes.length; pass++) {
    gatherCharges(cloud, bodies, roles, passes[pass]);
    sumField(cloud);
    const { points, body } = cloud;
    for (let i = 0; i < cloud.count; i++) {
      const index = body[i];
      if (held[index]) continue;
      const response = (passes[pass].times * law.coulomb * points[i * POINT_SIZE + WEIGHT]) / mass[index];
      outX[index] -= response * points[i * POINT_SIZE + FIELD_X];
      outY[index] -= response * points[i * POINT_SIZE + FIELD_Y];
    }
  }
};
