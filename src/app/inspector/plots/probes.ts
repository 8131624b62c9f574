import { indexOfBody } from '../../../core/body-index.ts';
import type { BodiesView } from '../../../core/game.ts';
import { RADIANS_PER_DEGREE } from '../../../core/geometry.ts';
import type { PlotName } from '../../../core/plot-names.ts';
import { attraction, type ForceLaw, inverseDistance } from '../../../physics/force-law.ts';
import { atCentre, type Orbit, orbitOf } from '../../../physics/orbit.ts';
import { kinematicsAt, poseOf, type ReferenceFrame, seenFrom } from '../reference-frame.ts';
import type { Sample } from '../sample.ts';
import { periapsisDirection, type Waypoint } from '../tracks.ts';

/** A body, and the one or two that it is measured from. */
export interface Pairing {
  body: number;
  centre: number[];
  /** What a sample leaves out: the body's first, then the centre's. */
  traits: Pick<BodiesView, 'charge' | 'radius' | 'held'>;
}

/** What one plot measures, by ids. Plain data, so that a worker can measure it too. */
export interface Probe {
  name: PlotName;
  law: ForceLaw;
  /** For the plots of one body's motion. */
  motion?: { body: number; frame: ReferenceFrame };
  /** For the plots of orbits and of two bodies. */
  pairings: Pairing[];
}

/** The bodies that a sample must hold for this plot. */
export function idsIn({ motion, pairings }: Probe): number[] {
  const ofMotion = motion ? [motion.body, motion.frame.body, motion.frame.partner] : [];
  return [...ofMotion, ...pairings.flatMap(({ body, centre }) => [body, ...centre])].filter((id) => id >= 0);
}

/** The body at index 0, and its centre at rest at the origin. Undefined while one of them does not exist. */
export function pairAt(sample: Sample, { body, centre, traits }: Pairing): BodiesView | undefined {
  const index = indexOfBody(sample, body);
  const indices = centre.map((id) => indexOfBody(sample, id));
  if (index < 0 || indices.includes(-1)) return undefined;
  const { mass } = sample;
  const from = (column: ArrayLike<number>): number[] => [column[index] - atCentre(column, mass, indices), 0];
  const [x, y, vx, vy] = [from(sample.x), from(sample.y), from(sample.vx), from(sample.vy)];
  const masses = [mass[index], indices.reduce((sum, each) => sum + mass[each], 0)];
  const { charge, radius, held } = traits;
  return { count: 2, id: [0, 1], x, y, vx, vy, mass: masses, charge, radius, held };
}

export function pullIn(pair: BodiesView, law: ForceLaw): number {
  return attraction(pair, law, 0, 1) + attraction(pair, law, 1, 0);
}

export function waypointOf({ x, y, vx, vy }: BodiesView, time: number): Waypoint {
  return { x: x[0], y: y[0], vx: vx[0], vy: vy[0], time };
}

/** One value for each line, as stored. Undefined where the sample does not tell. */
type Measuring = (sample: Sample, probe: Probe) => number[] | undefined;

function ofPairs(read: (pair: BodiesView, law: ForceLaw) => number | undefined): Measuring {
  return (sample, { pairings, law }) =>
    pairings.map((pairing) => {
      const pair = pairAt(sample, pairing);
      return (pair && read(pair, law)) ?? Number.NaN;
    });
}

function ofOrbits(read: (orbit: Orbit) => number | undefined): Measuring {
  return ofPairs((pair, law) => {
    const orbit = orbitOf(pair, law, 0, 1);
    return orbit && read(orbit);
  });
}

function ofMotion(read: (x: number, y: number, vx: number, vy: number) => number[]): Measuring {
  return (sample, { motion }) => {
    const index = indexOfBody(sample, motion?.body ?? -1);
    const pose = motion && index >= 0 && poseOf(motion.frame, sample);
    if (!pose) return undefined;
    const { x, y, vx, vy } = seenFrom(pose, kinematicsAt(sample, index));
    return read(x, y, vx, vy);
  };
}

const distances = ofPairs(({ x, y }) => Math.sqrt(x[0] * x[0] + y[0] * y[0]));

const MEASURINGS: Record<PlotName, Measuring> = {
  energy: ({ totals }) =>
    totals && !Number.isNaN(totals.energy) ? [totals.kinetic, totals.potential, totals.energy] : undefined,
  momentum: ({ totals }) => totals && [totals.momentumX, totals.momentumY],
  'angular-momentum': ({ totals }) => totals && [totals.angularMomentum],
  position: ofMotion((x, y) => [x, y]),
  velocity: ofMotion((_x, _y, vx, vy) => [vx, vy, Math.hypot(vx, vy)]),
  distance: distances,
  'orbital-energy'(sample, { pairings, law }) {
    const pair = pairAt(sample, pairings[0]);
    if (!pair) return undefined;
    const { x, y, vx, vy } = kinematicsAt(pair, 0);
    const kinetic = (vx * vx + vy * vy) / 2;
    const potential = -pullIn(pair, law) * inverseDistance(x * x + y * y, pair.radius[0] + pair.radius[1]);
    return [kinetic, potential, kinetic + potential];
  },
  'semi-major-axis': ofOrbits(({ semiMajorAxis }) => (semiMajorAxis > 0 ? semiMajorAxis : undefined)),
  eccentricity: ofOrbits(({ eccentricity }) => eccentricity),
  'periapsis-direction': ofOrbits(periapsisDirection),
  separation: distances,
  /** Anticlockwise from the second pairing's body to the first's or, with only one, from the right. */
  'angle-between'(sample, { pairings }) {
    const [to, from] = pairings.map((pairing) => pairAt(sample, pairing));
    if (!to || (pairings.length > 1 && !from)) return undefined;
    const [x, y] = from ? [from.x[0], from.y[0]] : [1, 0];
    return [Math.atan2(y * to.x[0] - x * to.y[0], x * to.x[0] + y * to.y[0]) / RADIANS_PER_DEGREE];
  },
};

export function measure(probe: Probe, sample: Sample): number[] | undefined {
  return MEASURINGS[probe.name](sample, probe);
}
