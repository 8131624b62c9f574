import { spend } from '../../core/work.ts';
import type { Group } from '../group.ts';
import { withRoom } from '../scratch.ts';
import type { ContactList } from './contact-list.ts';

// Finds the least pushes, none of them a pull, after which each chosen contact opens at least as fast
// as it must. The method is conjugate gradients kept to the pushes that are not 0 (Dostál's MPRGP).
// It treats all contacts alike, so a symmetric blow has a symmetric result, and it carries a pile's
// weight down through n layers in about n rounds, where contact-by-contact methods need n².

/** Keeps pushes finite where contacts ask for the impossible, as in a jammed row. */
const SOFTNESS = 1e-14;
const WORK_PER_CONTACT = 4;
/** A contact's record: its normal, scaled so that a unit push opens it by one unit. */
const [NORMAL_X, NORMAL_Y, SCALE, RECORD] = [0, 1, 2, 3];

let ends = new Int32Array();
let records = new Float64Array();
let lightness = new Float64Array();
let change = new Float64Array();
let [push, slack, unpushed, direction, response, trial, trialSlack, errors] = Array.from(
  { length: 8 },
  () => new Float64Array(),
);
let chosen = new Int32Array();

/** Sets `change` to what these pushes do to the bodies, and `out` to what that does to the contacts. */
function respond(count: number, pushes: Float64Array, out: Float64Array): void {
  const [bodies, normals, moved] = [ends, records, change];
  const light = lightness;
  const softness = count > 1 ? SOFTNESS : 0;
  spend(WORK_PER_CONTACT * count);
  for (let k = 0; k < 2 * count; k++) moved[2 * bodies[k]] = moved[2 * bodies[k] + 1] = 0;
  for (let k = 0; k < count; k++) {
    if (pushes[k] === 0) continue;
    const a = bodies[2 * k];
    const b = bodies[2 * k + 1];
    const x = pushes[k] * normals[k * RECORD + NORMAL_X];
    const y = pushes[k] * normals[k * RECORD + NORMAL_Y];
    moved[2 * a] -= x * light[a];
    moved[2 * a + 1] -= y * light[a];
    moved[2 * b] += x * light[b];
    moved[2 * b + 1] += y * light[b];
  }
  for (let k = 0; k < count; k++) {
    const a = 2 * bodies[2 * k];
    const b = 2 * bodies[2 * k + 1];
    out[k] =
      (moved[b] - moved[a]) * normals[k * RECORD + NORMAL_X] +
      (moved[b + 1] - moved[a + 1]) * normals[k * RECORD + NORMAL_Y] +
      softness * pushes[k];
  }
}

/** Sets `out` to each contact's slack under these pushes, and returns the energy that is being made least. */
function evaluate(count: number, pushes: Float64Array, out: Float64Array): number {
  respond(count, pushes, out);
  let energy = 0;
  for (let k = 0; k < count; k++) {
    energy += pushes[k] * (out[k] / 2 + unpushed[k]);
    out[k] += unpushed[k];
  }
  return energy;
}

/** Scales down a first guess that is too strong, so that however soon the search stops, it adds no energy. */
function temperGuess(count: number): number {
  respond(count, push, response);
  let slope = 0;
  let curvature = 0;
  for (let k = 0; k < count; k++) {
    slope -= push[k] * unpushed[k];
    curvature += push[k] * response[k];
  }
  const share = Math.max(0, Math.min(1, slope / curvature || 0));
  for (let k = 0; k < count; k++) {
    push[k] *= share;
    slack[k] = share * response[k] + unpushed[k];
  }
  return share * ((share * curvature) / 2 - slope);
}

function minimise(count: number, tolerance: number, mostRounds: number): void {
  let energy = temperGuess(count);
  let last = 0;
  for (let round = 0; round < mostRounds; round++) {
    let size = 0;
    let overlap = 0;
    let worst = 0;
    for (let k = 0; k < count; k++) {
      const error = push[k] > 0 ? slack[k] : Math.min(0, slack[k]);
      size += error * error;
      overlap += error * errors[k];
      errors[k] = error;
      worst = Math.max(worst, Math.abs(error) * records[k * RECORD + SCALE]);
    }
    if (!(worst > tolerance)) return;
    // Polak and Ribière's rule forgets by itself when contacts have come and gone.
    const memory = last > 0 ? Math.max(0, (size - overlap) / last) : 0;
    last = size;
    for (let k = 0; k < count; k++) {
      const way = memory * direction[k] - errors[k];
      direction[k] = push[k] > 0 || (way > 0 && errors[k] < 0) ? way : 0;
    }
    respond(count, direction, response);
    let slope = 0;
    let curvature = 0;
    let furthest = Infinity;
    for (let k = 0; k < count; k++) {
      slope -= direction[k] * slack[k];
      curvature += direction[k] * response[k];
      if (push[k] < -direction[k] * furthest) furthest = -push[k] / direction[k];
    }
    if (!(slope > 0 && curvature > 0)) {
      if (memory === 0) return;
      last = 0;
      continue;
    }
    let stride = slope / curvature;
    if (stride > furthest) {
      // Going the whole way frees many contacts at once, if it does better than stopping at the first.
      for (let k = 0; k < count; k++) trial[k] = Math.max(0, push[k] + stride * direction[k]);
      const reached = evaluate(count, trial, trialSlack);
      if (reached < energy - furthest * (slope - (furthest * curvature) / 2)) {
        [push, trial, slack, trialSlack] = [trial, push, trialSlack, slack];
        energy = reached;
        continue;
      }
      stride = furthest * (1 + 4 * Number.EPSILON);
    }
    energy -= stride * (slope - (stride * curvature) / 2);
    for (let k = 0; k < count; k++) {
      push[k] = Math.max(0, push[k] + stride * direction[k]);
      slack[k] += stride * response[k];
    }
  }
}

/** Some contacts of a list, and what is asked of each. It is scratch space. */
export class Pushes {
  count = 0;
  contact = new Int32Array();
  /** How fast the contact must open at least. */
  least = new Float64Array();
  /** A first guess at the impulse, then the answer. */
  impulse = new Float64Array();

  add(contact: number, least: number, guess: number): void {
    const k = this.count++;
    if (k === this.contact.length) {
      this.contact = withRoom(this.contact, this.count);
      this.least = withRoom(this.least, this.count);
      this.impulse = withRoom(this.impulse, this.count);
    }
    this.contact[k] = contact;
    this.least[k] = least;
    this.impulse[k] = guess;
  }

  /** Finds the impulses, to `tolerance` in speed, and adds their effect to the velocities `vx` and `vy`. */
  solve(
    group: Group,
    list: ContactList,
    vx: Float64Array,
    vy: Float64Array,
    tolerance: number,
    mostRounds: number,
  ): void {
    makeRoom(this.count, group.count + 1);
    this.solveFor(false, group, list, vx, vy, tolerance, mostRounds);
    if (group.sources < group.count) this.solveFor(true, group, list, vx, vy, tolerance, mostRounds);
  }

  /** Tracers come second, and to them every other body is immovable. Their impulses are per unit of mass. */
  private solveFor(
    tracers: boolean,
    group: Group,
    list: ContactList,
    vx: Float64Array,
    vy: Float64Array,
    tolerance: number,
    mostRounds: number,
  ): void {
    const { sources, mass, held } = group;
    let count = 0;
    for (let k = 0; k < this.count; k++) {
      const c = this.contact[k];
      const a = list.a[c];
      const b = list.b[c];
      if (tracers !== (a >= sources || (b >= sources && list.wall[c] < 0))) continue;
      lightness[a] = held[a] ? 0 : tracers ? +(a >= sources) : 1 / mass[a];
      lightness[b] = held[b] ? 0 : tracers ? +(b >= sources) : 1 / mass[b];
      const scale = Math.sqrt(lightness[a] + lightness[b]);
      chosen[count] = k;
      ends[2 * count] = a;
      ends[2 * count + 1] = b;
      records[count * RECORD + NORMAL_X] = list.normalX[c] / scale;
      records[count * RECORD + NORMAL_Y] = list.normalY[c] / scale;
      records[count * RECORD + SCALE] = scale;
      push[count] = this.impulse[k] * scale;
      direction[count] = errors[count] = 0;
      unpushed[count++] = (list.along(c, vx, vy) - this.least[k]) / scale;
    }
    minimise(count, tolerance, mostRounds);
    for (let own = 0; own < count; own++) {
      const k = chosen[own];
      const c = this.contact[k];
      const impulse = push[own] / records[own * RECORD + SCALE];
      const a = list.a[c];
      const b = list.b[c];
      this.impulse[k] = impulse;
      vx[a] -= impulse * list.normalX[c] * lightness[a];
      vy[a] -= impulse * list.normalY[c] * lightness[a];
      vx[b] += impulse * list.normalX[c] * lightness[b];
      vy[b] += impulse * list.normalY[c] * lightness[b];
    }
  }
}

function makeRoom(contacts: number, bodies: number): void {
  lightness = withRoom(lightness, bodies);
  change = withRoom(change, 2 * bodies);
  if (contacts <= chosen.length) return;
  chosen = withRoom(chosen, contacts);
  ends = new Int32Array(2 * chosen.length);
  records = new Float64Array(RECORD * chosen.length);
  [push, slack, unpushed, direction, response, trial, trialSlack, errors] = Array.from(
    { length: 8 },
    () => new Float64Array(chosen.length),
  );
}
