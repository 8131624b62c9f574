import { storedText, t } from '../../../core/words.ts';

/** The values of the bodies' `kind` column. */
export const Kind = {
  ship: 0,
  sun: 1,
  planet: 2,
  propellant: 3,
  unobtainium: 4,
  shyUnobtainium: 5,
  chargedUnobtainium: 6,
  health: 7,
  shyHealth: 8,
  chargedHealth: 9,
  junk: 10,
  spawner: 11,
  shooter: 12,
  missile: 13,
  station: 14,
  pirate: 15,
} as const;

export type KindName = keyof typeof Kind;
export const KIND_NAMES = Object.keys(Kind) as KindName[];

export interface KindTraits {
  /** In English, for the names of bodies. */
  label: string;
  /** The part of the level that holds this kind's mass, radius and other numbers. */
  section:
    | 'ship'
    | 'sun'
    | 'planet'
    | 'propellant'
    | 'pickup'
    | 'junk'
    | 'spawner'
    | 'shooter'
    | 'missile'
    | 'station'
    | 'pirate';
  goal: boolean;
  heals: boolean;
  shy: boolean;
  charged: boolean;
}

function traits(
  label: string,
  section: KindTraits['section'],
  special: Partial<KindTraits> = {},
): KindTraits {
  return { label, section, goal: false, heals: false, shy: false, charged: false, ...special };
}

const traitsByName: Record<KindName, KindTraits> = {
  ship: traits(storedText('ship'), 'ship'),
  sun: traits(storedText('sun'), 'sun'),
  planet: traits(storedText('planet'), 'planet'),
  propellant: traits(storedText('propellant'), 'propellant'),
  unobtainium: traits(storedText('unobtainium'), 'pickup', { goal: true }),
  shyUnobtainium: traits(storedText('shy unobtainium'), 'pickup', { goal: true, shy: true }),
  chargedUnobtainium: traits(storedText('charged unobtainium'), 'pickup', { goal: true, charged: true }),
  health: traits(storedText('health pack'), 'pickup', { heals: true }),
  shyHealth: traits(storedText('shy health pack'), 'pickup', { heals: true, shy: true }),
  chargedHealth: traits(storedText('charged health pack'), 'pickup', { heals: true, charged: true }),
  junk: traits(storedText('junk'), 'junk', { goal: true }),
  spawner: traits(storedText('spawner'), 'spawner', { goal: true }),
  shooter: traits(storedText('missile shooter'), 'shooter', { goal: true }),
  missile: traits(storedText('missile'), 'missile'),
  station: traits(storedText('station'), 'station', { goal: true }),
  pirate: traits(storedText('pirate'), 'pirate', { goal: true }),
};

/** Indexed by kind. */
export const TRAITS: readonly KindTraits[] = KIND_NAMES.map((name) => traitsByName[name]);

/** As a form or a palette shows each kind. */
export const KIND_TITLES: Record<KindName, string> = {
  ship: t('Ship'),
  sun: t('Sun'),
  planet: t('Planet'),
  propellant: t('Propellant'),
  unobtainium: t('Unobtainium'),
  shyUnobtainium: t('Shy unobtainium'),
  chargedUnobtainium: t('Charged unobtainium'),
  health: t('Health pack'),
  shyHealth: t('Shy health pack'),
  chargedHealth: t('Charged health pack'),
  junk: t('Junk'),
  spawner: t('Spawner'),
  shooter: t('Missile shooter'),
  missile: t('Missile'),
  station: t('Station'),
  pirate: t('Pirate'),
};

export function isGoal(level: { junk: { isGoal: boolean } }, kind: number): boolean {
  return kind === Kind.junk ? level.junk.isGoal : TRAITS[kind].goal;
}
