import { clamp, distance, lerp, type Point } from '../../../core/geometry.ts';
import { angleToward } from '../model/flight.ts';
import { type Aim, FULL_POWER } from '../model/flight-state.ts';

/** Round Toshi, power grows from its least at the inner radius to full at the outer. The shot map uses the same dial. */
export const DIAL = { inner: 70, outer: 280 };

export function aimAt(pad: Point, point: Point, minPower: number): Aim {
  const out = clamp((distance(pad, point) - DIAL.inner) / (DIAL.outer - DIAL.inner), 0, 1);
  return { angle: angleToward(pad, point), power: Math.round(lerp(minPower, FULL_POWER, out)) };
}

export function dialRadius(power: number, minPower: number): number {
  return lerp(DIAL.inner, DIAL.outer, (power - minPower) / (FULL_POWER - minPower));
}
