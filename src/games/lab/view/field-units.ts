import type { UnitNames } from '../../scene-contract.ts';
import type { Scene } from '../model/scene.ts';
import { UNITS } from '../model/units.ts';

/** What a number is multiplied by when its unit of each kind is changed. */
export type Factors = Record<keyof UnitNames, number>;

interface Dimension {
  fields: readonly string[];
  unit(names: UnitNames): string;
  factor(factors: Factors): number;
}

function plain(kind: keyof UnitNames, fields: string[]): Dimension {
  return { fields, unit: (names) => names[kind], factor: (factors) => factors[kind] };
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
  plain('length', ['radius', 'innerRadius', 'outerRadius', 'bodyRadius']),
  plain('time', ['step', 'time', 'speed', 'strobe', 'trail', 'fromSeconds', 'untilSeconds']),
  plain('mass', ['mass']),
  plain('charge', ['charge']),
  {
    fields: ['vx', 'vy', 'forward', 'outward'],
    unit: ({ length, time }) => `${length}/${time}`,
    factor: ({ length, time }) => length / time,
  },
  {
    fields: ['uniformGravityX', 'uniformGravityY'],
    unit: ({ length, time }) => `${length}/${time}²`,
    factor: ({ length, time }) => length / time ** 2,
  },
  {
    // Only an electric potential has another unit, and its contours soon find their own spacing again.
    fields: ['contour'],
    unit: ({ length, time }) => `${length}²/${time}²`,
    factor: ({ length, time }) => (length / time) ** 2,
  },
  {
    fields: ['gravity'],
    unit: ({ length, time, mass }) => `${length}³/(${mass}·${time}²)`,
    factor: ({ length, time, mass }) => length ** 3 / (mass * time ** 2),
  },
  {
    fields: ['coulomb'],
    unit: ({ length, time, mass, charge }) => `${mass}·${length}³/(${charge}²·${time}²)`,
    factor: ({ length, time, mass, charge }) => (mass * length ** 3) / (charge * time) ** 2,
  },
];

const BY_FIELD = new Map(
  DIMENSIONS.flatMap((dimension) => dimension.fields.map((field) => [field, dimension])),
);

/** The unit of a scene's numbers with this name, wherever in the scene they stand. */
export function unitOfField(scene: Scene, field: string): string | undefined {
  return BY_FIELD.get(field)?.unit(UNITS[scene.units]);
}

/** What a change of units multiplies the numbers with this name by; undefined for those without a unit. */
export function factorOfField(factors: Factors, field: string): number | undefined {
  return BY_FIELD.get(field)?.factor(factors);
}
