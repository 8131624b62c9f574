import { notationFor, signOfY } from '../../../core/measures.ts';
import type { Notation } from '../../../core/number-text.ts';
import { type Path, valueAt } from '../../../core/paths.ts';
import { type Measure, unitFor } from '../../../core/units.ts';
import type { Scene } from '../model/scene.ts';
import { unitsOf } from '../model/units.ts';
import { scalesOf } from './scales.ts';

/** What a number is multiplied by when its unit of each kind is changed. */
export type Factors = Record<'length' | 'time' | 'mass' | 'charge', number>;

interface Dimension {
  fields: readonly string[];
  measure: Measure;
  factor(factors: Factors): number;
}

function plain(measure: keyof Factors, fields: string[]): Dimension {
  return { fields, measure, factor: (factors) => factors[measure] };
}

const DIMENSIONS: readonly Dimension[] = [
  plain('length', [
    'x',
    'y',
    'arrowX',
    'arrowY',
    'left',
    'top',
    'right',
    'bottom',
    'span',
    'width',
    'height',
  ]),
  plain('length', [
    'radius',
    'innerRadius',
    'outerRadius',
    'bodyRadius',
    'distance',
    'minDistance',
    'maxDistance',
  ]),
  plain('time', [
    'step',
    'time',
    'speed',
    'strobe',
    'trail',
    'fromSeconds',
    'untilSeconds',
    'minPeriod',
    'maxPeriod',
    'holdTime',
  ]),
  plain('mass', ['mass']),
  plain('charge', ['charge']),
  {
    fields: ['vx', 'vy', 'forward', 'outward', 'maxSpeed', 'deltaV'],
    measure: 'speed',
    factor: ({ length, time }) => length / time,
  },
  {
    fields: ['uniformGravityX', 'uniformGravityY'],
    measure: 'acceleration',
    factor: ({ length, time }) => length / time ** 2,
  },
  {
    // Only an electric potential has another unit, and its contours soon find their own spacing again.
    fields: ['contour'],
    measure: 'potential',
    factor: ({ length, time }) => (length / time) ** 2,
  },
  {
    fields: ['gravity'],
    measure: 'gravity',
    factor: ({ length, time, mass }) => length ** 3 / (mass * time ** 2),
  },
  {
    fields: ['coulomb'],
    measure: 'coulomb',
    factor: ({ length, time, mass, charge }) => (mass * length ** 3) / (charge * time) ** 2,
  },
];

const BY_FIELD = new Map(
  DIMENSIONS.flatMap((dimension) => dimension.fields.map((field) => [field, dimension])),
);

/** These are stored with y down. Uniform gravity is left out, since its title says which way it pulls. */
const ALONG_Y = ['y', 'vy', 'arrowY', 'top', 'bottom'];
/** The two parts of a place or a velocity share a unit, whichever is larger. */
const PAIRS = [
  ['x', 'y'],
  ['vx', 'vy'],
];

/** How the number at this place in a scene is shown and typed, if it has a unit. */
export function notationAt(scene: Scene, path: Path): Notation | undefined {
  const field = String(path.at(-1));
  const measure = BY_FIELD.get(field)?.measure;
  if (!measure) return undefined;
  const units = unitsOf(scene);
  const sizes = (PAIRS.find((pair) => pair.includes(field)) ?? [field]).map((name) =>
    Math.abs(Number(valueAt(scene, [...path.slice(0, -1), name])) || 0),
  );
  return notationFor(
    units,
    measure,
    Math.max(...sizes) || usualSize(scene, measure),
    ALONG_Y.includes(field) ? signOfY(units) : 1,
  );
}

/** The nearest stored value that is shown with this many digits. */
export function roundAsShown(scene: Scene, measure: Measure, value: number, digits: number): number {
  const { size } = unitFor(unitsOf(scene), measure, value);
  return Number((value / size).toPrecision(digits)) * size;
}

/** Chooses the unit of a field that stands at 0. */
export function usualSize(scene: Scene, measure: Measure): number {
  const { span, speed, time } = scalesOf(scene);
  const sizes: Partial<Record<Measure, number>> = { length: span / 10, speed, time };
  return sizes[measure] ?? 0;
}

/** What a change of units multiplies the numbers with this name by; undefined for those without a unit. */
export function factorOfField(factors: Factors, field: string): number | undefined {
  return BY_FIELD.get(field)?.factor(factors);
}
