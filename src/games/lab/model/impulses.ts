import { indexOfBody } from '../../../core/body-index.ts';
import { burnAxes } from '../../../core/flight-plan.ts';
import { cloneState } from '../../../core/state.ts';
import type { Group, SceneBodies } from '../../../physics/group.ts';
import { reportOne, type World } from '../../../physics/world.ts';
import { type Change, isMove } from './change.ts';
import { idOfName, type Scene } from './scene.ts';
import type { LabState } from './state.ts';

/** An impulse with its bodies' ids, and its time from the start of the tick. */
export type DueImpulse = Change & { id: number; aroundId: number };

const NONE: DueImpulse[] = [];

/** The impulses from the start of this tick up to, but not including, its end, in order of time. */
export function impulsesDue(scene: Scene, tick: number): DueImpulse[] {
  if (scene.impulses.length === 0) return NONE;
  const begins = tick * scene.step;
  return scene.impulses
    .filter(({ time }) => time >= begins && time < (tick + 1) * scene.step)
    .sort((a, b) => a.time - b.time)
    .map((impulse) => ({
      ...impulse,
      time: impulse.time - begins,
      id: idOfName(scene, impulse.body),
      aroundId: idOfName(scene, impulse.around),
    }));
}

/** Whether every body must stop for it, because it looks at another body or changes how they are grouped. */
export function stopsTheScene(impulse: Change): boolean {
  return impulse.around !== '' || impulse.mass !== undefined || isMove(impulse);
}

/** `around` is the index of the body that the path is measured from, or -1 for the scene's origin. */
function push(bodies: SceneBodies, body: number, around: number, impulse: Change): void {
  const { x, y, vx, vy } = bodies;
  const ofAround = (column: Float64Array): number => (around < 0 ? 0 : column[around]);
  const place = { x: x[body] - ofAround(x), y: y[body] - ofAround(y) };
  const velocity = { x: vx[body] - ofAround(vx), y: vy[body] - ofAround(vy) };
  const { along, across } = burnAxes(place, velocity);
  // A body at rest has no path to burn along.
  const [forward, outward] = velocity.x || velocity.y ? [impulse.forward, impulse.outward] : [0, 0];
  if (impulse.fromRest) [vx[body], vy[body]] = [ofAround(vx), ofAround(vy)];
  vx[body] += impulse.vx + forward * along.x + outward * across.x;
  vy[body] += impulse.vy + forward * along.y + outward * across.y;
}

/** Applies an impulse to a scene's own bodies. False if its body has merged into another. */
export function applyImpulse(bodies: SceneBodies, impulse: DueImpulse): boolean {
  const body = indexOfBody(bodies, impulse.id);
  if (body < 0) return false;
  if (impulse.x !== undefined) [bodies.x[body], bodies.xLow[body]] = [impulse.x, 0];
  if (impulse.y !== undefined) [bodies.y[body], bodies.yLow[body]] = [impulse.y, 0];
  if (impulse.mass !== undefined) bodies.mass[body] = impulse.mass;
  // A body that has taken a charge in a merge cannot keep it without mass.
  if (impulse.mass === 0) bodies.charge[body] = 0;
  if (!bodies.held[body]) push(bodies, body, indexOfBody(bodies, impulse.aroundId), impulse);
  return true;
}

/** A tick's state is from just before any impulse at that very time. This one is from just after. */
export function afterImpulsesNow(scene: Scene, state: LabState): LabState {
  const now = impulsesDue(scene, state.tick).filter(({ time }) => time === 0);
  if (now.length === 0) return state;
  const after = cloneState(state);
  for (const impulse of now) applyImpulse(after.bodies, impulse);
  return after;
}

/** Lets `follow` move the group on by `duration`, stopping for each impulse on one of its own bodies. */
export function followThroughImpulses(
  group: Group,
  world: World,
  impulses: DueImpulse[],
  duration: number,
  follow: (group: Group, world: World, duration: number) => void,
): void {
  const { count, id, held } = group;
  let done = 0;
  for (const impulse of impulses) {
    const body = id.subarray(0, count).indexOf(impulse.id);
    if (body < 0) continue;
    if (impulse.time > done) follow(group, world, impulse.time - done);
    done = impulse.time;
    // A body that is pinned, or has merged into another, takes none.
    if (held[body]) continue;
    push(group, body, -1, impulse);
    reportOne(world, group, 'impulse', body);
  }
  if (duration > done) follow(group, world, duration - done);
}
