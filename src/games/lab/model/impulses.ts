import { length } from '../../../core/geometry.ts';
import type { Group } from '../../../physics/group.ts';
import { reportOne, type World } from '../../../physics/world.ts';
import { idOfName, type Scene } from './scene.ts';

/** An impulse with its body's id, and its time from the start of the tick. */
export type DueImpulse = Scene['impulses'][number] & { id: number };

const NONE: DueImpulse[] = [];

/** The impulses from the start of this tick up to, but not including, its end, in order of time. */
export function impulsesDue(scene: Scene, tick: number): DueImpulse[] {
  if (scene.impulses.length === 0) return NONE;
  const begins = tick * scene.step;
  return scene.impulses
    .filter(({ time }) => time >= begins && time < (tick + 1) * scene.step)
    .sort((a, b) => a.time - b.time)
    .map((impulse) => ({ ...impulse, time: impulse.time - begins, id: idOfName(scene, impulse.body) }));
}

/** Lets `follow` move the group on by `duration`, stopping for each impulse on one of its own bodies. */
export function followThroughImpulses(
  group: Group,
  world: World,
  impulses: DueImpulse[],
  duration: number,
  follow: (group: Group, world: World, duration: number) => void,
): void {
  const { count, id, vx, vy, held } = group;
  let done = 0;
  for (const impulse of impulses) {
    const body = id.subarray(0, count).indexOf(impulse.id);
    if (body < 0) continue;
    if (impulse.time > done) follow(group, world, impulse.time - done);
    done = impulse.time;
    // A body that is pinned, or has merged into another, takes none.
    if (held[body]) continue;
    const speed = length(vx[body], vy[body]) || 1;
    vx[body] += impulse.vx + impulse.forward * (vx[body] / speed);
    vy[body] += impulse.vy + impulse.forward * (vy[body] / speed);
    reportOne(world, group, 'impulse', body);
  }
  if (duration > done) follow(group, world, duration - done);
}
