import { length } from '../../../core/geometry.ts';
import type { Bodies } from '../../../physics/bodies.ts';
import { ContactFinder } from '../../../physics/contacts.ts';
import { withRoom } from '../../../physics/scratch.ts';
import { Vectors } from '../../../physics/vectors.ts';
import { Merger, shareOfChange } from './merge.ts';
import type { Scene } from './scene.ts';
import type { LabEvent } from './state.ts';

/** Kind 0, a point, can touch only kind 1, a disc; a disc can touch both. */
const TOUCHES = Int32Array.of(0b00, 0b11);

const finder = new ContactFinder();
const merger = new Merger();
/** The velocities before the substep, and then the mean accelerations during it. */
const change = new Vectors();
let isDisc = new Uint8Array();

/** Motion across a surface: the height above it, the rate of rising, and the acceleration toward it. */
const normal = { gap: 0.5, opening: 0.5, pressing: 0.5 };

/**
 * Turns motion that has passed through a surface into what it would be had it bounced on time.
 * That is exact under a steady force. Returns whether there was an impact, as opposed to resting.
 */
function rebound(restitution: number, time: number): boolean {
  const { gap, opening, pressing } = normal;
  const impact = Math.sqrt(Math.max(0, opening * opening + 2 * pressing * gap));
  const since = (-2 * gap) / (impact - opening);
  normal.gap = 0;
  if (opening >= 0) return false;
  normal.opening = restitution * impact;
  // What was under the surface before the substep began is only lifted out.
  if (since > 2 * time) return impact > 0;
  const height = normal.opening * since - (pressing * since * since) / 2;
  normal.gap = Math.max(0, height);
  normal.opening = height < 0 ? 0 : normal.opening - pressing * since;
  return impact > pressing * time;
}

function bounceOffEachOther(scene: Scene, bodies: Bodies, contact: number, time: number): boolean {
  const { x, y, vx, vy, radius, held } = bodies;
  const { fromX, fromY } = finder;
  const a = finder.a[contact];
  const b = finder.b[contact];
  if (held[a] && held[b]) return false;
  const dx = x[b] - x[a];
  const dy = y[b] - y[a];
  const untilEnd = 1 - finder.time[contact];
  const touchX = dx + (fromX[b] - fromX[a] - dx) * untilEnd;
  const touchY = dy + (fromY[b] - fromY[a] - dy) * untilEnd;
  const distance = length(touchX, touchY);
  const normalX = distance > 0 ? touchX / distance : 1;
  const normalY = distance > 0 ? touchY / distance : 0;
  const gap = dx * normalX + dy * normalY - radius[a] - radius[b];
  if (gap >= 0) return false;
  const opening = (vx[b] - vx[a]) * normalX + (vy[b] - vy[a]) * normalY;
  normal.gap = gap;
  normal.opening = opening;
  normal.pressing = (change.x[a] - change.x[b]) * normalX + (change.y[a] - change.y[b]) * normalY;
  const hit = rebound(scene.restitution, time);
  const share = shareOfChange(bodies, a, b);
  for (const [body, part] of [
    [a, -share],
    [b, 1 - share],
  ]) {
    x[body] += part * (normal.gap - gap) * normalX;
    y[body] += part * (normal.gap - gap) * normalY;
    vx[body] += part * (normal.opening - opening) * normalX;
    vy[body] += part * (normal.opening - opening) * normalY;
  }
  return hit;
}

function bounceOffWalls(
  scene: Scene,
  bodies: Bodies,
  axis: 'x' | 'y',
  time: number,
  events: LabEvent[],
): void {
  const { walls } = scene;
  if (!walls) return;
  const { count, id, radius, held } = bodies;
  const position = bodies[axis];
  const velocity = axis === 'x' ? bodies.vx : bodies.vy;
  const low = axis === 'x' ? walls.left : walls.top;
  const high = axis === 'x' ? walls.right : walls.bottom;
  const middle = (low + high) / 2;
  for (let i = 0; i < count; i++) {
    const inward = position[i] < middle ? 1 : -1;
    const surface = inward > 0 ? low + radius[i] : high - radius[i];
    normal.gap = (position[i] - surface) * inward;
    if (normal.gap >= 0 || held[i]) continue;
    const room = high - low - 2 * radius[i];
    normal.opening = velocity[i] * inward;
    normal.pressing = -change[axis][i] * inward;
    const hit = rebound(walls.restitution, time);
    // A body too large for the box is wedged in its middle.
    position[i] = room > 0 ? surface + Math.min(normal.gap, room) * inward : middle;
    velocity[i] = room > 0 ? normal.opening * inward : 0;
    if (hit) events.push({ type: 'wall', a: id[i] });
  }
}

export function canCollide(scene: Scene): boolean {
  return scene.contact !== 'pass' || scene.walls !== undefined;
}

/** Call before a substep, and `collide` after it. */
export function prepareToCollide(bodies: Bodies): void {
  finder.mark(bodies);
  change.copy(bodies.count, bodies.vx, bodies.vy);
}

/** Bounces or merges whatever met during a substep of this length. */
export function collide(scene: Scene, bodies: Bodies, time: number, events: LabEvent[]): void {
  const { count, id, vx, vy } = bodies;
  for (let i = 0; i < count; i++) {
    change.x[i] = (vx[i] - change.x[i]) / time;
    change.y[i] = (vy[i] - change.y[i]) / time;
  }
  if (scene.contact !== 'pass') {
    isDisc = withRoom(isDisc, count);
    for (let i = 0; i < count; i++) isDisc[i] = +(bodies.radius[i] > 0);
    finder.find(bodies, isDisc, TOUCHES);
    for (let contact = 0; contact < finder.count; contact++) {
      const a = finder.a[contact];
      const b = finder.b[contact];
      if (scene.contact === 'merge') merger.merge(bodies, a, b, events);
      else if (bounceOffEachOther(scene, bodies, contact, time)) {
        events.push({ type: 'bounce', a: id[a], b: id[b] });
      }
    }
  }
  bounceOffWalls(scene, bodies, 'x', time, events);
  bounceOffWalls(scene, bodies, 'y', time, events);
  merger.finish(bodies);
}
