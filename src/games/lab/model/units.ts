import { TAU } from '../../../core/geometry.ts';

export const UNIT_SYSTEMS = ['game', 'astronomical', 'si', 'scaled'] as const;

export type UnitSystem = (typeof UNIT_SYSTEMS)[number];

export interface Units {
  length: string;
  time: string;
  mass: string;
  charge: string;
  /** The usual G and k in these units. A scene states its own. */
  gravity: number;
  coulomb: number;
  /** How many metres, seconds and kilograms they are, if they have a size. */
  inSi?: { length: number; time: number; mass: number };
}

const SI_GRAVITY = 6.6743e-11;
const AU_METRES = 149_597_870_700;
/** G times the Sun's mass, which is known far better than either. */
const SUN_PULL = 1.32712440018e20;

export const UNITS: Readonly<Record<UnitSystem, Units>> = {
  game: { length: 'px', time: 's', mass: 'mu', charge: 'qu', gravity: 1e6, coulomb: 1e6 },
  astronomical: {
    length: 'AU',
    time: 'yr',
    mass: 'M☉',
    charge: 'qu',
    gravity: TAU * TAU,
    coulomb: 0,
    inSi: {
      length: AU_METRES,
      // The year of a circular orbit of 1 AU, which makes G exactly 4π².
      time: TAU * AU_METRES * Math.sqrt(AU_METRES / SUN_PULL),
      mass: SUN_PULL / SI_GRAVITY,
    },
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
