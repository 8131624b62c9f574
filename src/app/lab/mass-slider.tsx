import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { indexOfBody } from '../../core/body-index.ts';
import { formatMeasure } from '../../core/measures.ts';
import { unitFor } from '../../core/units.ts';
import { t } from '../../core/words.ts';
import type { Hands } from './hands.ts';

const NOTCHES = 500;

/** By equal factors, from a hundredth of the first mass to ten times it, or to more than the heaviest body's. */
export function MassSlider({ hands, id }: { hands: Hands; id: number }): JSX.Element {
  const { inspection, level } = hands;
  const { bodies, units } = inspection;
  const slide = useRef<object | undefined>(undefined);
  const first = level.bodies[id].mass;
  const mass = bodies.mass[indexOfBody(bodies, id)];
  const heaviest = level.bodies.reduce((most, body) => Math.max(most, body.mass), 0) || 1;
  // Only its power of ten, since a mission may be to find that mass.
  const heavy = 10 ** Math.ceil(Math.log10(2 * heaviest));
  const least = Math.abs(first) / 100 || heavy / 1e7;
  const most = Math.max(10 * Math.abs(first), heavy);
  const notchOf = (size: number): number =>
    Math.max(0, Math.round((NOTCHES * Math.log(Math.abs(size) / least)) / Math.log(most / least)));
  const massAt = (notch: number): number => {
    if (notch === notchOf(first)) return first;
    const exact = (Math.sign(first) || 1) * least * (most / least) ** (notch / NOTCHES);
    const { size } = unitFor(units, 'mass', exact);
    return Number((exact / size).toPrecision(3)) * size;
  };
  const take = (): void => {
    slide.current = {};
    hands.hold();
    const held = new AbortController();
    const letGo = (): void => {
      held.abort();
      slide.current = undefined;
      hands.letGo();
    };
    for (const ending of ['pointerup', 'pointercancel']) addEventListener(ending, letGo, held);
  };
  return (
    <input
      type="range"
      aria-label={t('Mass of {name}', { name: inspection.shownNameOf(id) })}
      aria-valuetext={formatMeasure(units, 'mass', mass)}
      max={NOTCHES}
      value={notchOf(mass)}
      disabled={!hands.mayNow(id, 'weigh')}
      onPointerDown={take}
      onInput={(event) =>
        hands.setMass(id, massAt(event.currentTarget.valueAsNumber), slide.current ?? 'mass')
      }
    />
  );
}
