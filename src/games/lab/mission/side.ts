import { length } from '../../../core/geometry.ts';
import { orbitOf, primaryOf } from '../../../physics/orbit.ts';
import type { Scene } from '../model/scene.ts';
import type { Passing } from './approach.ts';
import type { Side } from './miss.ts';
import type { Pair } from './orbit-goals.ts';

/** On which side of its target a body passed, where the scene gives words for that. */
export function sideOf(scene: Scene, { bodies, body, other }: Pair, { x, y, vx }: Passing): Side | undefined {
  if (scene.uniformGravityY !== 0) {
    if (Math.abs(y) > Math.abs(x)) return y * scene.uniformGravityY < 0 ? 'above' : 'below';
    return x * vx > 0 ? 'beyond' : 'short';
  }
  const primary = primaryOf(bodies, other);
  if (primary < 0 || primary === body || bodies.mass[primary] <= bodies.mass[other]) return undefined;
  const turning = Math.sign(orbitOf(bodies, scene, other, primary)?.angularMomentum ?? 0);
  if (turning === 0) return undefined;
  const [outX, outY] = [bodies.x[other] - bodies.x[primary], bodies.y[other] - bodies.y[primary]];
  const radius = length(outX, outY);
  const outward = length(outX + x, outY + y) - radius;
  if (2 * outward * outward > x * x + y * y) return outward > 0 ? 'outside' : 'inside';
  return (outX * y - outY * x) * turning > 0 ? 'ahead' : 'behind';
}
