import { spend } from '../../core/work.ts';
import * as forceLaw from '../force-law.ts';
import * as groups from '../group.ts';
import { firstIndices, Group } from '../group.ts';
import { withRoom } from '../scratch.ts';
import type { Rules } from '../world.ts';
import { gaussLegendre } from './gauss-legendre.ts';

// Most tracers are far from everything. For them the sources' places are found once, at Gauss's three
// nodes in each step, and each tracer is carried through by collocation there, which is of sixth order.

const { LEAST_CONTACT, paddedInverseCube } = forceLaw;
const { addExactly } = groups;

/** A step of this part of a tracer's quickest encounter has an error of about 1e-14. */
export const CALM_FRACTION = 0.04;
/** A round that changes the acceleration by less than this part of it leaves less than that error. */
const SETTLED = 3e-9;
const MOST_ROUNDS = 4;
const WORK = { tracer: 12, source: 9 };

const { nodes, weights } = gaussLegendre(3);
const [C1, C2, C3] = nodes;
const [B1, B2, B3] = weights;
/** How far the acceleration at node j has moved a body by node i: the double integral of Lagrange's polynomial. */
function bend(i: number, j: number): number {
  const [p, q] = nodes.filter((_, k) => k !== j);
  const c = nodes[i];
  return (c * c * ((c * c) / 12 - ((p + q) * c) / 6 + (p * q) / 2)) / ((nodes[j] - p) * (nodes[j] - q));
}
const [A11, A12, A13, A21, A22, A23, A31, A32, A33] = [0, 1, 2].flatMap((i) =>
  [0, 1, 2].map((j) => bend(i, j)),
);

/** A source's record in one step: where it starts, how it moves, and how far it has gone by each node. */
const [X, Y, X_LOW, Y_LOW, VX, VY, WEIGHT, CORE, WAY, SIZE] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 14];

const guide = new Group();
let records = new Float64Array();

/** Lets `moveOn` take a copy of the sources through each node of each step. */
function recordSources(
  group: Group,
  { gravity }: Rules,
  step: number,
  steps: number,
  moveOn: (sources: Group, time: number) => void,
): void {
  const { sources } = group;
  const { x, y, xLow, yLow, vx, vy, mass, radius } = guide.gather(group, firstIndices(sources), 0, sources);
  records = withRoom(records, steps * sources * SIZE);
  for (let done = 0; done < steps; done++) {
    if (done > 0) moveOn(guide, (1 - C3) * step);
    for (let source = 0; source < sources; source++) {
      const start = [
        x[source],
        y[source],
        xLow[source],
        yLow[source],
        vx[source],
        vy[source],
        gravity * mass[source],
        radius[source] + LEAST_CONTACT,
      ];
      records.set(start, (done * sources + source) * SIZE);
    }
    for (let node = 0; node < nodes.length; node++) {
      moveOn(guide, (nodes[node] - (node > 0 ? nodes[node - 1] : 0)) * step);
      for (let source = 0; source < sources; source++) {
        const at = (done * sources + source) * SIZE;
        records[at + WAY + 2 * node] = x[source] - records[at + X] + xLow[source];
        records[at + WAY + 2 * node + 1] = y[source] - records[at + Y] + yLow[source];
      }
    }
  }
}

function carry(
  group: Group,
  rules: Rules,
  tracers: Int32Array,
  count: number,
  first: number,
  step: number,
): void {
  const { x, y, xLow, yLow, vx, vy, radius } = group;
  const { uniformGravityX, uniformGravityY } = rules;
  const table = records;
  const end = first + group.sources * SIZE;
  const squared = step * step;
  for (let k = 0; k < count; k++) {
    const body = tracers[k];
    const ownX = x[body];
    const ownY = y[body];
    const lowX = xLow[body];
    const lowY = yLow[body];
    const ownVx = vx[body];
    const ownVy = vy[body];
    const size = radius[body];
    let ax = uniformGravityX;
    let ay = uniformGravityY;
    let changeX = 0;
    let changeY = 0;
    for (let at = first; at < end; at += SIZE) {
      const dx = table[at + X] - ownX + (table[at + X_LOW] - lowX);
      const dy = table[at + Y] - ownY + (table[at + Y_LOW] - lowY);
      const moveX = (table[at + VX] - ownVx) * step;
      const moveY = (table[at + VY] - ownVy) * step;
      const contact = table[at + CORE] + size;
      const distance = dx * dx + dy * dy;
      const reach = Math.max(distance, contact * contact);
      const inverse = 1 / reach;
      const pull = table[at + WEIGHT] * Math.sqrt(reach) * inverse * inverse;
      const fading = distance < reach ? 0 : 3 * (dx * moveX + dy * moveY) * inverse;
      ax += pull * dx;
      ay += pull * dy;
      changeX += pull * (moveX - fading * dx);
      changeY += pull * (moveY - fading * dy);
    }
    let ax1 = ax + C1 * changeX;
    let ay1 = ay + C1 * changeY;
    let ax2 = ax + C2 * changeX;
    let ay2 = ay + C2 * changeY;
    let ax3 = ax + C3 * changeX;
    let ay3 = ay + C3 * changeY;
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const beforeX = ax2;
      const beforeY = ay2;
      const x1 = lowX + C1 * step * ownVx + squared * (A11 * ax1 + A12 * ax2 + A13 * ax3);
      const y1 = lowY + C1 * step * ownVy + squared * (A11 * ay1 + A12 * ay2 + A13 * ay3);
      const x2 = lowX + C2 * step * ownVx + squared * (A21 * ax1 + A22 * ax2 + A23 * ax3);
      const y2 = lowY + C2 * step * ownVy + squared * (A21 * ay1 + A22 * ay2 + A23 * ay3);
      const x3 = lowX + C3 * step * ownVx + squared * (A31 * ax1 + A32 * ax2 + A33 * ax3);
      const y3 = lowY + C3 * step * ownVy + squared * (A31 * ay1 + A32 * ay2 + A33 * ay3);
      ax1 = ax2 = ax3 = uniformGravityX;
      ay1 = ay2 = ay3 = uniformGravityY;
      for (let at = first; at < end; at += SIZE) {
        const dx = table[at + X] - ownX;
        const dy = table[at + Y] - ownY;
        const contact = table[at + CORE] + size;
        const weight = table[at + WEIGHT];
        const dx1 = dx + (table[at + WAY] - x1);
        const dy1 = dy + (table[at + WAY + 1] - y1);
        const dx2 = dx + (table[at + WAY + 2] - x2);
        const dy2 = dy + (table[at + WAY + 3] - y2);
        const dx3 = dx + (table[at + WAY + 4] - x3);
        const dy3 = dy + (table[at + WAY + 5] - y3);
        const pull1 = weight * paddedInverseCube(dx1 * dx1 + dy1 * dy1, contact);
        const pull2 = weight * paddedInverseCube(dx2 * dx2 + dy2 * dy2, contact);
        const pull3 = weight * paddedInverseCube(dx3 * dx3 + dy3 * dy3, contact);
        ax1 += pull1 * dx1;
        ay1 += pull1 * dy1;
        ax2 += pull2 * dx2;
        ay2 += pull2 * dy2;
        ax3 += pull3 * dx3;
        ay3 += pull3 * dy3;
      }
      if (
        round > 0 &&
        Math.abs(ax2 - beforeX) + Math.abs(ay2 - beforeY) < SETTLED * (Math.abs(ax) + Math.abs(ay))
      )
        break;
    }
    // The nodes lie evenly about the middle, so what is left of the step after one is the other's place.
    addExactly(x, xLow, body, step * ownVx + squared * (B1 * C3 * ax1 + B2 * C2 * ax2 + B3 * C1 * ax3));
    addExactly(y, yLow, body, step * ownVy + squared * (B1 * C3 * ay1 + B2 * C2 * ay2 + B3 * C1 * ay3));
    vx[body] = ownVx + step * (B1 * ax1 + B2 * ax2 + B3 * ax3);
    vy[body] = ownVy + step * (B1 * ay1 + B2 * ay2 + B3 * ay3);
  }
}

/** Moves the first `count` of `tracers` on by `span`, in equal steps. The group's sources stay where they were. */
export function followCalmTracers(
  group: Group,
  rules: Rules,
  tracers: Int32Array,
  count: number,
  span: number,
  steps: number,
  moveOn: (sources: Group, time: number) => void,
): void {
  spend(steps * count * (WORK.tracer + WORK.source * group.sources));
  recordSources(group, rules, span / steps, steps, moveOn);
  for (let done = 0; done < steps; done++)
    carry(group, rules, tracers, count, done * group.sources * SIZE, span / steps);
}
