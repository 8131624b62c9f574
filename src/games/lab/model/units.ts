import { TAU } from '../../../core/geometry.ts';

export const UNIT_SYSTEMS = ['game', 'astronomical', 'si', 'scaled'] as const;

export type UnitSystem = (typeof UNIT_SYSTEMS)[number];

export interface Units {
  length: string;
  time: string;
  mass: string;
  charge: string;
  /** The usual G and k in these units. A scene states its own, and the units only label its numbers. */
  gravity: number;
  coulomb: number;
}

export const UNITS: Readonly<Record<UnitSystem, Units>> = {
  game: { length: 'px', time: 's', mass: 'mu', charge: 'qu', gravity: 1e6, coulomb: 1e6 },
  astronomical: {
    length: 'AU',
    time: 'yr',
    mass: 'M☉',
    charge: 'qu',
    gravity: TAU * TAU,
    coulomb: 0,
  },
  si: {
    length: 'm',
    time: 's',
    mass: 'kg',
    charge: 'C',
    gravity: 6.6743e-11,
    coulomb: 8.9875517862e9,
  },
  scaled: { length: 'lu', time: 'tu', mass: 'mu', charge: 'qu', gravity: 1, coulomb: 1 },
};
