import type { BodiesView } from '../core/game.ts';
import { length, TAU } from '../core/geometry.ts';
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
