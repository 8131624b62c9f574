import type { Scene } from '../model/scene.ts';
import { UNITS } from '../model/units.ts';

const LENGTHS = [
  'x',
  'y',
  'radius',
  'innerRadius',
  'outerRadius',
  'bodyRadius',
  'left',
  'top',
  'right',
  'bottom',
  'span',
  'width',
  'arrowX',
  'arrowY',
];

/** The unit of a scene's numbers with this name, wherever in the scene they stand. */
export function unitOfField(scene: Scene, field: string): string | undefined {
  const { length, time, mass, charge } = UNITS[scene.units];
  const fieldsByUnit: [unit: string, fields: string[]][] = [
    [length, LENGTHS],
    [`${length}/${time}`, ['vx', 'vy', 'forward']],
    [`${length}/${time}²`, ['uniformGravityX', 'uniformGravityY']],
    [time, ['step', 'time', 'speed', 'strobe', 'trail', 'fromSeconds', 'untilSeconds']],
    [mass, ['mass']],
    [charge, ['charge']],
    [`${length}³/(${mass}·${time}²)`, ['gravity']],
    [`${mass}·${length}³/(${charge}²·${time}²)`, ['coulomb']],
  ];
  return fieldsByUnit.find(([, fields]) => fields.includes(field))?.[0];
}
