import { length } from '../../core/geometry.ts';
import { spend } from '../../core/work.ts';
import { difference, type Group } from '../group.ts';
import { mostPairs, NearPairs } from '../near-pairs.ts';
import { withRoom } from '../scratch.ts';
import type { Rules } from '../world.ts';
import { pairSize, WALLS, wallGap, wallSize } from './gaps.ts';
import { contactKey } from './loads.ts';

/** Bodies touch within this part of their size, or of the rounding in their distance. */
const TOUCH = { size: 1e-12, rounding: 1e-15 };
/** Pairs are listed with this part of their radii to spare. */
const SPARE = 1e-2;
const WORK_PER_CONTACT = 10;

const pairs = new NearPairs();
let reaches = new Float64Array();

/** The surfaces in a group that touch or soon might. It is scratch space. */
export class ContactList {
  count = 0;
  a = new Int32Array();
  /** For a wall, the held place after the group's last body. */
  b = new Int32Array();
  /** The wall's place in `WALLS`, or -1. */
  wall = new Int32Array();
  /** The unit vector from a toward b. */
  normalX = new Float64Array();
  normalY = new Float64Array();
  gap = new Float64Array();
  size = new Float64Array();
  /** A gap below this is a touch. */
  touch = new Float64Array();

  /** Lists what bodies that each stray by `stray` could touch. Returns false if there is too much to list. */
  fill(group: Group, rules: Rules, stray: number): boolean {
    const { count, xLow, yLow, radius, held } = group;
    const { walls } = rules;
    let isWhole = true;
    this.count = 0;
    if (rules.contact !== 'pass') {
      reaches = withRoom(reaches, count);
      for (let i = 0; i < count; i++) reaches[i] = radius[i] * (1 + SPARE) + stray;
      isWhole = pairs.find(group, reaches, 0, mostPairs(group));
      for (let pair = 0; pair < pairs.count; pair++) {
        const a = pairs.a[pair];
        const b = pairs.b[pair];
        if (radius[a] + radius[b] > 0) this.add(a, b, -1, pairSize(group, a, b), radius[a] + radius[b]);
      }
    }
    for (let body = 0; walls && body < count; body++) {
      if (held[body]) continue;
      const size = wallSize(group, walls, body);
      for (let wall = 0; wall < WALLS.length; wall++)
        if (wallGap(group, walls, WALLS[wall], body, xLow[body], yLow[body]) <= stray + SPARE * size)
          this.add(body, count, wall, size, size);
    }
    this.measure(group, rules);
    return isWhole;
  }

  /** Brings the gaps and normals up to date. */
  measure(group: Group, { walls }: Rules): void {
    const { x, y, xLow, yLow, radius } = group;
    const { count, a, b, wall, normalX, normalY, gap } = this;
    spend(WORK_PER_CONTACT * (count + group.count));
    for (let c = 0; c < count; c++) {
      if (walls && wall[c] >= 0) {
        normalX[c] = WALLS[wall[c]].x;
        normalY[c] = WALLS[wall[c]].y;
        gap[c] = wallGap(group, walls, WALLS[wall[c]], a[c], xLow[a[c]], yLow[a[c]]);
        continue;
      }
      const dx = difference(x, xLow, a[c], b[c]);
      const dy = difference(y, yLow, a[c], b[c]);
      const distance = length(dx, dy);
      normalX[c] = distance > 0 ? dx / distance : 1;
      normalY[c] = distance > 0 ? dy / distance : 0;
      gap[c] = distance - radius[a[c]] - radius[b[c]];
    }
  }

  /** How much more b has of a vector than a has, along the normal. Of velocity, that is the gap's opening. */
  along(c: number, x: Float64Array, y: Float64Array): number {
    return (x[this.b[c]] - x[this.a[c]]) * this.normalX[c] + (y[this.b[c]] - y[this.a[c]]) * this.normalY[c];
  }

  /** The same across the normal. */
  across(c: number, x: Float64Array, y: Float64Array): number {
    return (y[this.b[c]] - y[this.a[c]]) * this.normalX[c] - (x[this.b[c]] - x[this.a[c]]) * this.normalY[c];
  }

  key({ id }: Group, c: number): number {
    return contactKey(id[this.a[c]], this.wall[c] < 0 ? id[this.b[c]] : -1 - this.wall[c]);
  }

  private add(a: number, b: number, wall: number, size: number, contact: number): void {
    const c = this.count++;
    if (c === this.a.length) {
      for (const name of ['a', 'b', 'wall'] as const) this[name] = withRoom(this[name], this.count);
      for (const name of ['normalX', 'normalY', 'gap', 'size', 'touch'] as const)
        this[name] = withRoom(this[name], this.count);
    }
    this.a[c] = a;
    this.b[c] = b;
    this.wall[c] = wall;
    this.size[c] = size;
    this.touch[c] = TOUCH.size * size + TOUCH.rounding * contact;
  }
}
