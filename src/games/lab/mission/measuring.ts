import { length } from '../../../core/geometry.ts';
import type { Measure } from '../../../core/units.ts';
import { accelerations } from '../../../physics/forces.ts';
import { orbitOf } from '../../../physics/orbit.ts';
import { idOfName, type Scene } from '../model/scene.ts';
import { start } from '../model/state.ts';
import type { GoalOf } from './goals.ts';
import type { GoalResult } from './miss.ts';

type Quantity = GoalOf<'measure'>['quantity'];

/** What kind of unit each quantity has. */
export const MEASURE_OF: Record<Quantity, Measure> = {
  mass: 'mass',
  period: 'time',
  'semi-major-axis': 'length',
  eccentricity: 'number',
  distance: 'length',
  speed: 'speed',
  acceleration: 'acceleration',
};

/** The right answer, as the scene starts. Not finite where there is none, as for the period of a flyby. */
function trueValueOf(scene: Scene, goal: GoalOf<'measure'>): number {
  // A swarm is slow to lay out, and only its pull could matter.
  const { bodies } = start(goal.quantity === 'acceleration' ? scene : { ...scene, recipes: [] }, scene.seed);
  const [body, other] = [idOfName(scene, goal.body), idOfName(scene, goal.around)];
  const sizeOf = (x: Float64Array, y: Float64Array): number =>
    length(x[body] - (x[other] ?? 0), y[body] - (y[other] ?? 0));
  if (goal.quantity === 'mass') return bodies.mass[body];
  if (goal.quantity === 'distance') return sizeOf(bodies.x, bodies.y);
  if (goal.quantity === 'speed') return sizeOf(bodies.vx, bodies.vy);
  if (goal.quantity === 'acceleration') {
    const [ax, ay] = [new Float64Array(bodies.count), new Float64Array(bodies.count)];
    accelerations(bodies, scene, ax, ay);
    const withUniform = (pulls: Float64Array, uniform: number): Float64Array =>
      pulls.map((pull, index) => (bodies.held[index] ? 0 : pull + uniform));
    return sizeOf(withUniform(ax, scene.uniformGravityX), withUniform(ay, scene.uniformGravityY));
  }
  const element = goal.quantity === 'semi-major-axis' ? 'semiMajorAxis' : goal.quantity;
  return orbitOf(bodies, scene, body, other)?.[element] ?? Number.NaN;
}

export function measuredResult(scene: Scene, goal: GoalOf<'measure'>, value?: number | null): GoalResult {
  if (typeof value !== 'number') return { state: 'open', miss: { kind: 'unanswered' } };
  const wanted = trueValueOf(scene, goal);
  if (!Number.isFinite(wanted)) return { state: 'lost', miss: { kind: 'no-value' } };
  const isRight = Math.abs(value - wanted) <= (Math.abs(wanted) * goal.tolerance) / 100;
  return isRight ? { state: 'met' } : { state: 'lost', miss: { kind: 'measured', value, wanted } };
}
