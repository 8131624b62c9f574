import { length } from '../../core/geometry.ts';
import * as kepler from '../kepler.ts';

// How finely a system of planets must be stepped. It is read from the shapes of the orbits, which
// change slowly, so the steps stay the same from tick to tick and their errors do not add up.

const { x: X, y: Y, vx: VX, vy: VY, mu: MU, size: SIZE } = kepler.ORBIT;

export const MOST_BODIES = 32;
const MOST_NODES = 10;
/** The error allowed in summing a tug over a step, as a part of the sun's pull. */
const SUM_TOLERANCE = 1e-11;
/** The error allowed in the tugs' effect on each other. It stays bounded, so it may be larger. */
const SECOND_ORDER_TOLERANCE = 1e-10;
/** That error is about this over the square of the nodes, times (tug × rate × step)². */
const SECOND_ORDER_SIZE = 0.06;
/** A step spans at most this many times the quickest change in any tug. */
const LONGEST_STEP = 1.5;
/** Past this many nodes for each such time, extrapolation is cheaper. */
const AFFORDABLE_NODES = 80;
/** A sharper turn round the sun than this is left to the methods for close encounters. */
const LEAST_PERIAPSIS = 1e-3;
/** Orbits nearer each other than this part of their size are judged by where the bodies are now. */
const LEAST_SPACING = 0.1;

const nearest = new Float64Array(MOST_BODIES);
const farthest = new Float64Array(MOST_BODIES);
const topSpeed = new Float64Array(MOST_BODIES);
/** The velocity is a turning vector of this size, signed by its sense, plus a steady one of size `wobble`. */
const circling = new Float64Array(MOST_BODIES);
const wobble = new Float64Array(MOST_BODIES);
const tugs = new Float64Array(MOST_BODIES * MOST_BODIES);
const rates = new Float64Array(MOST_BODIES * MOST_BODIES);

export const plan = { steps: 1, nodes: 1 };

function measureOrbit(orbits: Float64Array, planet: number): boolean {
  const at = planet * SIZE;
  const x = orbits[at + X];
  const y = orbits[at + Y];
  const vx = orbits[at + VX];
  const vy = orbits[at + VY];
  const mu = orbits[at + MU];
  const binding = (2 * mu) / length(x, y) - vx * vx - vy * vy;
  const spin = x * vy - y * vx;
  const turning = mu / spin;
  const steady = Math.sqrt(Math.max(0, turning * turning - binding));
  circling[planet] = turning;
  wobble[planet] = steady;
  topSpeed[planet] = Math.abs(turning) + steady;
  nearest[planet] = Math.abs(spin) / topSpeed[planet];
  farthest[planet] = (2 * mu) / binding - nearest[planet];
  return binding > 0 && nearest[planet] > LEAST_PERIAPSIS * farthest[planet];
}

/**
 * Fills in `plan`, or returns false if the system is no calm one of planets that stay clear of each
 * other. Body 0 is the sun, and `orbits` holds the others from the inside out; `masses` are times G.
 */
export function planSteps(
  orbits: Float64Array,
  masses: Float64Array,
  radii: Float64Array,
  count: number,
  span: number,
): boolean {
  for (let planet = 1; planet < count; planet++) {
    // Its orbit is about the centre of mass of all inside it, which the sun is near but not at.
    const margin = planet > 1 ? 2 : 1 + 1e-9;
    if (!measureOrbit(orbits, planet) || nearest[planet] <= margin * (radii[0] + radii[planet])) return false;
  }
  const perMass = 1 / masses[0];
  let pairs = 0;
  let quickest = 0;
  let secondOrder = 0;
  for (let inner = 1; inner < count; inner++) {
    const ownRate = topSpeed[inner] / nearest[inner];
    for (let outer = inner + 1; outer < count; outer++) {
      let gap = nearest[outer] - farthest[inner];
      let speed = Math.abs(circling[inner] - circling[outer]) + wobble[inner] + wobble[outer];
      let rate = ownRate;
      if (gap < LEAST_SPACING * nearest[outer]) {
        const from = inner * SIZE;
        const to = outer * SIZE;
        speed = topSpeed[inner] + topSpeed[outer];
        gap = length(orbits[to + X] - orbits[from + X], orbits[to + Y] - orbits[from + Y]) - speed * span;
        rate = Math.max(rate, topSpeed[outer] / nearest[outer]);
      }
      if (!(gap > 2 * (radii[inner] + radii[outer]))) return false;
      const perGap = 1 / gap;
      const inside = farthest[inner] * perGap;
      const outside = nearest[outer] * perGap;
      // A far planet pulls the sun almost as it pulls the inner planet, and only the difference counts.
      const onInner = masses[outer] * inside * inside * Math.min(1, 2 * inside);
      const onOuter = masses[inner] * outside * outside * Math.min(1, 3 * inside * inside);
      tugs[pairs] = Math.max(onInner, onOuter) * perMass;
      rates[pairs] = Math.max(rate, speed * perGap);
      quickest = Math.max(quickest, rates[pairs]);
      secondOrder = Math.max(secondOrder, tugs[pairs] * ownRate);
      pairs++;
    }
  }
  const forSecondOrder = span * secondOrder * Math.sqrt(SECOND_ORDER_SIZE / SECOND_ORDER_TOLERANCE);
  const steps = Math.max(
    1,
    Math.ceil(Math.max((span * quickest) / LONGEST_STEP, forSecondOrder / MOST_NODES)),
  );
  let nodes = Math.ceil(forSecondOrder / steps);
  const quarterStep = span / (4 * steps);
  for (let pair = 0; pair < pairs; pair++) {
    const gain = rates[pair] * quarterStep * rates[pair] * quarterStep;
    let needed = 1;
    for (let error = tugs[pair] * gain; error > SUM_TOLERANCE && needed <= MOST_NODES; error *= gain)
      needed++;
    nodes = Math.max(nodes, needed);
  }
  plan.steps = steps;
  plan.nodes = nodes;
  return nodes <= MOST_NODES && steps * nodes <= Math.max(MOST_NODES, AFFORDABLE_NODES * span * quickest);
}
