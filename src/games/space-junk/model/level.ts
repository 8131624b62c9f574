import * as v from 'valibot';
import {
  choice,
  cosmetic,
  type Field,
  flag,
  list,
  quantity,
  text,
  wholeNumber,
} from '../../../core/fields.ts';
import type { Schema } from '../../../core/game.ts';
import { levelFields } from '../../../core/level.ts';
import { t, tIn } from '../../../core/words.ts';
import { KIND_NAMES, KIND_TITLES, Kind, type KindName, TRAITS } from './kinds.ts';

/** No more bodies than this ever exist: past it, burns and explosions leave no particles. */
export const MAX_BODIES = 16_000;
const MAX_STARTING_BODIES = 12_000;
/** Charges are summed pair by pair in every substep. */
const MAX_CHARGED = 200;
export const MIN_MASS = 1e-9;

export const BACKDROPS = [
  'deep',
  'dawn',
  'giants',
  'ion',
  'rust',
  'ember',
  'belt',
  'aurora',
  'void',
] as const;
const BACKDROP_LABELS = {
  deep: tIn('sky', 'Deep'),
  dawn: tIn('sky', 'Dawn'),
  giants: tIn('sky', 'Giants'),
  ion: tIn('sky', 'Ion'),
  rust: tIn('sky', 'Rust'),
  ember: tIn('sky', 'Ember'),
  belt: tIn('sky', 'Belt'),
  aurora: tIn('sky', 'Aurora'),
  void: tIn('sky', 'Void'),
};
export type PlacedKind = Exclude<KindName, 'ship'>;
export const PLACED_KINDS = KIND_NAMES.filter((name): name is PlacedKind => name !== 'ship');

type Defaulted = v.OptionalSchema<Field<number>, number>;

function amount(title: string, fallback: number, min: number, max: number, unit?: string): Defaulted {
  return v.optional(quantity(title, { min, max, unit }), fallback);
}

function count(title: string, fallback: number, min: number, max: number, unit?: string): Defaulted {
  return v.optional(wholeNumber(title, { min, max, unit }), fallback);
}

/** A part of the level whose fields all have defaults, so that it may be left out. */
function section<Entries extends v.ObjectEntries>(
  title: string,
  entries: Entries,
): v.OptionalSchema<Schema<v.InferOutput<v.StrictObjectSchema<Entries, undefined>>>, () => object> {
  const titled: Schema<v.InferOutput<v.StrictObjectSchema<Entries, undefined>>> = v.pipe(
    v.strictObject(entries),
    v.title(title),
  );
  return v.optional(titled, (): object => ({}));
}

const massField = quantity(t('Mass'), { min: MIN_MASS, max: 1000 });
const radiusField = quantity(t('Radius'), { min: 1, max: 200, unit: 'px' });

function size(mass: number, radius: number): Record<'mass' | 'radius', Defaulted> {
  return { mass: v.optional(massField, mass), radius: v.optional(radiusField, radius) };
}

function motion(y: number, vx: number): Record<'x' | 'y' | 'vx' | 'vy', Defaulted> {
  return {
    x: amount('x', 0, -1e5, 1e5, 'px'),
    y: amount('y', y, -1e5, 1e5, 'px'),
    vx: amount(t('Velocity x'), vx, -1e5, 1e5, 'px/s'),
    vy: amount(t('Velocity y'), 0, -1e5, 1e5, 'px/s'),
  };
}

function wait(min: number, max: number): Record<'minSeconds' | 'maxSeconds', Defaulted> {
  return {
    minSeconds: amount(t('Shortest wait'), min, 0.1, 600, 's'),
    maxSeconds: amount(t('Longest wait'), max, 0.1, 600, 's'),
  };
}

const debris = (particles: number): Defaulted => count(t('Particles when destroyed'), particles, 0, 100);
const crash = (particles: number): Defaulted => count(t('Particles when rammed'), particles, 0, 100);
const damage = (points: number): Defaulted => amount(t('Damage'), points, 0, 1000);
const reach = (title: string, px: number): Defaulted => amount(title, px, 0, 1e5, 'px');

/** One body, placed by position and velocity. Without a mass or radius it has its kind's. */
const placedSchema = v.strictObject({
  kind: choice(t('Kind'), PLACED_KINDS, KIND_TITLES),
  ...motion(0, 0),
  name: v.optional(cosmetic(text(t('Name'), 60))),
  mass: v.optional(massField),
  radius: v.optional(radiusField),
});

/** Bodies that the seed puts on orbits around the suns. */
const groupSchema = v.strictObject({
  kind: choice(t('Kind'), PLACED_KINDS, KIND_TITLES),
  count: count(t('Count'), 1, 0, MAX_STARTING_BODIES),
  inner: amount(tIn('space-junk field', 'Nearest'), 100, 1, 1e5, 'px'),
  outer: amount(tIn('space-junk field', 'Farthest'), 500, 1, 1e5, 'px'),
  minSpeed: amount(tIn('space-junk field', 'Slowest'), 0.5, 0, 2, t('× circular speed')),
  maxSpeed: amount(tIn('space-junk field', 'Fastest'), 1, 0, 2, t('× circular speed')),
  turn: v.optional(
    choice(t('Direction'), ['either', 'clockwise', 'anticlockwise'], {
      either: t('Either'),
      clockwise: t('Clockwise'),
      anticlockwise: t('Anticlockwise'),
    }),
    'either',
  ),
});

const fields = v.strictObject({
  ...levelFields('space-junk'),
  backdrop: v.optional(cosmetic(choice(t('Backdrop'), BACKDROPS, BACKDROP_LABELS)), 'deep'),
  bodies: v.optional(list(t('Bodies'), placedSchema, { max: 2000 }), () => [{ kind: 'sun' as const }]),
  groups: v.optional(list(tIn('bodies', 'Groups'), groupSchema, { max: 50 }), () => []),
  ship: section(t('Ship'), {
    ...motion(-200, -150),
    ...size(0.001, 10),
    health: amount(tIn('ship', 'Health'), 150, 1, 10_000),
    fuel: count(t('Fuel (0 for no limit)'), 0, 0, 10_000, t('burns')),
    coastSeconds: amount(t('Time allowed on an empty tank'), 15, 0, 600, 's'),
    burnTicks: count(t('Time between burns'), 10, 1, 600, t('ticks')),
  }),
  planner: v.optional(flag(t('Burn planner and time warp')), false),
  timeLimit: amount(t('Time limit (0 for none)'), 0, 0, 3600, 's'),
  stars: section(t('Stars'), {
    seconds: amount(t('Win within'), 60, 0, 3600, 's'),
    burns: count(t('Burns at most'), 100, 0, 100_000),
    damage: amount(t('Damage at most'), 30, 0, 10_000),
    points: count(t('Points for each feat'), 1000, 0, 100_000),
  }),
  belt: section(t('Scoring belt'), {
    inner: reach(t('Inner edge'), 0),
    outer: reach(t('Outer edge (0 for no belt)'), 0),
    seconds: amount(t('Time to spend in it (0 to score without end)'), 0, 0, 3600, 's'),
    points: count(t('Points a second'), 10, 0, 1000),
  }),
  gravity: amount(t('Gravity G'), 1e6, 0, 1e8),
  coulomb: amount(t('Coulomb k'), 1e6, 0, 1e8),
  kick: amount(t('One kick'), 1 / 0.033, 1, 300, 'px/s'),
  burnRate: amount(t('Burn rate of other bodies'), 9.2, 0, 60, t('per s')),
  rim: reach(t('Goals turn back beyond'), 800),
  dropRadius: reach(t('Debris is dropped beyond'), 1500),
  safeSeconds: amount(t('Safe start'), 3, 0, 5, 's'),
  sun: section(t('Suns'), {
    ...size(5, 20),
    debris: count(t('Particles in a flare'), 5, 0, 100),
    spread: amount(t('Spread of a flare'), 10, 0, 100, t('kicks')),
  }),
  planet: section(t('Planets'), { ...size(0.05, 20), damage: damage(5) }),
  propellant: section(t('Propellant'), { ...size(0.0002, 10), damage: damage(3) }),
  pickup: section(t('Unobtainium and health packs'), {
    ...size(0.001, 20),
    charge: amount(t('Charge, if charged'), 0.015, -1, 1),
    shyRadius: reach(t('Flees within, if shy'), 100),
  }),
  junk: section(t('Junk'), {
    ...size(0.001, 20),
    debris: debris(10),
    crash: crash(15),
    seconds: amount(t('Mean time between burns (0 for none)'), 3.3, 0, 600, 's'),
    isGoal: v.optional(flag(t('Must be destroyed')), true),
  }),
  spawner: section(t('Spawners'), {
    ...size(0.001, 20),
    debris: debris(2),
    crash: crash(15),
    ...wait(2, 5),
    limit: count(t('Most alive'), 300, 0, 2000),
  }),
  shooter: section(t('Missile shooters'), {
    ...size(0.001, 30),
    debris: debris(35),
    crash: crash(20),
    ...wait(5, 10),
    recoil: amount(tIn('space-junk field', 'Recoil'), 3, 0, 100, t('kicks')),
  }),
  missile: section(t('Missiles'), {
    ...size(0.001, 20),
    crash: crash(5),
    fuel: count(t('Fuel'), 100, 1, 1000, t('burns')),
    massRatio: amount(t('Full mass ÷ empty mass'), 3, 1.01, 100),
    lead: amount(t('Lead (0 aims straight at the ship)'), 0.9, 0, 10),
  }),
  station: section(t('Stations'), {
    ...size(0.001, 30),
    fuel: count(t('Fuel given'), 0, 0, 10_000, t('burns')),
    maxSpeed: amount(t('Docks at up to'), 20, 0.1, 1e5, 'px/s'),
  }),
  pirate: section(t('Pirates'), {
    ...size(0.001, 30),
    fuel: count(t('Fuel won by a ram'), 0, 0, 10_000, t('burns')),
    minSpeed: amount(t('A shield breaks from'), 100, 0, 1e5, 'px/s'),
    seconds: amount(t('Time between mines (0 for none)'), 0, 0, 600, 's'),
    damage: amount(t('Damage of a slower touch'), 30, 0, 1000),
    health: count(t('Shields'), 3, 1, 9),
    recoil: amount(t('Bolts after a ram by'), 3, 0, 100, t('kicks')),
  }),
  explosion: section(t('Explosions'), {
    spread: amount(tIn('space-junk field', 'Spread'), 2, 0, 100, t('kicks')),
    crash: amount(t('Extra particles per unit of crash energy'), 50, 0, 1000),
    scale: amount(t('Size of debris'), 1, 0.1, 2, t('× propellant')),
  }),
});

export type Level = v.InferOutput<typeof fields>;
export type PlacedBody = Level['bodies'][number];
export type Group = Level['groups'][number];

/** How many bodies of the wanted kinds a level starts with, besides the ship. */
export function startingCount(level: Level, wanted: (kind: number) => boolean = () => true): number {
  const placed = level.bodies.filter((body) => wanted(Kind[body.kind])).length;
  return level.groups.reduce((sum, group) => sum + (wanted(Kind[group.kind]) ? group.count : 0), placed);
}

export const levelSchema = v.pipe(
  fields,
  v.forward(
    v.check(
      (level) => startingCount(level) <= MAX_STARTING_BODIES,
      t('must make at most {most} bodies, counting the placed ones', { most: MAX_STARTING_BODIES }),
    ),
    ['groups'],
  ),
  v.forward(
    v.check(
      (level) => startingCount(level, (kind) => TRAITS[kind].charged) <= MAX_CHARGED,
      t('must hold at most {most} charged bodies, counting the groups', { most: MAX_CHARGED }),
    ),
    ['bodies'],
  ),
  v.forward(
    v.check(
      ({ belt }) => belt.outer > belt.inner || (belt.outer === 0 && belt.seconds === 0),
      t('must lie beyond the inner edge'),
    ),
    ['belt', 'outer'],
  ),
);
