import type { BodiesView } from '../core/game.ts';
import { length, lerp, TAU } from '../core/geometry.ts';
import { atan2 } from '../core/maths.ts';
import { attraction, type ForceLaw } from './force-law.ts';

/** The conic that one body would follow about another if nothing else pulled on them. */
export interface Orbit {
  /** Negative for an unbound orbit. */
  semiMajorAxis: number;
  eccentricity: number;
  periapsis: number;
  /** Infinity for an unbound orbit, as is the period. */
  apoapsis: number;
  period: number;
  /** The direction of the periapsis from the primary, in radians from x toward y. */
  periapsisAngle: number;
  /** Per unit of reduced mass, as is the angular momentum: twice the area swept in unit time. */
  energy: number;
  angularMomentum: number;
}

/** Undefined if the two do not attract each other, or are at one point. */
export function orbitOf(bodies: BodiesView, law: ForceLaw, body: number, primary: number): Orbit | undefined {
  const mu = attraction(bodies, law, body, primary) + attraction(bodies, law, primary, body);
  const x = bodies.x[body] - bodies.x[primary];
  const y = bodies.y[body] - bodies.y[primary];
  const vx = bodies.vx[body] - bodies.vx[primary];
  const vy = bodies.vy[body] - bodies.vy[primary];
  const distance = length(x, y);
  if (mu <= 0 || distance === 0) return undefined;
  const energy = (vx * vx + vy * vy) / 2 - mu / distance;
  const angularMomentum = x * vy - y * vx;
  const towardPeriapsisX = (angularMomentum * vy) / mu - x / distance;
  const towardPeriapsisY = (-angularMomentum * vx) / mu - y / distance;
  const eccentricity = length(towardPeriapsisX, towardPeriapsisY);
  const semiMajorAxis = -mu / (2 * energy);
  return {
    semiMajorAxis,
    eccentricity,
    periapsis: (angularMomentum * angularMomentum) / mu / (1 + eccentricity),
    apoapsis: energy < 0 ? semiMajorAxis * (1 + eccentricity) : Infinity,
    period: energy < 0 ? TAU * semiMajorAxis * Math.sqrt(semiMajorAxis / mu) : Infinity,
    periapsisAngle: atan2(towardPeriapsisY, towardPeriapsisX),
    energy,
    angularMomentum,
  };
}

/**
 * The body that this one is best said to orbit, or -1. It is the one with the strongest tide here,
 * which picks the Earth for the Moon although the Sun pulls harder. Heavier bodies come first, so
 * that the Earth orbits the Sun and not the Moon.
 */
export function primaryOf(bodies: BodiesView, body: number): number {
  const { count, x, y, mass } = bodies;
  let best = -1;
  let bestTide = 0;
  let bestIsHeavier = false;
  for (let other = 0; other < count; other++) {
    const distance = length(x[other] - x[body], y[other] - y[body]);
    const isHeavier = mass[other] >= mass[body];
    if (distance === 0 || mass[other] <= 0 || (bestIsHeavier && !isHeavier)) continue;
    const tide = mass[other] / (distance * distance * distance);
    if (tide <= bestTide && isHeavier === bestIsHeavier) continue;
    best = other;
    bestTide = tide;
    bestIsHeavier = isHeavier;
  }
  return best;
}

/** A lighter companion, such as Jupiter or the Moon, hardly moves the centre and does not make a pair. */
const LEAST_COMPANION_SHARE = 0.02;
/** In separations from a pair's centre. A moon of either member lies nearer, and a planet of both farther. */
const OUTSIDE_PAIR = 1.5;

/** The indices of what this body is best said to orbit: none, one body, or a pair that it stays outside of. */
export function centreOf(bodies: BodiesView, law: ForceLaw, body: number): number[] {
  const { count, mass } = bodies;
  const primary = primaryOf(bodies, body);
  if (primary < 0) return [];
  const fromPrimary = (other: number): number =>
    length(bodies.x[other] - bodies.x[primary], bodies.y[other] - bodies.y[primary]);
  const farthestCompanion = fromPrimary(body) / (OUTSIDE_PAIR - 1);
  let centre = [primary];
  let companionMass = LEAST_COMPANION_SHARE * mass[primary];
  for (let other = 0; other < count; other++) {
    if (other === body || other === primary || mass[other] < companionMass) continue;
    if (fromPrimary(other) > farthestCompanion) continue;
    const pair = [Math.min(primary, other), Math.max(primary, other)];
    const { x, y } = withCentre(bodies, body, pair);
    // The pair's widest separation holds still as they turn, so the answer does too.
    const widest =
      bodies.held[primary] && bodies.held[other]
        ? fromPrimary(other)
        : (orbitOf(bodies, law, other, primary)?.apoapsis ?? Infinity);
    if (OUTSIDE_PAIR * widest >= length(x[1] - x[0], y[1] - y[0])) continue;
    centre = pair;
    companionMass = mass[other];
  }
  return centre;
}

/** A column's value at the centre of mass of these bodies, or at their middle if they have no mass. */
export function atCentre(
  column: ArrayLike<number>,
  mass: ArrayLike<number>,
  centre: readonly number[],
): number {
  const [first, second = first] = centre;
  const total = mass[first] + mass[second];
  return lerp(column[first], column[second], total > 0 ? mass[second] / total : 0.5);
}

/** Two bodies: at index 0 this one, and at index 1 one that stands for the whole centre. */
export function withCentre(bodies: BodiesView, body: number, centre: readonly number[]): BodiesView {
  const mean = (column: ArrayLike<number>): number[] => [column[body], atCentre(column, bodies.mass, centre)];
  const sum = (column: ArrayLike<number>): number[] => [
    column[body],
    centre.reduce((total, index) => total + column[index], 0),
  ];
  return {
    count: 2,
    id: [0, 1],
    x: mean(bodies.x),
    y: mean(bodies.y),
    vx: mean(bodies.vx),
    vy: mean(bodies.vy),
    mass: sum(bodies.mass),
    charge: sum(bodies.charge),
    radius: [bodies.radius[body], centre.length === 1 ? bodies.radius[centre[0]] : 0],
    held: [bodies.held[body], Number(centre.every((index) => bodies.held[index]))],
  };
}
