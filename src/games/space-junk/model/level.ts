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
import { KIND_NAMES, Kind, type KindName, TRAITS } from './kinds.ts';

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

const massField = quantity('Mass', { min: MIN_MASS, max: 1000 });
const radiusField = quantity('Radius', { min: 1, max: 200, unit: 'px' });

function size(mass: number, radius: number): Record<'mass' | 'radius', Defaulted> {
  return { mass: v.optional(massField, mass), radius: v.optional(radiusField, radius) };
}

function motion(y: number, vx: number): Record<'x' | 'y' | 'vx' | 'vy', Defaulted> {
  return {
    x: amount('x', 0, -1e5, 1e5, 'px'),
    y: amount('y', y, -1e5, 1e5, 'px'),
    vx: amount('Velocity x', vx, -1e5, 1e5, 'px/s'),
    vy: amount('Velocity y', 0, -1e5, 1e5, 'px/s'),
  };
}

function wait(min: number, max: number): Record<'minSeconds' | 'maxSeconds', Defaulted> {
  return {
    minSeconds: amount('Shortest wait', min, 0.1, 600, 's'),
    maxSeconds: amount('Longest wait', max, 0.1, 600, 's'),
  };
}

const debris = (particles: number): Defaulted => count('Particles when destroyed', particles, 0, 100);
const crash = (particles: number): Defaulted => count('Particles when rammed', particles, 0, 100);
const damage = (points: number): Defaulted => amount('Damage', points, 0, 1000);
const reach = (title: string, px: number): Defaulted => amount(title, px, 0, 1e5, 'px');

/** One body, placed by position and velocity. Without a mass or radius it has its kind's. */
const placedSchema = v.strictObject({
  kind: choice('Kind', PLACED_KINDS),
  ...motion(0, 0),
  name: v.optional(cosmetic(text('Name', 60))),
  mass: v.optional(massField),
  radius: v.optional(radiusField),
});

/** Bodies that the seed puts on orbits around the suns. */
const groupSchema = v.strictObject({
  kind: choice('Kind', PLACED_KINDS),
  count: count('Count', 1, 0, MAX_STARTING_BODIES),
  inner: amount('Nearest', 100, 1, 1e5, 'px'),
  outer: amount('Farthest', 500, 1, 1e5, 'px'),
  minSpeed: amount('Slowest', 0.5, 0, 2, '× circular speed'),
  maxSpeed: amount('Fastest', 1, 0, 2, '× circular speed'),
  turn: v.optional(choice('Direction', ['either', 'clockwise', 'anticlockwise']), 'either'),
});

const fields = v.strictObject({
  ...levelFields('space-junk'),
  backdrop: v.optional(cosmetic(choice('Backdrop', BACKDROPS)), 'deep'),
  bodies: v.optional(list('Bodies', placedSchema, { max: 2000 }), () => [{ kind: 'sun' as const }]),
  groups: v.optional(list('Groups', groupSchema, { max: 50 }), () => []),
  ship: section('Ship', {
    ...motion(-200, -150),
    ...size(0.001, 10),
    health: amount('Health', 150, 1, 10_000),
    fuel: count('Fuel (0 for no limit)', 0, 0, 10_000, 'burns'),
    coastSeconds: amount('Time allowed on an empty tank', 15, 0, 600, 's'),
    burnTicks: count('Time between burns', 10, 1, 600, 'ticks'),
  }),
  planner: v.optional(flag('Burn planner and time warp'), false),
  timeLimit: amount('Time limit (0 for none)', 0, 0, 3600, 's'),
  stars: section('Stars', {
    seconds: amount('Win within', 60, 0, 3600, 's'),
    burns: count('Burns at most', 100, 0, 100_000),
    damage: amount('Damage at most', 30, 0, 10_000),
    points: count('Points for each feat', 1000, 0, 100_000),
  }),
  belt: section('Scoring belt', {
    inner: reach('Inner edge', 0),
    outer: reach('Outer edge (0 for no belt)', 0),
    seconds: amount('Time to spend in it (0 to score without end)', 0, 0, 3600, 's'),
    points: count('Points a second', 10, 0, 1000),
  }),
  gravity: amount('Gravity G', 1e6, 0, 1e8),
  coulomb: amount('Coulomb k', 1e6, 0, 1e8),
  kick: amount('One kick', 1 / 0.033, 1, 300, 'px/s'),
  burnRate: amount('Burn rate of other bodies', 9.2, 0, 60, 'per s'),
  rim: reach('Goals turn back beyond', 800),
  dropRadius: reach('Debris is dropped beyond', 1500),
  safeSeconds: amount('Safe start', 3, 0, 5, 's'),
  sun: section('Suns', {
    ...size(5, 20),
    debris: count('Particles in a flare', 5, 0, 100),
    spread: amount('Spread of a flare', 10, 0, 100, 'kicks'),
  }),
  planet: section('Planets', { ...size(0.05, 20), damage: damage(5) }),
  propellant: section('Propellant', { ...size(0.0002, 10), damage: damage(3) }),
  pickup: section('Unobtainium and health packs', {
    ...size(0.001, 20),
    charge: amount('Charge, if charged', 0.015, -1, 1),
    shyRadius: reach('Flees within, if shy', 100),
  }),
  junk: section('Junk', {
    ...size(0.001, 20),
    debris: debris(10),
    crash: crash(15),
    seconds: amount('Mean time between burns (0 for none)', 3.3, 0, 600, 's'),
    isGoal: v.optional(flag('Must be destroyed'), true),
  }),
  spawner: section('Spawners', {
    ...size(0.001, 20),
    debris: debris(2),
    crash: crash(15),
    ...wait(2, 5),
    limit: count('Most alive', 300, 0, 2000),
  }),
  shooter: section('Missile shooters', {
    ...size(0.001, 30),
    debris: debris(35),
    crash: crash(20),
    ...wait(5, 10),
    recoil: amount('Recoil', 3, 0, 100, 'kicks'),
  }),
  missile: section('Missiles', {
    ...size(0.001, 20),
    crash: crash(5),
    fuel: count('Fuel', 100, 1, 1000, 'burns'),
    massRatio: amount('Full mass ÷ empty mass', 3, 1.01, 100),
    lead: amount('Lead (0 aims straight at the ship)', 0.9, 0, 10),
  }),
  station: section('Stations', {
    ...size(0.001, 30),
    fuel: count('Fuel given', 0, 0, 10_000, 'burns'),
    maxSpeed: amount('Docks at up to', 20, 0.1, 1e5, 'px/s'),
  }),
  pirate: section('Pirates', {
    ...size(0.001, 30),
    fuel: count('Fuel won by a ram', 0, 0, 10_000, 'burns'),
    minSpeed: amount('A shield breaks from', 100, 0, 1e5, 'px/s'),
    seconds: amount('Time between mines (0 for none)', 0, 0, 600, 's'),
    damage: amount('Damage of a slower touch', 30, 0, 1000),
    health: count('Shields', 3, 1, 9),
    recoil: amount('Bolts after a ram by', 3, 0, 100, 'kicks'),
  }),
  explosion: section('Explosions', {
    spread: amount('Spread', 2, 0, 100, 'kicks'),
    crash: amount('Extra particles per unit of crash energy', 50, 0, 1000),
    scale: amount('Size of debris', 1, 0.1, 2, '× propellant'),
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
      `must make at most ${MAX_STARTING_BODIES} bodies, counting the placed ones`,
    ),
    ['groups'],
  ),
  v.forward(
    v.check(
      (level) => startingCount(level, (kind) => TRAITS[kind].charged) <= MAX_CHARGED,
      `must hold at most ${MAX_CHARGED} charged bodies, counting the groups`,
    ),
    ['bodies'],
  ),
  v.forward(
    v.check(
      ({ belt }) => belt.outer > belt.inner || (belt.outer === 0 && belt.seconds === 0),
      'must lie beyond the inner edge',
    ),
    ['belt', 'outer'],
  ),
);
