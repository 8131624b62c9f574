import { length, type Point } from '../../../core/geometry.ts';
import type { Level } from './level.ts';
import { AT_REST_PX_PER_S } from './state.ts';

export function missileMass({ missile }: Level, fuel: number): number {
  const empty = missile.mass / missile.massRatio;
  return empty + ((missile.mass - empty) * fuel) / missile.fuel;
}

/** Burns a second, on average. */
export function missileBurnRate(level: Level, fuel: number): number {
  return (level.burnRate * fuel) / level.missile.fuel;
}

/** Where to burn toward, given the ship's position (dx, dy) and velocity (ux, uy) relative to the missile. */
export function missileAim(level: Level, dx: number, dy: number, ux: number, uy: number): Point {
  const speed = length(ux, uy);
  const seconds = speed > AT_REST_PX_PER_S ? (level.missile.lead * length(dx, dy)) / speed : 0;
  return { x: dx + ux * seconds, y: dy + uy * seconds };
}
