import { length } from '../../core/geometry.ts';
import { formatMeasure } from '../../core/measures.ts';
import type { Units } from '../../core/units.ts';
import { shownText, t } from '../../core/words.ts';
import type { SceneChange } from '../../games/scene-contract.ts';

/** What a change does, in a sentence for each part. */
export function describeChange(units: Units, change: SceneChange): string {
  const { mass, forward, outward, vx, vy } = change;
  const body = shownText(change.body);
  const speed = (value: number): string => formatMeasure(units, 'speed', Math.abs(value));
  const burn =
    outward !== 0
      ? t('{body} burns {speed}.', { body, speed: speed(length(forward, outward)) })
      : forward > 0
        ? t('{body} speeds up by {speed}.', { body, speed: speed(forward) })
        : t('{body} slows down by {speed}.', { body, speed: speed(forward) });
  return [
    (change.x !== undefined || change.y !== undefined) && t('{body} is moved.', { body }),
    mass !== undefined &&
      t('{body} gets a mass of {mass}.', { body, mass: formatMeasure(units, 'mass', mass) }),
    change.fromRest && t('{body} is stopped.', { body }),
    (vx !== 0 || vy !== 0) && t('{body} is pushed by {speed}.', { body, speed: speed(length(vx, vy)) }),
    (forward !== 0 || outward !== 0) && burn,
  ]
    .filter(Boolean)
    .join(' ');
}
