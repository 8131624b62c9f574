import { spend } from '../../core/work.ts';
import * as forceLaw from '../force-law.ts';
import type { Group } from '../group.ts';
import { withRoom } from '../scratch.ts';
import type { Rules } from '../world.ts';
import * as layout from './survey.ts';

// Gragg–Bulirsch–Stoer extrapolation. A substep is crossed by velocity Verlet in 1, 2, 3 … slices.
// Verlet's error holds only even powers of the slice, so extrapolating to a slice of zero gains two
// orders with each crossing, and the last two corrections estimate the error.

const { x: X, y: Y, offsetX: OFFSET_X, offsetY: OFFSET_Y, ax: AX, ay: AY, size: SIZE } = layout.RECORD;
const { weight: WEIGHT, core: CORE, charge: CHARGE, response: RESPONSE } = layout.RECORD;
const { paddedInverseCube } = forceLaw;

const MAX_SLICES = 8;
/** Rounding can keep a substep from ever converging; one this much shorter than the first try is accepted. */
const SHORTEST_RETRY = 1e-9;
const WORK = { body: 3, call: 20 };

/** Per body: its departure from a straight line (x, y), and its change of velocity (x, y). */
const ROW = 4;
/** One crossing, then the best estimate. */
let crossing = new Float64Array();
/** For each body, a row for each order. */
let tableau = new Float64Array();
/** For each body, 1 over the error that it may have. */
let strictness = new Float64Array();

function accelerate({ count, sources }: Group, { records, isCharged }: layout.Survey): void {
  for (let i = 0; i < sources * SIZE; i += SIZE) {
    const x = records[i + X];
    const y = records[i + Y];
    const offsetX = records[i + OFFSET_X];
    const offsetY = records[i + OFFSET_Y];
    const weight = records[i + WEIGHT];
    const core = records[i + CORE];
    let ax = 0;
    let ay = 0;
    for (let j = i + SIZE; j < count * SIZE; j += SIZE) {
      const dx = records[j + X] - x + (records[j + OFFSET_X] - offsetX);
      const dy = records[j + Y] - y + (records[j + OFFSET_Y] - offsetY);
      const falloff = paddedInverseCube(dx * dx + dy * dy, core + records[j + CORE]);
      let onThis = records[j + WEIGHT];
      let onOther = weight;
      if (isCharged) {
        onThis -= records[i + RESPONSE] * records[j + CHARGE];
        onOther -= records[j + RESPONSE] * records[i + CHARGE];
      }
      ax += onThis * falloff * dx;
      ay += onThis * falloff * dy;
      records[j + AX] -= onOther * falloff * dx;
      records[j + AY] -= onOther * falloff * dy;
    }
    records[i + AX] += ax;
    records[i + AY] += ay;
  }
}

/** Leaves out the closing half kick, which `extrapolate` adds. */
function cross(group: Group, rules: Rules, survey: layout.Survey, span: number, slices: number): void {
  const { count, sources, xLow, yLow, vx, vy, ax, ay, held } = group;
  const { records } = survey;
  const { uniformGravityX, uniformGravityY } = rules;
  const rows = crossing;
  const slice = span / slices;
  spend(slices * (WORK.call + count * (WORK.body + sources / 2)));
  for (let done = 1; done <= slices; done++) {
    const elapsed = done * slice;
    for (let body = 0; body < count; body++) {
      const row = body * ROW;
      const at = body * SIZE;
      let gainX = ax[body] * (slice / 2);
      let gainY = ay[body] * (slice / 2);
      let strayX = 0;
      let strayY = 0;
      if (done > 1 && !held[body]) {
        gainX = rows[row + 2] + records[at + AX] * slice;
        gainY = rows[row + 3] + records[at + AY] * slice;
        strayX = rows[row];
        strayY = rows[row + 1];
      }
      rows[row] = strayX += gainX * slice;
      rows[row + 1] = strayY += gainY * slice;
      rows[row + 2] = gainX;
      rows[row + 3] = gainY;
      records[at + OFFSET_X] = xLow[body] + vx[body] * elapsed + strayX;
      records[at + OFFSET_Y] = yLow[body] + vy[body] * elapsed + strayY;
      records[at + AX] = uniformGravityX;
      records[at + AY] = uniformGravityY;
    }
    accelerate(group, survey);
  }
}

const gains = Array.from({ length: MAX_SLICES + 1 }, (_, slices) =>
  Float64Array.from({ length: Math.max(0, slices - 1) }, (_, order) => {
    const coarser = slices - order - 1;
    return (coarser * coarser) / (slices * slices - coarser * coarser);
  }),
);

/** Neville's rule. Returns the largest correction that its last order made, where 1 is just acceptable. */
function extrapolate(
  { count, held }: Group,
  { records }: layout.Survey,
  span: number,
  slices: number,
): number {
  const rows = crossing;
  const lower = tableau;
  const gain = gains[slices];
  const halfSlice = span / (2 * slices);
  const perSpan = 1 / span;
  let worst = 0;
  for (let body = 0; body < count; body++) {
    if (held[body]) continue;
    const row = body * ROW;
    let x = rows[row];
    let y = rows[row + 1];
    let vx = rows[row + 2] + records[body * SIZE + AX] * halfSlice;
    let vy = rows[row + 3] + records[body * SIZE + AY] * halfSlice;
    let correction = 0;
    let at = row;
    for (let order = 0; order < slices - 1; order++, at += count * ROW) {
      const byX = (x - lower[at]) * gain[order];
      const byY = (y - lower[at + 1]) * gain[order];
      const byVx = (vx - lower[at + 2]) * gain[order];
      const byVy = (vy - lower[at + 3]) * gain[order];
      lower[at] = x;
      lower[at + 1] = y;
      lower[at + 2] = vx;
      lower[at + 3] = vy;
      x += byX;
      y += byY;
      vx += byVx;
      vy += byVy;
      correction = (Math.abs(byX) + Math.abs(byY)) * perSpan + Math.abs(byVx) + Math.abs(byVy);
    }
    lower[at] = rows[row] = x;
    lower[at + 1] = rows[row + 1] = y;
    lower[at + 2] = rows[row + 2] = vx;
    lower[at + 3] = rows[row + 3] = vy;
    if (correction * strictness[body] > worst) worst = correction * strictness[body];
  }
  return worst;
}

function converges(group: Group, rules: Rules, survey: layout.Survey, span: number): boolean {
  let last = Infinity;
  for (let slices = 1; slices <= MAX_SLICES; slices++) {
    cross(group, rules, survey, span, slices);
    const correction = extrapolate(group, survey, span, slices);
    if (slices === 1) continue;
    // The next correction would be smaller by about as much as this one was.
    if (correction <= 1 || (slices > 2 && correction * correction <= last)) return true;
    // Slow progress means a corner in the force, where bodies begin to overlap. Only a shorter span helps.
    if (correction > last / 8) return false;
    last = correction;
  }
  return false;
}

/** Takes one substep of at most `time` for the whole group, which was just surveyed. Returns the time taken. */
export function extrapolateSubstep(
  group: Group,
  rules: Rules,
  survey: layout.Survey,
  time: number,
  tolerance: number,
): number {
  const { count, vx, vy, held } = group;
  const { pull, haste } = survey;
  crossing = withRoom(crossing, count * ROW);
  tableau = withRoom(tableau, count * ROW * MAX_SLICES);
  strictness = withRoom(strictness, count);
  const fall = (Math.abs(rules.uniformGravityX) + Math.abs(rules.uniformGravityY)) * time;
  for (let body = 0; body < count; body++)
    strictness[body] = pull[body] > 0 ? 1 / (tolerance * (pull[body] / Math.sqrt(haste[body]) + fall)) : 0;
  let span = time;
  while (!converges(group, rules, survey, span) && span > time * SHORTEST_RETRY) span /= 4;
  for (let body = 0; body < count; body++) {
    if (held[body]) continue;
    const row = body * ROW;
    group.move(body, vx[body] * span + crossing[row], vy[body] * span + crossing[row + 1]);
    vx[body] += crossing[row + 2];
    vy[body] += crossing[row + 3];
  }
  return span;
}
