import { length } from '../../../core/geometry.ts';
import { createRandom } from '../../../core/random.ts';
import { addBody } from '../../../physics/bodies.ts';
import type { SavedLoads } from '../../../physics/collisions/loads.ts';
import { createSceneBodies, isTracer, type SceneBodies } from '../../../physics/group.ts';
import type { BodyEvent } from '../../../physics/world.ts';
import type { GoalProgress } from '../mission/progress.ts';
import { addRecipe } from './recipes.ts';
import type { Scene } from './scene.ts';

export interface LabState {
  /** The time is this times the scene's step. */
  tick: number;
  bodies: SceneBodies;
  /** How many bodies had mass or were pinned at the start. */
  startingSources: number;
  /** The forces in resting contacts: among those bodies, and where massless ones are followed beside them. */
  loads: SavedLoads;
  tracerLoads: SavedLoads;
  /** Why the scene can go no further, or '' while it runs. */
  stopped: string;
  /** In a mission, how each goal stands. */
  progress?: GoalProgress[];
}

export type LabEvent = BodyEvent;

export function start(scene: Scene, seed: number): LabState {
  const bodies = createSceneBodies();
  for (const { mass, x, y, vx, vy, radius, charge, pinned } of scene.bodies) {
    addBody(bodies, { mass, x, y, radius, charge, ...(pinned ? { held: 1 } : { vx, vy }) });
  }
  const random = createRandom(seed);
  for (const recipe of scene.recipes) addRecipe(scene, bodies, recipe, random);
  let startingSources = 0;
  for (let body = 0; body < bodies.count; body++) {
    bodies.startDistance[body] = length(bodies.x[body], bodies.y[body]);
    if (!isTracer(bodies, body)) startingSources++;
  }
  return {
    tick: 0,
    bodies,
    startingSources,
    loads: new Float64Array(),
    tracerLoads: new Float64Array(),
    stopped: '',
  };
}
