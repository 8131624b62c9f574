import type { UnitNames } from '../../games/scene-contract.ts';

/** The arcade's own: pixels, seconds, and its units of mass and charge. */
export const GAME_UNITS: UnitNames = { length: 'px', time: 's', mass: 'mu', charge: 'qu' };

export type Units = UnitNames &
  Record<
    | 'area'
    | 'speed'
    | 'acceleration'
    | 'force'
    | 'energy'
    | 'potential'
    | 'momentum'
    | 'angularMomentum'
    | 'electricField'
    | 'voltage',
    string
  >;

export function deriveUnits({ length, time, mass, charge }: UnitNames): Units {
  const isSi = `${mass} ${length} ${time}` === 'kg m s';
  const force = isSi ? 'N' : `${mass}·${length}/${time}²`;
  const energy = isSi ? 'J' : `${mass}·${length}²/${time}²`;
  return {
    length,
    time,
    mass,
    charge,
    area: `${length}²`,
    speed: `${length}/${time}`,
    acceleration: `${length}/${time}²`,
    force,
    energy,
    potential: isSi ? 'J/kg' : `${length}²/${time}²`,
    momentum: `${mass}·${length}/${time}`,
    angularMomentum: `${mass}·${length}²/${time}`,
    electricField: `${force}/${charge}`,
    voltage: isSi ? 'V' : `${energy}/${charge}`,
  };
}
