import { indexOfBody } from '../../../core/body-index.ts';
import { clamp, length } from '../../../core/geometry.ts';
import { WALLS } from '../../../physics/collisions/gaps.ts';
import { partiesOf } from '../../../physics/collisions/loads.ts';
import type { Scene } from './scene.ts';
import type { LabState } from './state.ts';

/** For each body, the push of the walls and bodies that it rests against; per unit of mass, if it has none. */
export function contactForces(
  { walls, uniformGravityX, uniformGravityY, step }: Scene,
  { bodies, loads, tracerLoads }: LabState,
): { x: Float64Array; y: Float64Array } {
  const { count, x, y, vx, vy, mass, held } = bodies;
  const forces = { x: new Float64Array(count), y: new Float64Array(count) };
  const grips: { body: number; axis: 'x' | 'y'; most: number }[] = [];
  const isMassless = (body: number): boolean => mass[body] === 0 && !held[body];
  for (const saved of [loads, tracerLoads]) {
    for (let at = 0; at < saved.length; at += 2) {
      const [first, second] = partiesOf(saved[at]);
      const a = indexOfBody(bodies, first);
      const b = second < 0 ? -1 : indexOfBody(bodies, second);
      if (a < 0 || (second >= 0 && b < 0)) continue;
      // A massless body pushes nothing, and the others' loads are repeated beside it.
      const onlyMassless = saved === tracerLoads || isMassless(a) || isMassless(b);
      const way = b < 0 ? WALLS[-1 - second] : { x: x[b] - x[a], y: y[b] - y[a] };
      const scale = saved[at + 1] / length(way.x, way.y);
      for (const [body, push] of [
        [a, -scale],
        [b, scale],
      ]) {
        if (body < 0 || (onlyMassless && !isMassless(body))) continue;
        forces.x[body] += push * way.x;
        forces.y[body] += push * way.y;
        if (b < 0) grips.push({ body, axis: way.x ? 'y' : 'x', most: (walls?.friction ?? 0) * scale });
      }
    }
  }
  // Friction gives what would stop the sliding within a step, as far as its grip allows.
  for (const { body, axis, most } of grips) {
    const [velocity, gravity] = axis === 'x' ? [vx, uniformGravityX] : [vy, uniformGravityY];
    const needed = forces[axis][body] + (mass[body] || 1) * (gravity + velocity[body] / step);
    forces[axis][body] -= clamp(needed, -most, most);
  }
  return forces;
}
