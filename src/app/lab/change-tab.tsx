import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { length, type Point } from '../../core/geometry.ts';
import { directionOf, formatMeasure, signOfY, vectorToward } from '../../core/measures.ts';
import { type Measure, unitFor } from '../../core/units.ts';
import { t } from '../../core/words.ts';
import { MeasureField } from '../../ui/measure-field.tsx';
import { BodyPicker } from '../inspector/body-picker.tsx';
import { kinematicsAt } from '../inspector/reference-frame.ts';
import { ChangeList } from './change-list.tsx';
import type { Experiment } from './experiment.ts';
import { MassSlider } from './mass-slider.tsx';

const DIGITS = 5;
/** A number below this share of its usual size is what rounding has left of 0. */
const NOISE = 1e-9;

interface TypedProps {
  experiment: Experiment;
  label: string;
  measure: Measure;
  value: number;
  /** Chooses the unit. */
  typical: number;
  /** Returns what is wrong with the number, if it is refused. */
  onChange(value: number): string | undefined;
}

/** A number of the running scene. Typing in it stops the clock. */
export function Typed({ experiment, label, measure, value, typical, onChange }: TypedProps): JSX.Element {
  const { units } = experiment.inspection;
  // The scene rounds or limits what it is given. Neither the number nor its unit may change while it is typed.
  const [entry, setEntry] = useState<{ value: number; typical: number; refusal?: string }>();
  const end = (): void => setEntry(undefined);
  useLayoutEffect(() => {
    if (!entry) return undefined;
    addEventListener('pointerdown', end);
    return () => removeEventListener('pointerdown', end);
  }, [entry]);
  const { size } = unitFor(units, measure, typical);
  const isNothing = Math.abs(value) < NOISE * Math.abs(typical);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the events of the field inside it
    <div
      class="typed"
      onFocusIn={() => experiment.playback.pause()}
      onFocusOut={end}
      onKeyDown={({ key, ctrlKey, metaKey }) => {
        if (ctrlKey || metaKey || (key === 'Enter' && !entry?.refusal)) end();
      }}
    >
      <MeasureField
        label={label}
        units={units}
        measure={measure}
        typical={entry?.typical ?? typical}
        value={entry?.value ?? (isNothing ? 0 : Number((value / size).toPrecision(DIGITS)) * size)}
        error={entry?.refusal}
        onChange={(typed) => setEntry({ typical, ...entry, value: typed, refusal: onChange(typed) })}
      />
    </div>
  );
}

function Fields({ experiment, id }: { experiment: Experiment; id: number }): JSX.Element {
  const { hands, inspection } = experiment;
  const { bodies, selectedIndex, playfield } = inspection;
  const mass = bodies.mass[selectedIndex];
  const { camera } = playfield.surface.viewport;
  // A body at rest has no direction, yet one may be typed before its speed, or a 0 on the way to 0.5.
  const [typedDirection, setDirection] = useState(0);
  // Read afresh for each change, since the fields are drawn only a few times a second.
  const now = (): Point & { speed: number; direction: number; isMoving: boolean } => {
    const { x, y, vx, vy } = kinematicsAt(inspection.bodies, inspection.selectedIndex);
    const speed = length(vx, vy);
    const isMoving = speed > NOISE * hands.usualSpeed;
    return { x, y, speed, isMoving, direction: isMoving ? directionOf(vx, vy) : typedDirection };
  };
  const { x, y, speed, direction, isMoving } = now();
  const field = (
    label: string,
    measure: Measure,
    value: number,
    typical: number,
    onChange: TypedProps['onChange'],
  ): JSX.Element => <Typed {...{ experiment, label, measure, value, typical, onChange }} />;
  const aim = (size: number, degrees: number, gesture: string): string | undefined => {
    if (size < 0) return t('must be at least 0');
    setDirection(degrees);
    return hands.setVelocity(id, vectorToward(size, degrees), gesture);
  };
  const sign = signOfY(inspection.units);
  const span = length(x, y) || camera.height / camera.scale;
  return (
    <>
      {hands.mayNow(id, 'burn') && (
        <div class="control-row">
          {field(t('Speed'), 'speed', speed, isMoving ? speed : hands.usualSpeed, (to) =>
            aim(to, now().direction, 'speed'),
          )}
          {field(t('Direction'), 'angle', direction, 1, (to) => aim(now().speed, to, 'direction'))}
        </div>
      )}
      {hands.mayNow(id, 'move') && (
        <div class="control-row">
          {field('x', 'length', x, span, (to) => hands.move(id, { x: to, y: now().y }, 'x'))}
          {field('y', 'length', sign * y, span, (to) =>
            hands.move(id, { x: now().x, y: sign * to + 0 }, 'y'),
          )}
        </div>
      )}
      {hands.mayNow(id, 'weigh') && (
        <div class="control-row mass-row">
          {field(t('Mass'), 'mass', mass, mass, (to) => hands.setMass(id, to, 'mass'))}
          <MassSlider hands={hands} id={id} />
        </div>
      )}
    </>
  );
}

function advice({ hands, inspection }: Experiment, id: number | undefined): string {
  const name = inspection.shownNameOf(id);
  if (!name) return t('Choose a body here, or press one in the field.');
  if (!hands.mayEver(id)) return t('{name} cannot be changed.', { name });
  if (!hands.mayNow(id)) return t('{name} cannot be changed now. Go back to the start.', { name });
  const time = formatMeasure(inspection.units, 'time', inspection.time);
  return t('The motion goes on from these numbers at {time}. A direction of 0° is right, and 90° is up.', {
    time,
  });
}

/** The selected body's numbers, to be typed over. */
export function ChangeTab({ experiment }: { experiment: Experiment }): JSX.Element {
  const { inspection } = experiment;
  const id = inspection.selected.value;
  return (
    <>
      <BodyPicker inspection={inspection} />
      {id !== undefined && inspection.selectedIndex >= 0 && (
        <Fields key={id} experiment={experiment} id={id} />
      )}
      <p class="muted">{advice(experiment, id)}</p>
      <ChangeList experiment={experiment} />
    </>
  );
}
