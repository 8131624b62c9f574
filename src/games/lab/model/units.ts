import { type Numbers, UNITS, type UnitSystem, type Units } from '../../../core/units.ts';

export { UNIT_SYSTEMS, UNITS, type UnitSystem } from '../../../core/units.ts';

/** The units of a scene's numbers, for `formatMeasure` and `readMeasure`. */
export function unitsOf(scene: { units: UnitSystem; view?: { numbers: Numbers } }): Units {
  return { ...UNITS[scene.units], numbers: scene.view?.numbers };
}
