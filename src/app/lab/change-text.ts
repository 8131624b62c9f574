import { length } from '../../core/geometry.ts';
import { formatMeasure } from '../../core/measures.ts';
import type { Units } from '../../core/units.ts';
import type { SceneChange } from '../../games/scene-contract.ts';

/** What a change does, in a sentence for each part. */
export function describeChange(units: Units, change: SceneChange): string {
  const { body, mass, forward, outward, vx, vy } = change;
  const speed = (value: number): string => formatMeasure(units, 'speed', Math.abs(value));
  const burn =
    outward !== 0
      ? `${body} burns ${speed(length(forward, outward))}.`
      : forward > 0
        ? `${body} speeds up by ${speed(forward)}.`
        : `${body} slows down by ${speed(forward)}.`;
  return [
    (change.x !== undefined || change.y !== undefined) && `${body} is moved.`,
    mass !== undefined && `${body} gets a mass of ${formatMeasure(units, 'mass', mass)}.`,
    change.fromRest && `${body} is stopped.`,
    (vx !== 0 || vy !== 0) && `${body} is pushed by ${speed(length(vx, vy))}.`,
    (forward !== 0 || outward !== 0) && burn,
  ]
    .filter(Boolean)
    .join(' ');
}
