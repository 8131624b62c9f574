import { spend } from '../../core/work.ts';
import * as forceLaw from '../force-law.ts';
import type { Group } from '../group.ts';
import { withRoom } from '../scratch.ts';
import type { Rules } from '../world.ts';
import * as adams from './force-history.ts';
import { watchSurfaces } from './surfaces.ts';
import * as layout from './survey.ts';
import { Timetable } from './timetable.ts';

// A time step for each body, as in Aarseth's star-cluster codes: a body in a close encounter takes
// many short steps, and sees the others where their polynomials say they are. It needs forces only.
// Hermite's method would take fewer steps, but a tight pair's derivatives would reach every other body.

const { x: X, y: Y, offsetX: OFFSET_X, offsetY: OFFSET_Y, ax: AX, ay: AY, size: SIZE } = layout.RECORD;
const { weight: WEIGHT, core: CORE, charge: CHARGE, response: RESPONSE } = layout.RECORD;
const { PATH_SIZE, sample } = adams;
const { LEAST_CONTACT } = forceLaw;

/** The error allowed in a step's forecast, relative to the body's orbital speed. The step is then corrected. */
const TOLERANCE = 1e-11;
/** Far deeper than the group's usual depth, an error counts for more, so the tolerance shrinks as far as rounding allows. */
const DEEP = { depth: 3, leastShare: 3e-3 };
/** The span ends when a body plunges this many times deeper than usual, and than it was, to let a conic take over. */
const PLUNGE = { usual: 3000, own: 10 };
/** The first step is of low order, so it is this part of the body's quickest encounter. */
const FIRST_STEP = 5e-5;
const AFTER_CORNER = 1e-3;
const GROWTH = { least: 0.3, most: 2 };
/** A body's closest neighbour steps at least this part as often, or its forecast would be too coarse. */
const NEIGHBOUR_PACE = 1 / 16;
/** A step this much shorter than the time so far would be blurred by rounding, so the span ends there. */
const FINEST_STEP = 1e-8;
const WORK = { forecast: 3, step: 40 };

const table = new Timetable();
const usual = { depth: 0.5 };
let plunges = new Float64Array();
let due = new Int32Array();
/** For each body that is due: the sizes of its accelerations, its orbital speed squared, and its closest neighbour. */
let pulls = new Float64Array();
let depths = new Float64Array();
let neighbours = new Int32Array();
/** The step that each body would like, and the power of two on whose multiples its steps end. */
let wanted = new Float64Array();
/** Its longest recent step, which corners in a row do not shorten. */
let longest = new Float64Array();
let beats = new Float64Array();

function forecastPlaces({ count, xLow, yLow, vx, vy }: Group, records: Float64Array): void {
  const { now, last, pace } = table;
  const { paths, terms } = table.history;
  for (let body = 0; body < count; body++) {
    const since = now - last[body];
    const units = since * pace[body];
    const first = body * PATH_SIZE;
    let x = 0;
    let y = 0;
    for (let at = first + 2 * terms[body] - 2; at >= first; at -= 2) {
      x = x * units + paths[at];
      y = y * units + paths[at + 1];
    }
    records[body * SIZE + OFFSET_X] = xLow[body] + since * (vx[body] + since * x);
    records[body * SIZE + OFFSET_Y] = yLow[body] + since * (vy[body] + since * y);
  }
}

function sumForce({ sources }: Group, { records, isCharged }: layout.Survey, body: number): void {
  const i = body * SIZE;
  const x = records[i + X];
  const y = records[i + Y];
  const offsetX = records[i + OFFSET_X];
  const offsetY = records[i + OFFSET_Y];
  const core = records[i + CORE];
  const response = records[i + RESPONSE];
  let ax = 0;
  let ay = 0;
  let depth = 0;
  let strongest = 0;
  let neighbour = i;
  for (let j = 0; j < sources * SIZE; j += SIZE) {
    if (j === i) continue;
    const dx = records[j + X] - x + (records[j + OFFSET_X] - offsetX);
    const dy = records[j + Y] - y + (records[j + OFFSET_Y] - offsetY);
    const contact = core + records[j + CORE];
    const squared = Math.max(dx * dx + dy * dy, contact * contact);
    const strength = isCharged ? records[j + WEIGHT] - response * records[j + CHARGE] : records[j + WEIGHT];
    const tide = strength * Math.sqrt(squared) * (1 / (squared * squared));
    ax += tide * dx;
    ay += tide * dy;
    const size = Math.abs(tide);
    depth += size * squared;
    if (size > strongest) {
      strongest = size;
      neighbour = j;
    }
  }
  records[i + AX] = ax;
  records[i + AY] = ay;
  depths[body] = depth + LEAST_CONTACT * LEAST_CONTACT * LEAST_CONTACT;
  pulls[body] = Math.sqrt(depth * strongest);
  neighbours[body] = neighbour / SIZE;
}

/** Steps end on a shared beat, so that bodies which step together share one forecast of all the others. */
function nextOnBeat(body: number, step: number): number {
  let beat = beats[body];
  while (beat > step) beat /= 2;
  while (2 * beat <= step) beat *= 2;
  beats[body] = beat;
  const next = Math.floor((table.now + step) / beat) * beat;
  return next - table.now < beat / 2 ? next + beat / 2 : next;
}

function takeStep(group: Group, rules: Rules, records: Float64Array, body: number): void {
  const { vx, vy, ax, ay, x, y, xLow, yLow } = group;
  const { now, last, next, pace, corner, history } = table;
  const at = body * SIZE;
  const step = now - last[body];
  sample.ax = ax[body] = records[at + AX] + rules.uniformGravityX;
  sample.ay = ay[body] = records[at + AY] + rules.uniformGravityY;
  sample.pull = pulls[body];
  sample.stretch = step * pace[body];
  history.add(body);
  group.move(body, step * (vx[body] + step * sample.bendX), step * (vy[body] + step * sample.bendY));
  vx[body] += step * sample.meanX;
  vy[body] += step * sample.meanY;
  records[at + X] = x[body];
  records[at + Y] = y[body];
  records[at + OFFSET_X] = xLow[body];
  records[at + OFFSET_Y] = yLow[body];
  last[body] = now;
  pace[body] = 1 / step;
  if (corner[body] === now) {
    history.restart(body, ax[body], ay[body]);
    wanted[body] = Math.min(wanted[body], AFTER_CORNER * longest[body]);
  } else {
    const fall = (Math.abs(rules.uniformGravityX) + Math.abs(rules.uniformGravityY)) * step;
    const share = Math.max(DEEP.leastShare, Math.min(1, (DEEP.depth * usual.depth) / depths[body]));
    const room = (TOLERANCE * share * (Math.sqrt(depths[body]) + fall)) / (sample.error * step);
    // The error goes with about the twelfth power of the step.
    const eighth = Math.sqrt(Math.sqrt(Math.sqrt(room)));
    const growth = room < 1 ? eighth : Math.sqrt(eighth * Math.sqrt(eighth));
    wanted[body] = step * Math.max(GROWTH.least, Math.min(GROWTH.most * 1.001, growth));
  }
  longest[body] = Math.max(wanted[body], 0.9 * longest[body]);
  next[body] = nextOnBeat(body, wanted[body]);
}

function begin(group: Group, survey: layout.Survey, span: number): void {
  const { count, ax, ay, held } = group;
  table.makeRoom(count);
  due = withRoom(due, count);
  neighbours = withRoom(neighbours, count);
  pulls = withRoom(pulls, count);
  depths = withRoom(depths, count);
  wanted = withRoom(wanted, count);
  beats = withRoom(beats, count);
  longest = withRoom(longest, count);
  plunges = withRoom(plunges, count);
  let roots = 0;
  for (let body = 0; body < count; body++) {
    sumForce(group, survey, body);
    // A mean of fourth roots, which neither a tight pair nor a runaway can sway.
    if (body < group.sources) roots += Math.sqrt(Math.sqrt(depths[body])) / group.sources;
  }
  usual.depth = roots * roots * roots * roots;
  table.now = 0;
  table.end = span;
  for (let body = 0; body < count; body++) {
    table.history.restart(body, ax[body], ay[body]);
    table.last[body] = 0;
    table.corner[body] = -1;
    plunges[body] = Math.max(PLUNGE.usual * usual.depth, PLUNGE.own * depths[body]);
    beats[body] = span;
    wanted[body] = Math.min(span, FIRST_STEP / Math.sqrt(survey.haste[body]));
    longest[body] = wanted[body] / AFTER_CORNER;
    table.pace[body] = 1 / wanted[body];
    table.next[body] = held[body] ? Infinity : nextOnBeat(body, wanted[body]);
  }
}

/** Moves the clock to the next step, and lists the bodies that take one there. */
function findDue({ count, held }: Group): number {
  const { next } = table;
  let soonest = table.end;
  let dueCount = 0;
  for (let body = 0; body < count; body++) {
    if (next[body] > soonest) continue;
    if (next[body] < soonest) dueCount = 0;
    soonest = next[body];
    due[dueCount++] = body;
  }
  table.now = soonest;
  if (soonest < table.end) return dueCount;
  dueCount = 0;
  for (let body = 0; body < count; body++) if (!held[body]) due[dueCount++] = body;
  return dueCount;
}

/**
 * Moves a group that was just surveyed on by `span`, or until just before a contact or the depth of
 * a very close pass. Returns the time taken, at which every body then stands.
 */
export function followOwnSteps(group: Group, rules: Rules, survey: layout.Survey, span: number): number {
  const { count, sources, held, radius } = group;
  const { records } = survey;
  const hasSurfaces = rules.walls !== undefined || radius.subarray(0, count).some((size) => size > 0);
  begin(group, survey, span);
  const { next } = table;
  for (let body = 0; hasSurfaces && body < count; body++)
    if (!held[body]) watchSurfaces(group, rules, table, records, body);
  for (;;) {
    const dueCount = findDue(group);
    spend(WORK.forecast * count + dueCount * (WORK.step + sources));
    forecastPlaces(group, records);
    for (let k = 0; k < dueCount; k++) sumForce(group, survey, due[k]);
    for (let k = 0; k < dueCount; k++) takeStep(group, rules, records, due[k]);
    const { now } = table;
    if (!(now < table.end)) return now;
    for (let k = 0; k < dueCount; k++) {
      const body = due[k];
      const step = next[body] - now;
      const neighbour = neighbours[body];
      if (step < FINEST_STEP * now || depths[body] > plunges[body])
        table.end = Math.min(table.end, Math.max(next[body], now * (1 + Number.EPSILON)));
      if (!held[neighbour] && (next[neighbour] - now) * NEIGHBOUR_PACE > step)
        next[neighbour] = nextOnBeat(neighbour, step / NEIGHBOUR_PACE);
      if (hasSurfaces) watchSurfaces(group, rules, table, records, body);
    }
  }
}
