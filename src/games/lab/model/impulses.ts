import { indexOfBody } from '../../../core/body-index.ts';
import { length } from '../../../core/geometry.ts';
import { idOfName, type Scene } from './scene.ts';
import type { LabEvent, LabState } from './state.ts';

type Impulse = Scene['impulses'][number];

/** The impulses from the start of this tick up to, but not including, its end, in order of time. */
export function impulsesDue(scene: Scene, tick: number): Impulse[] {
  if (scene.impulses.length === 0) return scene.impulses;
  return scene.impulses
    .filter(({ time }) => time >= tick * scene.step && time < (tick + 1) * scene.step)
    .sort((a, b) => a.time - b.time);
}

/** A body that is pinned, or has merged into another, takes no impulse. */
export function applyImpulse(scene: Scene, { bodies }: LabState, impulse: Impulse, events: LabEvent[]): void {
  const id = idOfName(scene, impulse.body);
  const body = indexOfBody(bodies, id);
  if (body < 0 || bodies.held[body]) return;
  const { vx, vy } = bodies;
  const speed = length(vx[body], vy[body]) || 1;
  vx[body] += impulse.vx + impulse.forward * (vx[body] / speed);
  vy[body] += impulse.vy + impulse.forward * (vy[body] / speed);
  events.push({ type: 'impulse', a: id });
}
