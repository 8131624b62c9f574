import type { JSX } from 'preact';
import { formatIn } from '../../core/measures.ts';
import { type Unit, unitFor } from '../../core/units.ts';
import { t } from '../../core/words.ts';
import { BodyPicker } from './body-picker.tsx';
import { CentrePicker } from './centre-picker.tsx';
import type { Inspection } from './inspection.ts';
import { QUANTITIES, type QuantityName, readBody, shownAs } from './readings.ts';

const ORBIT: QuantityName[] = [
  'lap',
  'period',
  'semiMajorAxis',
  'eccentricity',
  'periapsis',
  'apoapsis',
  'periapsisAngle',
  'distance',
  'orbitalSpeed',
];
const MOTION: QuantityName[] = ['x', 'y', 'vx', 'vy', 'speed', 'heading', 'kinetic', 'momentum'];
const FORCES: QuantityName[] = ['acceleration', 'ax', 'ay', 'pull', 'push', 'force'];
const BODY: QuantityName[] = ['mass', 'radius', 'charge'];

/** The parts of a vector share one unit. */
const VECTORS: QuantityName[][] = [
  ['x', 'y'],
  ['vx', 'vy', 'speed'],
  ['ax', 'ay', 'acceleration'],
];

/** A titled list of figures. It is left out if it has none. */
export function Figures({
  title,
  rows,
}: {
  title: string;
  rows: [label: string, figure: string][];
}): JSX.Element | null {
  if (rows.length === 0) return null;
  return (
    <section class="figures">
      <h2>{title}</h2>
      <dl>
        {rows.map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function motionTitle(inspection: Inspection): string {
  const { kind, body } = inspection.frame.value;
  const name = inspection.shownNameOf(body);
  return {
    rest: t('Motion'),
    'centre-of-mass': t('Motion, seen from the centre of mass'),
    body: name ? t('Motion, seen from {name}', { name }) : t('Motion, seen from a body that is gone'),
    rotating: t('Motion, seen in the rotating frame'),
  }[kind];
}

function orbitTitle(inspection: Inspection, centre: readonly number[], isBound: boolean): string {
  const name = inspection.nameOfCentre(centre);
  if (inspection.hidden.masses) return t('Measured from {name}', { name });
  return isBound ? t('Orbit around {name}', { name }) : t('Escaping from {name}', { name });
}

function Readings({ inspection }: { inspection: Inspection }): JSX.Element {
  const { values, centre, lapShare } = readBody(inspection, inspection.selectedIndex);
  const { radius, count } = inspection.bodies;
  const canOrbit = count > 2 && (inspection.laws.gravity > 0 || inspection.laws.coulomb > 0);
  const isBound = values.period !== undefined;
  const unitOf = (name: QuantityName): Unit => {
    const sizes = (VECTORS.find((parts) => parts.includes(name)) ?? [name]).map((part) =>
      Math.abs(values[part] ?? 0),
    );
    return unitFor(inspection.units, QUANTITIES[name].measure, Math.max(...sizes));
  };
  const rowsOf = (names: QuantityName[]): [string, string][] =>
    names.flatMap((name): [string, string][] => {
      const { label, sign } = shownAs(name, inspection.units);
      const value = values[name];
      if (value !== undefined) return [[label, formatIn(unitOf(name), sign * value, 5)]];
      if (name !== 'lap' || !isBound) return [];
      return [
        [
          label,
          lapShare === undefined
            ? t('too quick to time')
            : t('{percent}% of a lap', { percent: Math.floor(100 * lapShare) }),
        ],
      ];
    });
  return (
    <>
      {centre.length > 0 && <Figures title={orbitTitle(inspection, centre, isBound)} rows={rowsOf(ORBIT)} />}
      {centre.length === 1 &&
        (values.periapsis ?? Infinity) < radius[centre[0]] + radius[inspection.selectedIndex] && (
          <p class="muted">
            {t(
              'At its nearest this orbit touches {name}, so the body will crash before it goes all the way round.',
              { name: inspection.nameOfCentre(centre) },
            )}
          </p>
        )}
      {canOrbit && <CentrePicker inspection={inspection} />}
      <Figures title={motionTitle(inspection)} rows={rowsOf(MOTION)} />
      <Figures
        title={inspection.frame.value.kind === 'rest' ? t('Forces') : t('Real forces')}
        rows={rowsOf(FORCES)}
      />
      <Figures title={t('Body')} rows={rowsOf(BODY)} />
    </>
  );
}

/** The selected body's readings, under the control that chooses it. */
export function BodyTab({
  inspection,
  chooser = <BodyPicker inspection={inspection} />,
}: {
  inspection: Inspection;
  chooser?: JSX.Element;
}): JSX.Element {
  return (
    <>
      {chooser}
      {inspection.selectedIndex >= 0 ? (
        <Readings inspection={inspection} />
      ) : (
        <p class="muted">
          {t('Choose a body here, or press one in the field, to read its motion and its orbit.')}
        </p>
      )}
    </>
  );
}
