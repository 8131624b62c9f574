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
  ship: traits('ship', 'ship'),
  sun: traits('sun', 'sun'),
  planet: traits('planet', 'planet'),
  propellant: traits('propellant', 'propellant'),
  unobtainium: traits('unobtainium', 'pickup', { goal: true }),
  shyUnobtainium: traits('shy unobtainium', 'pickup', { goal: true, shy: true }),
  chargedUnobtainium: traits('charged unobtainium', 'pickup', { goal: true, charged: true }),
  health: traits('health pack', 'pickup', { heals: true }),
  shyHealth: traits('shy health pack', 'pickup', { heals: true, shy: true }),
  chargedHealth: traits('charged health pack', 'pickup', { heals: true, charged: true }),
  junk: traits('junk', 'junk', { goal: true }),
  spawner: traits('spawner', 'spawner', { goal: true }),
  shooter: traits('missile shooter', 'shooter', { goal: true }),
  missile: traits('missile', 'missile'),
  station: traits('station', 'station', { goal: true }),
  pirate: traits('pirate', 'pirate', { goal: true }),
};

/** Indexed by kind. */
export const TRAITS: readonly KindTraits[] = KIND_NAMES.map((name) => traitsByName[name]);

export function isGoal(level: { junk: { isGoal: boolean } }, kind: number): boolean {
  return kind === Kind.junk ? level.junk.isGoal : TRAITS[kind].goal;
}
