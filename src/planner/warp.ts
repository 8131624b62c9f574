import { hasThrust, type Projection } from '../core/flight-plan.ts';
import { clamp } from '../core/geometry.ts';

export const WARP_PACE = 8;
/** Warp ends this long before each kind of event. */
const LEAD_SECONDS = { burn: 0.6, goal: 1.2, danger: 3 };
/** It slows so as to be this far from its end in real time. The longest frame is shorter, so none overshoots. */
const BRAKING_SECONDS = 0.2;

/** The tick at which a warp begun at `from` must end: before the next burn, goal or danger. */
export function warpEnd({ plan, waypoints }: Projection, from: number, ticksPerSecond: number): number {
  const burns = plan.filter((burn) => hasThrust(burn)).map(({ tick }) => ({ tick, kind: 'burn' as const }));
  const ends = [...burns, ...waypoints].map(({ tick, kind }) => {
    const end = tick - LEAD_SECONDS[kind] * ticksPerSecond;
    // A player who warps again at a burn or a goal wants the next thing. Nothing warps into danger.
    return end > from || (kind === 'danger' && tick > from) ? end : Infinity;
  });
  return Math.min(...ends);
}

export function warpPace(ticksLeft: number, ticksPerSecond: number): number {
  return clamp(ticksLeft / ticksPerSecond / BRAKING_SECONDS, 1, WARP_PACE);
}
