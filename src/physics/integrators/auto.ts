import type { Laws } from '../../core/model.ts';
import { inverseCube } from '../force-law.ts';
import { PairTable } from '../pair-table.ts';
import type { IntegratedBodies, Integrator } from './integrator.ts';

// Gragg–Bulirsch–Stoer extrapolation. A substep is crossed by velocity Verlet in 1, 2, 3 … slices.
// Verlet's error holds only even powers of the slice, so extrapolating to a slice of zero gains two
// orders with each crossing, and the last correction estimates the error.

/** Above this many bodies, following every close encounter is too slow, and `auto` means leapfrog. */
export const ADAPTIVE_BODY_LIMIT = 64;

const MAX_SLICES = 8;
/** The error allowed in a substep, relative to the speed that a body's encounters can give it. */
const TOLERANCE = 1e-14;
/** A substep spans at most this part of the quickest encounter, so that none can slip between samples. */
const ENCOUNTER_FRACTION = 0.125;
/** Rounding can keep a substep from ever converging; one this much shorter than the first try is accepted. */
const SHORTEST_RETRY = 1e-9;

/** Per body: its departure from a straight line (x, y), and its change of velocity (x, y). */
const ROW = 4;
const crossing = new Float64Array(ADAPTIVE_BODY_LIMIT * ROW);
const tableau = Array.from({ length: MAX_SLICES }, () => new Float64Array(ADAPTIVE_BODY_LIMIT * ROW));
const offset = new Float64Array(ADAPTIVE_BODY_LIMIT * 2);
const acceleration = new Float64Array(ADAPTIVE_BODY_LIMIT * 2);
const startAcceleration = new Float64Array(ADAPTIVE_BODY_LIMIT * 2);
const speedScale = new Float64Array(ADAPTIVE_BODY_LIMIT);
const pairs = new PairTable();

/** Mutual accelerations at `elapsed` into the substep. Small offsets are subtracted apart from positions. */
function accelerate({ count, xLow, yLow, vx, vy }: IntegratedBodies, elapsed: number): void {
  for (let i = 0; i < count; i++) {
    offset[2 * i] = xLow[i] + vx[i] * elapsed + crossing[ROW * i];
    offset[2 * i + 1] = yLow[i] + vy[i] * elapsed + crossing[ROW * i + 1];
    acceleration[2 * i] = 0;
    acceleration[2 * i + 1] = 0;
  }
  const { a, b, dx, dy, contact, onA, onB } = pairs;
  for (let pair = 0; pair < pairs.count; pair++) {
    const i = 2 * a[pair];
    const j = 2 * b[pair];
    const x = dx[pair] + (offset[j] - offset[i]);
    const y = dy[pair] + (offset[j + 1] - offset[i + 1]);
    const falloff = inverseCube(x * x + y * y, contact[pair]);
    acceleration[i] += onA[pair] * falloff * x;
    acceleration[i + 1] += onA[pair] * falloff * y;
    acceleration[j] -= onB[pair] * falloff * x;
    acceleration[j + 1] -= onB[pair] * falloff * y;
  }
}

/** Kicks by the mutual and uniform accelerations for `kickTime`, then drifts for `driftTime`. */
function kickAndDrift(
  { count, held }: IntegratedBodies,
  laws: Laws,
  mutual: Float64Array,
  kickTime: number,
  driftTime: number,
): void {
  for (let i = 0; i < count; i++) {
    if (held[i]) continue;
    crossing[ROW * i + 2] += (mutual[2 * i] + laws.uniformGravityX) * kickTime;
    crossing[ROW * i + 3] += (mutual[2 * i + 1] + laws.uniformGravityY) * kickTime;
    crossing[ROW * i] += crossing[ROW * i + 2] * driftTime;
    crossing[ROW * i + 1] += crossing[ROW * i + 3] * driftTime;
  }
}

function clearCrossing({ count }: IntegratedBodies): void {
  for (let k = 0; k < count * ROW; k++) crossing[k] = 0;
}

function cross(bodies: IntegratedBodies, laws: Laws, span: number, slices: number): void {
  const slice = span / slices;
  clearCrossing(bodies);
  kickAndDrift(bodies, laws, startAcceleration, slice / 2, slice);
  for (let done = 1; done <= slices; done++) {
    accelerate(bodies, done * slice);
    kickAndDrift(bodies, laws, acceleration, done < slices ? slice : slice / 2, done < slices ? slice : 0);
  }
}

/** Neville's rule, in place: `crossing` ends as the best estimate, and the tableau holds the lower orders. */
function extrapolate({ count }: IntegratedBodies, slices: number): void {
  const size = count * ROW;
  for (let order = 1; order < slices; order++) {
    const coarser = slices - order;
    const gain = (coarser * coarser) / (slices * slices - coarser * coarser);
    const lower = tableau[order - 1];
    for (let k = 0; k < size; k++) {
      const value = crossing[k];
      crossing[k] += (value - lower[k]) * gain;
      lower[k] = value;
    }
  }
  const best = tableau[slices - 1];
  for (let k = 0; k < size; k++) best[k] = crossing[k];
}

/** The largest correction that the last extrapolation made, where 1 is just acceptable. */
function relativeError({ count }: IntegratedBodies, laws: Laws, span: number, slices: number): number {
  const previous = tableau[slices - 2];
  const fall = (Math.abs(laws.uniformGravityX) + Math.abs(laws.uniformGravityY)) * span;
  let worst = 0;
  for (let i = 0; i < count; i++) {
    const k = ROW * i;
    const position = Math.abs(crossing[k] - previous[k]) + Math.abs(crossing[k + 1] - previous[k + 1]);
    const velocity =
      Math.abs(crossing[k + 2] - previous[k + 2]) + Math.abs(crossing[k + 3] - previous[k + 3]);
    const error = (position / span + velocity) / (TOLERANCE * (speedScale[i] + fall));
    if (error > worst) worst = error;
  }
  return worst;
}

function converges(bodies: IntegratedBodies, laws: Laws, span: number): boolean {
  let lastError = Infinity;
  for (let slices = 1; slices <= MAX_SLICES; slices++) {
    cross(bodies, laws, span, slices);
    extrapolate(bodies, slices);
    if (slices === 1) continue;
    const error = relativeError(bodies, laws, span, slices);
    if (error <= 1) return true;
    // Slow progress means a corner in the force, where bodies begin to overlap. Only a shorter span helps.
    if (error > lastError / 8) return false;
    lastError = error;
  }
  return false;
}

function survey(bodies: IntegratedBodies, laws: Laws): void {
  pairs.fill(bodies, laws);
  clearCrossing(bodies);
  accelerate(bodies, 0);
  for (let k = 0; k < 2 * bodies.count; k++) startAcceleration[k] = acceleration[k];
  for (let i = 0; i < bodies.count; i++) speedScale[i] = 0;
  const { a, b, dx, dy, contact, onA, onB, time } = pairs;
  for (let pair = 0; pair < pairs.count; pair++) {
    const reachSquared = Math.max(dx[pair] * dx[pair] + dy[pair] * dy[pair], contact[pair] * contact[pair]);
    speedScale[a[pair]] += (Math.abs(onA[pair]) * time[pair]) / reachSquared;
    speedScale[b[pair]] += (Math.abs(onB[pair]) * time[pair]) / reachSquared;
  }
}

/** Adds `change` to a position, and keeps what rounding drops (Knuth's two-sum). */
function addExactly(high: Float64Array, low: Float64Array, i: number, change: number): void {
  const addend = low[i] + change;
  const sum = high[i] + addend;
  const added = sum - high[i];
  low[i] = high[i] - (sum - added) + (addend - added);
  high[i] = sum;
}

/** Takes no time at all if two points coincide; the caller must then merge them. */
export const auto: Integrator = (bodies, laws, time) => {
  survey(bodies, laws);
  const firstTry = Math.min(time, ENCOUNTER_FRACTION * pairs.shortestTime, bodies.substepLimit);
  if (!(firstTry > 0)) return 0;
  let span = firstTry;
  while (!converges(bodies, laws, span) && span > firstTry * SHORTEST_RETRY) span /= 4;
  bodies.substepLimit = span < firstTry ? span : Math.min(4 * bodies.substepLimit, Number.MAX_VALUE);
  const { count, x, y, xLow, yLow, vx, vy } = bodies;
  for (let i = 0; i < count; i++) {
    addExactly(x, xLow, i, vx[i] * span + crossing[ROW * i]);
    addExactly(y, yLow, i, vy[i] * span + crossing[ROW * i + 1]);
    vx[i] += crossing[ROW * i + 2];
    vy[i] += crossing[ROW * i + 3];
  }
  return span;
};
