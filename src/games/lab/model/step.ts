import type { Bodies } from '../../../physics/bodies.ts';
import { ADAPTIVE_BODY_LIMIT } from '../../../physics/integrators/auto.ts';
import { integratorInUse, integrators } from '../../../physics/integrators/index.ts';
import { Vectors } from '../../../physics/vectors.ts';
import { canCollide, collide, prepareToCollide } from './collisions.ts';
import { contactHorizon } from './horizon.ts';
import { applyImpulse, impulsesDue } from './impulses.ts';
import { nameOfId } from './names.ts';
import { mergeHeadOn, mergeUnresolvable, SHORTEST_ENCOUNTER } from './point-meetings.ts';
import type { Scene } from './scene.ts';
import type { LabEvent, LabState } from './state.ts';

/** Positions and speeds stay below this, which keeps every product in the force sums finite. */
const LARGEST_NUMBER = 1e30;
/** A substep costs about (bodies + this)² units of work. */
const WORK_OVERHEAD_BODIES = 4;
/** The work, a few seconds' worth, after which one step gives up. */
const MAX_WORK = 2e7;
/** The work after which contacts are no longer timed one by one. A settling pile would never finish. */
const MAX_TIMING_WORK = 1e6;

const lastPosition = new Vectors();
const lastVelocity = new Vectors();

function firstOutOfRange({ count, x, y, vx, vy }: Bodies): number {
  for (let i = 0; i < count; i++) {
    if (!(Math.abs(x[i]) + Math.abs(y[i]) + Math.abs(vx[i]) + Math.abs(vy[i]) < LARGEST_NUMBER)) return i;
  }
  return -1;
}

/** Integrates for at most `time`, and returns the time taken. If a number overflows, it undoes that and stops. */
function integrate(scene: Scene, state: LabState, time: number): number {
  const { bodies } = state;
  const { count, x, y, vx, vy } = bodies;
  lastPosition.copy(count, x, y);
  lastVelocity.copy(count, vx, vy);
  const taken = integrators[integratorInUse(scene.integrator, count)](bodies, scene, time);
  const runaway = firstOutOfRange(bodies);
  if (runaway < 0) return taken;
  x.set(lastPosition.x.subarray(0, count));
  y.set(lastPosition.y.subarray(0, count));
  vx.set(lastVelocity.x.subarray(0, count));
  vy.set(lastVelocity.y.subarray(0, count));
  bodies.xLow.fill(0);
  bodies.yLow.fill(0);
  state.stopped = `Body ${nameOfId(scene, bodies.id[runaway])} went too far or too fast to follow. Check the constants and masses, or shorten the step.`;
  return 0;
}

/** Runs for `duration`, in substeps that end at each contact and, under `auto`, follow each encounter. */
function runFor(scene: Scene, state: LabState, duration: number, events: LabEvent[], maxWork: number): void {
  const { bodies } = state;
  const colliding = canCollide(scene);
  let timingWork = 0;
  for (let left = duration, work = 0; left > 0 && !state.stopped; ) {
    const small = bodies.count <= ADAPTIVE_BODY_LIMIT;
    const cost = (bodies.count + WORK_OVERHEAD_BODIES) * (bodies.count + WORK_OVERHEAD_BODIES);
    if (small && scene.integrator !== 'auto') mergeHeadOn(scene, bodies, left, events);
    const horizon = colliding && small && timingWork < MAX_TIMING_WORK ? contactHorizon(scene, bodies) : left;
    if (colliding) prepareToCollide(bodies);
    const taken = integrate(scene, state, horizon > 0 && horizon < left ? horizon : left);
    if (colliding && taken > 0) collide(scene, bodies, taken, events);
    if (small && taken < scene.step * SHORTEST_ENCOUNTER) mergeUnresolvable(scene, bodies, events);
    if (taken === horizon) timingWork += cost;
    left -= taken;
    work += cost;
    if (work > maxWork && left > 0) {
      state.stopped ||=
        'One step holds too many orbits to follow. Shorten the step, or give the closest bodies a radius.';
    }
  }
}

/** Advances by the scene's step, stopping on the way for each impulse. A preview may give up after less work. */
export function step(
  scene: Scene,
  state: LabState,
  _input: unknown,
  events: LabEvent[],
  maxWork: number = MAX_WORK,
): void {
  let done = 0;
  for (const impulse of impulsesDue(scene, state.tick)) {
    const due = impulse.time - state.tick * scene.step;
    runFor(scene, state, due - done, events, maxWork);
    applyImpulse(scene, state, impulse, events);
    done = due;
  }
  runFor(scene, state, scene.step - done, events, maxWork);
  state.tick++;
}
