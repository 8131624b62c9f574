import { length } from '../../../core/geometry.ts';
import { cloneState } from '../../../core/state.ts';
import { finish, type Steps } from '../../../core/steps.ts';
import { addBody } from '../../../physics/bodies.ts';
import { burn } from './burn.ts';
import { BURN_VECTORS } from './input.ts';
import { Kind } from './kinds.ts';
import { createLedger } from './ledger.ts';
import type { Level } from './level.ts';
import { HEAVY_MASS, locateReference, moveBodies } from './motion.ts';
import { createJunkBodies, SHIP, type State } from './state.ts';

/** Keeps looking ahead cheap in a level full of planets or charges. */
const MAX_SHAPERS = 24;
export const TRACING_STEPS = 7;

/** The suns, planets and charged bodies that act most on the ship. The rest pull too weakly to follow. */
function pathShapers({ bodies }: State): Set<number> {
  const { count, kind, x, y, mass, charge } = bodies;
  const found: number[] = [];
  for (let i = SHIP + 1; i < count; i++)
    if (mass[i] >= HEAVY_MASS || charge[i] !== 0 || kind[i] === Kind.sun) found.push(i);
  const weakness = (i: number): number =>
    kind[i] === Kind.sun
      ? 0
      : length(x[i] - x[SHIP], y[i] - y[SHIP]) / Math.sqrt(Math.max(mass[i], HEAVY_MASS));
  return new Set(found.sort((a, b) => weakness(a) - weakness(b)).slice(0, MAX_SHAPERS));
}

/** A copy to look ahead with: the ship, the bodies that shape paths, and any others wanted, with their ids. */
export function sketchOf(state: State, also?: (index: number) => boolean): State {
  const { count, id, kind, x, y, vx, vy, mass, radius, charge, nextId } = state.bodies;
  const shapers = pathShapers(state);
  const indices = [SHIP, ...shapers];
  if (also) for (let i = SHIP + 1; i < count; i++) if (!shapers.has(i) && also(i)) indices.push(i);
  const bodies = createJunkBodies();
  for (const i of indices.sort((a, b) => a - b)) {
    bodies.nextId = id[i];
    addBody(bodies, {
      kind: kind[i],
      x: x[i],
      y: y[i],
      vx: vx[i],
      vy: vy[i],
      mass: mass[i],
      radius: radius[i],
      charge: charge[i],
    });
  }
  bodies.nextId = nextId;
  return { ...state, bodies, reference: cloneState(state.reference), ledger: createLedger() };
}

export interface Path {
  id: number;
  kind: number;
  radius: number;
  /** x and y for now and for each tick after, measured from the reference point at that tick. */
  points: Float64Array;
}

export interface PreviewOptions {
  /** Burn this way first. The last path is then the exhaust's. */
  burn?: number;
  /** Picks further bodies to follow, by index. They are taken to coast. */
  also?(index: number): boolean;
}

/** Notes each body's place at the ticks from `from` up to `to`. A path takes `size` numbers. */
function trace(
  level: Level,
  sketch: State,
  points: Float64Array,
  size: number,
  from: number,
  to: number,
): void {
  const { bodies, reference } = sketch;
  for (let tick = from; tick < to; tick++) {
    if (tick > 0) moveBodies(level, bodies, sketch.tick++);
    locateReference(reference, bodies);
    for (let i = 0; i < bodies.count; i++) {
      points[i * size + 2 * tick] = bodies.x[i] - reference.x;
      points[i * size + 2 * tick + 1] = bodies.y[i] - reference.y;
    }
  }
}

/** `predictPaths` in steps. Only the first reads `state`. */
export function* tracePaths(
  level: Level,
  state: State,
  ticks: number,
  options: PreviewOptions,
): Steps<Path[]> {
  const sketch = sketchOf(state, options.also);
  const { bodies } = sketch;
  if (options.burn) burn(level, sketch, SHIP, { ...BURN_VECTORS[options.burn], kicks: 1 }, []);
  const size = 2 * (ticks + 1);
  const points = new Float64Array(bodies.count * size);
  const startOf = (step: number): number => Math.ceil((step * (ticks + 1)) / TRACING_STEPS);
  for (let step = 0; step < TRACING_STEPS; step++) {
    if (step > 0) yield;
    trace(level, sketch, points, size, startOf(step), startOf(step + 1));
  }
  return Array.from({ length: bodies.count }, (_, i) => ({
    id: bodies.id[i],
    kind: bodies.kind[i],
    radius: bodies.radius[i],
    points: points.subarray(i * size, (i + 1) * size),
  }));
}

/** Where things will go if nobody burns again, by the game's own physics. The first path is the ship's. */
export function predictPaths(
  level: Level,
  state: State,
  ticks: number,
  options: PreviewOptions = {},
): Path[] {
  return finish(tracePaths(level, state, ticks, options));
}
