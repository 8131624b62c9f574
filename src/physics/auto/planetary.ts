import { spend } from '../../core/work.ts';
import * as cloud from '../cloud.ts';
import * as forceLaw from '../force-law.ts';
import { difference, type Group } from '../group.ts';
import * as kepler from '../kepler.ts';
import { sumPairs } from '../pair-sum.ts';
import type { Rules } from '../world.ts';
import { gaussLegendre, type Quadrature } from './gauss-legendre.ts';
import { MOST_BODIES, plan, planSteps } from './planetary-plan.ts';

// Wisdom and Holman's splitting, for bodies that circle one dominant mass. Each follows an exact
// ellipse about the centre of mass of all inside it (Jacobi's coordinates), and takes the others'
// tugs as kicks at Gauss's nodes (Laskar and Robutel's SABA). A lone pair needs no kick at all.

const { x: X, y: Y, vx: VX, vy: VY, mu: MU, size: SIZE } = kepler.ORBIT;
const { POINT_SIZE, WEIGHT, FIELD_X, FIELD_Y } = cloud;
const { followConics } = kepler;
const { paddedInverseCube } = forceLaw;
const WORK_PER_CONIC = 10;

/** Body indices: the sun, then the others from the inside out. */
const order = new Int32Array(MOST_BODIES);
const distances = new Float64Array(MOST_BODIES);
const masses = new Float64Array(MOST_BODIES);
const radii = new Float64Array(MOST_BODIES);
/** Each body's share of the mass up to and including it. */
const shares = new Float64Array(MOST_BODIES);
/** The sun's record holds the whole system's centre of mass, as seen from the sun at the start. */
const orbits = new Float64Array(MOST_BODIES * SIZE);
const points = new Float64Array(MOST_BODIES * POINT_SIZE);
const quadratures: Quadrature[] = [];

function sortOutward({ count, x, y, mass }: Group): void {
  let sun = 0;
  for (let i = 1; i < count; i++) if (mass[i] > mass[sun]) sun = i;
  for (let i = 0; i < count; i++) {
    const distance = i === sun ? -1 : (x[i] - x[sun]) * (x[i] - x[sun]) + (y[i] - y[sun]) * (y[i] - y[sun]);
    let rank = i;
    for (; rank > 0 && distances[rank - 1] > distance; rank--) {
      distances[rank] = distances[rank - 1];
      order[rank] = order[rank - 1];
    }
    distances[rank] = distance;
    order[rank] = i;
  }
}

function readOrbits({ count, x, y, xLow, yLow, vx, vy, mass, radius }: Group, gravity: number): void {
  const sun = order[0];
  let mu = 0;
  orbits[X] = orbits[Y] = orbits[VX] = orbits[VY] = 0;
  for (let rank = 0; rank < count; rank++) {
    const body = order[rank];
    const at = rank * SIZE;
    masses[rank] = gravity * mass[body];
    points[rank * POINT_SIZE + WEIGHT] = masses[rank];
    radii[rank] = radius[body];
    mu += masses[rank];
    if (rank === 0) continue;
    shares[rank] = masses[rank] / mu;
    orbits[at + MU] = mu;
    orbits[at + X] = difference(x, xLow, sun, body) - orbits[X];
    orbits[at + Y] = difference(y, yLow, sun, body) - orbits[Y];
    orbits[at + VX] = vx[body] - vx[sun] - orbits[VX];
    orbits[at + VY] = vy[body] - vy[sun] - orbits[VY];
    for (let part = X; part <= VY; part++) orbits[part] += shares[rank] * orbits[at + part];
  }
}

/** Kicks each orbit by all the forces, less the pull that its ellipse stands for. */
function kick(count: number, time: number): void {
  let centreX = 0;
  let centreY = 0;
  points[FIELD_X] = points[FIELD_Y] = 0;
  for (let rank = 1; rank < count; rank++) {
    const point = rank * POINT_SIZE;
    points[point + X] = orbits[rank * SIZE + X] + centreX;
    points[point + Y] = orbits[rank * SIZE + Y] + centreY;
    points[point + FIELD_X] = points[point + FIELD_Y] = 0;
    centreX += shares[rank] * orbits[rank * SIZE + X];
    centreY += shares[rank] * orbits[rank * SIZE + Y];
  }
  sumPairs(points, 0, count, 0, count);
  let insideX = points[FIELD_X];
  let insideY = points[FIELD_Y];
  for (let rank = 1; rank < count; rank++) {
    const at = rank * SIZE;
    const x = orbits[at + X];
    const y = orbits[at + Y];
    const ax = points[rank * POINT_SIZE + FIELD_X] - insideX;
    const ay = points[rank * POINT_SIZE + FIELD_Y] - insideY;
    const central = orbits[at + MU] * paddedInverseCube(x * x + y * y, 0);
    orbits[at + VX] += (ax + central * x) * time;
    orbits[at + VY] += (ay + central * y) * time;
    insideX += shares[rank] * ax;
    insideY += shares[rank] * ay;
  }
}

function writeOrbits(group: Group, span: number): void {
  const { count, x, y, xLow, yLow, vx, vy } = group;
  const sun = order[0];
  const [startX, startY, startVx, startVy] = [orbits[X], orbits[Y], orbits[VX], orbits[VY]];
  orbits[X] = orbits[Y] = orbits[VX] = orbits[VY] = 0;
  for (let rank = 1; rank < count; rank++) {
    for (let part = X; part <= VY; part++) {
      const own = orbits[rank * SIZE + part];
      orbits[rank * SIZE + part] += orbits[part];
      orbits[part] += shares[rank] * own;
    }
  }
  group.move(
    sun,
    (vx[sun] + startVx) * span + (startX - orbits[X]),
    (vy[sun] + startVy) * span + (startY - orbits[Y]),
  );
  vx[sun] += startVx - orbits[VX];
  vy[sun] += startVy - orbits[VY];
  for (let rank = 1; rank < count; rank++) {
    const body = order[rank];
    x[body] = x[sun];
    y[body] = y[sun];
    xLow[body] = xLow[sun];
    yLow[body] = yLow[sun];
    group.move(body, orbits[rank * SIZE + X], orbits[rank * SIZE + Y]);
    vx[body] = vx[sun] + orbits[rank * SIZE + VX];
    vy[body] = vy[sun] + orbits[rank * SIZE + VY];
  }
}

function hasGravityAlone({ count, sources, held, charge }: Group, rules: Rules): boolean {
  if (count < 2 || count > MOST_BODIES || sources === 0 || (count > 2 && sources < count)) return false;
  if (rules.gravity === 0 || rules.walls || rules.uniformGravityX !== 0 || rules.uniformGravityY !== 0)
    return false;
  for (let i = 0; i < count; i++) if (held[i] || charge[i] * rules.coulomb !== 0) return false;
  return true;
}

/** Moves the group on by `span` if it is a calm system of planets. Else it returns false, and moves nothing. */
export function followPlanets(group: Group, rules: Rules, span: number): boolean {
  if (!hasGravityAlone(group, rules)) return false;
  const { count } = group;
  sortOutward(group);
  readOrbits(group, rules.gravity);
  if (!planSteps(orbits, masses, radii, count, span)) return false;
  const { steps } = plan;
  spend(WORK_PER_CONIC * count * (steps * plan.nodes + 1));
  quadratures[plan.nodes] ??= gaussLegendre(plan.nodes);
  const { nodes, weights } = quadratures[plan.nodes];
  const step = span / steps;
  let reached = 0;
  for (let done = 0; done < steps; done++, reached -= 1) {
    for (let node = 0; node < nodes.length; node++) {
      followConics(orbits, 1, count, (nodes[node] - reached) * step);
      kick(count, weights[node] * step);
      reached = nodes[node];
    }
  }
  followConics(orbits, 1, count, -reached * step);
  writeOrbits(group, span);
  return true;
}
