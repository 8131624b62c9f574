import { createRandom } from '../../../core/random.ts';
import { addBody } from '../../../physics/bodies.ts';
import { createIntegratedBodies, type IntegratedBodies } from '../../../physics/integrators/integrator.ts';
import { addRecipe } from './recipes.ts';
import type { Scene } from './scene.ts';

export interface LabState {
  /** The time is this times the scene's step. */
  tick: number;
  bodies: IntegratedBodies;
  /** Why the scene can go no further, or '' while it runs. */
  stopped: string;
}

/** Bodies are given by id. After a merge, `a` is the one that remains. */
export type LabEvent =
  { type: 'merge' | 'bounce'; a: number; b: number } | { type: 'wall' | 'impulse'; a: number };

export function start(scene: Scene, seed: number): LabState {
  const bodies = createIntegratedBodies();
  for (const { mass, x, y, vx, vy, radius, charge, pinned } of scene.bodies) {
    addBody(bodies, { mass, x, y, radius, charge, ...(pinned ? { held: 1 } : { vx, vy }) });
  }
  const random = createRandom(seed);
  for (const recipe of scene.recipes) addRecipe(scene, bodies, recipe, random);
  return { tick: 0, bodies, stopped: '' };
}
