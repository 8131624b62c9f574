import { length } from '../../core/geometry.ts';
import { spend } from '../../core/work.ts';
import { pairSize, timeToClose, WALLS, wallGap, wallSize } from '../collisions/gaps.ts';
import type { Group } from '../group.ts';
import type { Rules } from '../world.ts';
import { RECORD } from './survey.ts';
import type { Forecast, Timetable } from './timetable.ts';

// Bodies on steps of their own must not step across a surface. Where they pass through each other,
// the force has a corner there, and both start afresh at it. Where they collide, the span ends.

/** The span ends this part of a body's size short of a contact, and global substeps do the rest. */
const SHORT_OF_CONTACT = 1e-6;
const AT_CORNER = 1e-9;
const ACCELERATION_MARGIN = 2;
const WORK_PER_FORECAST = 20;

const createForecast = (): Forecast => ({ x: 0.5, y: 0.5, vx: 0.5, vy: 0.5, ax: 0.5, ay: 0.5 });
const own = createForecast();
const other = createForecast();

/** When the two next reach each other's surface, from either side, or Infinity if not by `until`. */
function timeOfCrossing(
  group: Group,
  table: Timetable,
  a: number,
  b: number,
  near: number,
  until: number,
): number {
  const { x, y, radius } = group;
  const contact = radius[a] + radius[b];
  for (let time = table.now; time <= until; ) {
    spend(2 * WORK_PER_FORECAST);
    table.forecast(group, a, time, own);
    table.forecast(group, b, time, other);
    const dx = x[b] - x[a] + (other.x - own.x);
    const dy = y[b] - y[a] + (other.y - own.y);
    const dvx = other.vx - own.vx;
    const dvy = other.vy - own.vy;
    const distance = length(dx, dy);
    const rising = distance && (dx * dvx + dy * dvy) / distance;
    const gap = Math.abs(distance - contact);
    if (gap <= near && time > table.now) return time;
    const isInside = gap <= near ? rising < 0 : distance < contact;
    // From inside, sideways motion also leads to the surface.
    const curving = isInside ? (dvx * dvx + dvy * dvy) / contact : 0;
    const closing = ACCELERATION_MARGIN * (length(other.ax - own.ax, other.ay - own.ay) + curving);
    const wait = timeToClose(Math.max(gap - near / 2, near / 2), isInside ? -rising : rising, closing);
    if (time + wait === time) return time > table.now ? time : Infinity;
    time += wait;
  }
  return Infinity;
}

function watchWalls(group: Group, { walls }: Rules, table: Timetable, body: number): void {
  if (!walls) return;
  const near = SHORT_OF_CONTACT * wallSize(group, walls, body);
  for (let time = table.now; time <= Math.min(table.next[body], table.end); ) {
    spend(WORK_PER_FORECAST);
    table.forecast(group, body, time, own);
    const closing = ACCELERATION_MARGIN * length(own.ax, own.ay);
    let wait = Infinity;
    for (const wall of WALLS) {
      const gap = wallGap(group, walls, wall, body, own.x, own.y);
      if (gap <= near && time > table.now) table.end = time;
      const opening = -(own.vx * wall.x + own.vy * wall.y);
      wait = Math.min(wait, timeToClose(Math.max(gap - near / 2, near / 2), opening, closing));
    }
    if (time + wait === time && time > table.now) table.end = time;
    if (!(time + wait > time)) return;
    time += wait;
  }
}

/** Shortens the coming steps of a body that has just stepped, or the span, to end at any surface on the way. */
export function watchSurfaces(
  group: Group,
  rules: Rules,
  table: Timetable,
  records: Float64Array,
  body: number,
): void {
  const { count, sources, vx, vy, ax, ay, radius, gone } = group;
  const { now, last, next, corner } = table;
  const at = body * RECORD.size;
  const passes = rules.contact === 'pass';
  const ahead = Math.min(next[body], table.end) - now;
  const ownBend = (Math.abs(ax[body]) + Math.abs(ay[body])) * ahead;
  const others = body < sources ? count : sources;
  spend(others);
  watchWalls(group, rules, table, body);
  for (let b = 0; b < others; b++) {
    const contact = radius[body] + radius[b];
    if (contact === 0 || b === body || gone[b]) continue;
    const j = b * RECORD.size;
    const dx =
      records[j + RECORD.x] -
      records[at + RECORD.x] +
      (records[j + RECORD.offsetX] - records[at + RECORD.offsetX]);
    const dy =
      records[j + RECORD.y] -
      records[at + RECORD.y] +
      (records[j + RECORD.offsetY] - records[at + RECORD.offsetY]);
    const bend = ownBend + (Math.abs(ax[b]) + Math.abs(ay[b])) * (now - last[b] + ahead);
    const speed = Math.abs(vx[b] - vx[body]) + Math.abs(vy[b] - vy[body]) + ACCELERATION_MARGIN * bend;
    const outer = contact * (1 + SHORT_OF_CONTACT) + speed * ahead;
    const inner = contact - speed * ahead;
    const squared = dx * dx + dy * dy;
    if (squared > outer * outer || (inner > 0 && squared < inner * inner)) continue;
    const near = passes ? AT_CORNER * contact : SHORT_OF_CONTACT * pairSize(group, body, b);
    const time = timeOfCrossing(group, table, body, b, near, Math.min(next[body], next[b], table.end));
    if (time === Infinity) continue;
    if (!passes) table.end = time;
    else {
      corner[body] = next[body] = time;
      if (!group.held[b]) corner[b] = next[b] = time;
    }
  }
}
