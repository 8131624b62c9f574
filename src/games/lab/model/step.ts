import { cloneState } from '../../../core/state.ts';
import { withWorkLimit } from '../../../core/work.ts';
import { chooseMethod, MOST_EXACT_BODIES } from '../../../physics/auto/index.ts';
import { followTracers } from '../../../physics/auto/tracers.ts';
import { removeBodies } from '../../../physics/bodies.ts';
import { Loads } from '../../../physics/collisions/loads.ts';
import { firstIndices, Group, isTracer, type SceneBodies } from '../../../physics/group.ts';
import { takeFixedStep } from '../../../physics/integrators/fixed-step.ts';
import { integrators } from '../../../physics/integrators/index.ts';
import { withRoom } from '../../../physics/scratch.ts';
import type { World } from '../../../physics/world.ts';
import {
  applyImpulse,
  type DueImpulse,
  followThroughImpulses,
  impulsesDue,
  stopsTheScene,
} from './impulses.ts';
import { nameOfId } from './names.ts';
import type { Scene } from './scene.ts';
import type { LabEvent, LabState } from './state.ts';
import { runaway, TOO_MUCH_WORK } from './stops.ts';

/** Positions and speeds stay below this, which keeps every product in the force sums finite. */
const LARGEST_NUMBER = 1e30;
/** The work after which a tick gives up: some seconds' worth, and more for a scene of many bodies. */
const MOST_WORK = { base: 6e8, perBody: 3e6 };

/** A tick works on this copy, so one that fails leaves the scene as it was. */
const all = new Group();
const sources = new Group();
let order = new Int32Array();

function gatherTracersLast(bodies: SceneBodies): void {
  const { count } = bodies;
  order = withRoom(order, count);
  let filled = 0;
  for (let body = 0; body < count; body++) if (!isTracer(bodies, body)) order[filled++] = body;
  for (let body = 0; filled < count; body++) if (isTracer(bodies, body)) order[filled++] = body;
  all.gather(bodies, order, 0, count);
}

/** Moves `all` on by `span`. */
function advance(scene: Scene, state: LabState, world: World, impulses: DueImpulse[], span: number): void {
  if (scene.integrator !== 'auto') {
    const integrator = integrators[scene.integrator];
    followThroughImpulses(all, world, impulses, span, (group, _, time) =>
      takeFixedStep(integrator, group, world, time),
    );
    return;
  }
  const eventsBefore = world.events.length;
  const { follow, batchesTracers } = chooseMethod(all, scene, state.startingSources);
  if (all.sources === all.count) {
    followThroughImpulses(all, world, impulses, span, follow);
    return;
  }
  followThroughImpulses(
    sources.gather(all, firstIndices(all.sources), 0, all.sources),
    world,
    impulses,
    span,
    follow,
  );
  const leading: World = { ...world, loads: new Loads(state.tracerLoads), leadsTracers: true };
  const lead = (group: Group): void => followThroughImpulses(group, leading, impulses, span, follow);
  const isSmooth = impulses.length === 0 && world.events.length === eventsBefore && world.loads.isEmpty;
  if (batchesTracers) followTracers(all, leading, span, isSmooth, lead);
  else lead(all);
  sources.scatter(all);
  state.tracerLoads = leading.loads.save();
}

function whyOutOfRange(scene: Scene): string {
  const { count, id, x, y, vx, vy } = all;
  for (let i = 0; i < count; i++) {
    if (!(Math.abs(x[i]) + Math.abs(y[i]) + Math.abs(vx[i]) + Math.abs(vy[i]) < LARGEST_NUMBER))
      return runaway(nameOfId(scene, id[i]));
  }
  return '';
}

/** Moves the scene on by a tick or a part of one. Returns why it could not, or ''. */
function followFor(
  scene: Scene,
  state: LabState,
  events: LabEvent[],
  impulses: DueImpulse[],
  span: number,
): string {
  const { bodies } = state;
  const eventsBefore = events.length;
  const world: World = { rules: scene, events, loads: new Loads(state.loads), leadsTracers: false };
  gatherTracersLast(bodies);
  advance(scene, state, world, impulses, span);
  const fault = whyOutOfRange(scene);
  if (fault) return fault;
  all.scatter(bodies);
  if (events.length > eventsBefore) removeBodies(bodies, bodies.gone);
  state.loads = world.loads.save();
  return '';
}

/** One tick, in parts that end at each impulse for which the whole scene must stop. */
function followTick(scene: Scene, state: LabState, events: LabEvent[], due: DueImpulse[]): string {
  let done = 0;
  let onTheWay: DueImpulse[] = [];
  for (const impulse of due) {
    if (!stopsTheScene(impulse)) {
      onTheWay.push({ ...impulse, time: impulse.time - done });
      continue;
    }
    if (impulse.time > done || onTheWay.length > 0) {
      const fault = followFor(scene, state, events, onTheWay, impulse.time - done);
      if (fault) return fault;
    }
    if (applyImpulse(state.bodies, impulse)) events.push({ type: 'impulse', a: impulse.id });
    done = impulse.time;
    onTheWay = [];
  }
  return followFor(scene, state, events, onTheWay, scene.step - done);
}

/** Advances by the scene's step. If that cannot be done, the scene stops where it was, and says why. */
export function step(scene: Scene, state: LabState, _input: unknown, events: LabEvent[]): void {
  if (state.stopped) return;
  const eventsBefore = events.length;
  const due = impulsesDue(scene, state.tick);
  const before = due.some(stopsTheScene) ? cloneState(state) : state;
  const fault = withWorkLimit(
    MOST_WORK.base + MOST_WORK.perBody * Math.min(state.bodies.count, MOST_EXACT_BODIES),
    () => followTick(scene, state, events, due),
    () => TOO_MUCH_WORK,
  );
  if (!fault) {
    state.tick++;
    return;
  }
  Object.assign(state, before, { stopped: fault });
  events.length = eventsBefore;
}
