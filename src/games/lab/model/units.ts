import { TAU } from '../../../core/geometry.ts';
import {
  AU_METRES,
  GAME_UNITS,
  type Numbers,
  SI_GRAVITY,
  SUN_KILOGRAMS,
  type Units,
  YEAR_SECONDS,
} from '../../../core/units.ts';

export const UNIT_SYSTEMS = ['game', 'astronomical', 'si', 'scaled'] as const;

export type UnitSystem = (typeof UNIT_SYSTEMS)[number];

interface UnitsWithConstants extends Units {
  /** The usual G and k in these units. A scene states its own. */
  gravity: number;
  coulomb: number;
}

export const UNITS: Readonly<Record<UnitSystem, UnitsWithConstants>> = {
  game: { ...GAME_UNITS, gravity: 1e6, coulomb: 1e6 },
  astronomical: {
    length: 'AU',
    time: 'yr',
    mass: 'M☉',
    charge: 'qu',
    gravity: TAU * TAU,
    coulomb: 0,
    inSi: { length: AU_METRES, time: YEAR_SECONDS, mass: SUN_KILOGRAMS },
  },
  si: {
    length: 'm',
    time: 's',
    mass: 'kg',
    charge: 'C',
    gravity: SI_GRAVITY,
    coulomb: 8.9875517862e9,
    inSi: { length: 1, time: 1, mass: 1 },
  },
  scaled: { length: 'lu', time: 'tu', mass: 'mu', charge: 'qu', gravity: 1, coulomb: 1 },
};

/** The units of a scene's numbers, for `formatMeasure` and `readMeasure`. */
export function unitsOf(scene: { units: UnitSystem; view?: { numbers: Numbers } }): Units {
  return { ...UNITS[scene.units], numbers: scene.view?.numbers };
}
