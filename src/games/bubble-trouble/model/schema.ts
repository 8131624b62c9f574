import * as v from 'valibot';
import { choice, cosmetic, flag, list, quantity, wholeNumber } from '../../../core/fields.ts';
import { levelFields } from '../../../core/level.ts';
import { formatCount } from '../../../core/locale.ts';
import { t, tIn } from '../../../core/words.ts';
import { BACKDROP_NAMES, BOSS_NAMES, CREATURE_NAMES, PICKUP_NAMES } from './names.ts';

export const GAME_ID = 'bubble-trouble';
export const WEAPONS = ['bullets', 'harpoon', 'double', 'hook'] as const;
export const PICKUPS = [...WEAPONS, 'shield', 'freeze', 'slow', 'dynamite', 'time', 'life'] as const;
const BACKDROPS = ['lagoon', 'quarry', 'clockwork', 'forge', 'moon', 'tanglewood', 'arcade'] as const;
export const BOSS_LOOKS = ['king', 'golem', 'warden', 'ember', 'luna', 'owl'] as const;

export const CREATURES = ['beetle', 'toucan', 'tortoise'] as const;
export const MOST_PLAYERS = 4;

export type CreatureKind = (typeof CREATURES)[number];
export type Weapon = (typeof WEAPONS)[number];
export type PickupKind = (typeof PICKUPS)[number];

/** Bounds the work of a tick, however the bubbles are split. */
const MAX_PIECES = 6000;

type Defaulted = v.OptionalSchema<v.GenericSchema<number, number>, number>;

function measured(unit: string) {
  return (title: string, min: number, max: number, usual: number): Defaulted =>
    v.optional(quantity(title, { min, max, unit }), usual);
}
const px = measured('px');
const speed = measured('px/s');
const acceleration = measured('px/s²');
const seconds = measured('s');
const ratio = measured('');

function count(title: string, min: number, max: number, usual: number): Defaulted {
  return v.optional(wholeNumber(title, { min, max }), usual);
}

const x = quantity('x', { min: 0, max: 2400, unit: 'px' });
const y = quantity('y', { min: 0, max: 1200, unit: 'px' });
const velocity = { vx: speed(t('Velocity x'), -900, 900, 90), vy: speed(t('Velocity y'), -900, 900, 0) };
const floats = v.optional(flag(t('Ignores gravity')), false);
const holds = v.optional(
  choice(tIn('pickup', 'Holds'), ['nothing', ...PICKUPS], { nothing: t('Nothing'), ...PICKUP_NAMES }),
  'nothing',
);

const bubbleSchema = v.strictObject({
  x,
  y,
  ...velocity,
  radius: px(t('Radius'), 5, 150, 40),
  hue: v.optional(cosmetic(quantity(t('Hue'), { min: 0, max: 360, unit: '°' })), 325),
  floats,
  armour: count(t('Hits to crack its shell'), 0, 9, 0),
  holds,
  atSeconds: seconds(t('Arrives at'), 0, 3600, 0),
});

const bossSchema = v.strictObject({
  look: v.optional(cosmetic(choice(t('Look'), BOSS_LOOKS, BOSS_NAMES)), 'king'),
  x,
  y,
  ...velocity,
  radius: px(t('Radius'), 20, 150, 60),
  floats,
  health: count(t('Health'), 1, 99, 10),
  recoverySeconds: seconds(t('Safe after a hit for'), 0, 10, 0.7),
  rage: speed(t('Speed gained per hit'), 0, 50, 0),
  minionRadius: px(t('Minion radius'), 5, 20, 10),
  minionsPerHit: count(t('Minions thrown per hit'), 0, 6, 0),
  minionsPerLanding: count(t('Minions shaken loose per landing'), 0, 6, 0),
  guarded: v.optional(flag(t('Safe while its minions live')), false),
  swoopSpeed: speed(t('Swoops after a hit at'), 0, 900, 0),
  flipsGravity: v.optional(flag(t('Hits reverse sideways gravity')), false),
});

const blockSchema = v.strictObject({
  x,
  y,
  width: px(t('Width'), 8, 2400, 80),
  height: px(t('Height'), 8, 1200, 20),
  breakable: v.optional(flag(t('Breakable')), false),
  holds,
});

const doorSchema = v.strictObject({
  x,
  clear: v.optional(
    choice(t('Opens when this side is clear'), ['left', 'right'], { left: t('Left'), right: t('Right') }),
    'left',
  ),
  opening: px(t('Opening height'), 50, 1200, 1200),
});

const beltSchema = v.strictObject({
  x,
  width: px(t('Width'), 20, 2400, 160),
  speed: speed(tIn('game', 'Speed'), -400, 400, 90),
});

const platformSchema = v.strictObject({
  x,
  y,
  width: px(t('Width'), 20, 2400, 160),
  bridge: v.optional(flag(t('Bubbles and shots pass through')), false),
});

const ladderSchema = v.strictObject({ x, y, height: px(t('Height'), 20, 1200, 160) });

/** It goes to and fro between `x` and `x + range`, with its feet at `y`. */
const creatureSchema = v.strictObject({
  kind: choice(t('Kind'), CREATURES, CREATURE_NAMES),
  x,
  y,
  range: px(t('Roams to the right by'), 0, 2400, 200),
  speed: speed(t('Speed (below 0 to start at the right)'), -400, 400, 60),
});

const pickupSchema = v.strictObject({
  kind: choice(t('Kind'), PICKUPS, PICKUP_NAMES),
  x,
  y,
  atSeconds: seconds(t('Arrives at'), 0, 3600, 0),
});

/** The classic game: round N adds N + 1 bubbles of radius N × `radiusStep`, up to the caps. */
const roundsSchema = v.strictObject({
  first: count(t('First round'), 1, 999, 1),
  last: count(t('Last round (0 for none)'), 0, 999, 10),
  radiusStep: px(t('Radius gained per round'), 5, 40, 10),
  maxRadius: px(t('Largest radius'), 5, 80, 60),
  maxCount: count(t('Most bubbles'), 1, 16, 6),
  firstSpeed: speed(t('Speed in round 1'), 10, 600, 90),
  topSpeed: speed(t('Speed that rounds approach'), 10, 600, 170),
  speedGain: ratio(t('Share of the way to that speed per round'), 0, 1, 0.24),
  speedSpread: ratio(t('Spread of speeds'), 0, 0.5, 0.12),
  extraSeconds: seconds(t('Time per round after the first'), 0, 600, 15),
  clockGain: ratio(t('Clock rate gained per round'), 0, 1, 0.04),
});

/** Bubbles that keep arriving, sooner and larger with each wave. */
const panicSchema = v.strictObject({
  firstGapSeconds: seconds(t('First gap between arrivals'), 0.5, 60, 7),
  gapFactor: ratio(t('Gap kept per wave'), 0.1, 1, 0.9),
  arrivalsPerWave: count(t('Arrivals per wave'), 1, 99, 4),
  speed: speed(tIn('game', 'Speed'), 10, 600, 90),
  speedPerWave: speed(t('Speed gained per wave'), 0, 50, 4),
  oddChance: ratio(t('Chance of a drifter or a shell, from wave 3'), 0, 1, 0.3),
  dropChance: ratio(t('Chance that an arrival holds a pickup'), 0, 1, 0.55),
});

/** Each player has a lane. All lanes get the same bubbles, and hits send more to a rival's. */
const versusSchema = v.strictObject({
  wins: count(t('Rounds to win'), 1, 9, 2),
  hitsToSend: count(t('Hits that send a bubble'), 1, 99, 4),
  sentRadius: px(t('Radius of a sent bubble'), 5, 40, 20),
  firstGapSeconds: seconds(t('First gap between arrivals'), 0.5, 60, 9),
  gapFactor: ratio(t('Gap kept per arrival'), 0.1, 1, 0.85),
  speed: speed(tIn('game', 'Speed'), 10, 600, 80),
  speedPerArrival: speed(t('Speed gained per arrival'), 0, 50, 5),
});

const fields = v.strictObject({
  ...levelFields(GAME_ID),
  backdrop: v.optional(cosmetic(choice(t('Backdrop'), BACKDROPS, BACKDROP_NAMES)), 'lagoon'),
  width: px(t('Width'), 320, 2400, 640),
  height: px(t('Height'), 320, 1200, 500),
  gravity: acceleration(t('Gravity'), 20, 2000, 420),
  gravityX: acceleration(t('Sideways gravity'), -1000, 1000, 0),
  seconds: seconds(t('Time limit (0 for none)'), 0, 3600, 60),
  lives: count(t('Lives'), 1, 99, 3),
  players: count(t('Players'), 1, MOST_PLAYERS, 1),
  bots: count(t('Players that are bots'), 0, MOST_PLAYERS - 1, 0),
  ownLives: v.optional(flag(t('Each player has their own lives')), false),
  reviveSeconds: seconds(t('Reviving takes'), 0, 60, 1.2),
  startX: px(t('Start x'), 0, 2400, 320),
  walkSpeed: speed(t('Walking speed'), 20, 900, 230),
  climbSpeed: speed(t('Climbing speed'), 20, 900, 190),
  graceSeconds: seconds(t('Grace after a hit'), 0, 10, 1.2),
  weapon: v.optional(choice(t('Weapon'), WEAPONS, PICKUP_NAMES), 'harpoon'),
  reloadSeconds: seconds(t('Reload time'), 0.05, 5, 0.18),
  bulletSpeed: speed(t('Bullet speed'), 100, 3000, 720),
  maxBullets: count(t('Bullets in flight'), 1, 20, 5),
  harpoonSpeed: speed(t('Harpoon speed'), 100, 3000, 560),
  shotRange: px(t('Shots rise by at most'), 50, 1200, 1200),
  jamSeconds: seconds(t('A beetle jams a weapon for'), 0, 60, 2.5),
  dazeSeconds: seconds(t('A shot dazes a creature for'), 0, 60, 4),
  hookSeconds: seconds(t('A hook holds for'), 0, 60, 4),
  popRadius: px(t('Largest radius that pops'), 5, 150, 10),
  splitSpeed: speed(t('Upward speed after a split'), -600, 900, 220),
  minBounce: px(t('Lowest bounce'), 60, 600, 100),
  spikes: v.optional(flag(t('Spiked ceiling')), false),
  ceilingSpeed: speed(t('Ceiling descends at'), 0, 200, 0),
  ceilingStop: px(t('Ceiling stops above the floor at'), 0, 1200, 0),
  ceilingLift: px(t('Each hit lifts the ceiling by'), 0, 200, 0),
  pickupSeconds: seconds(t('A dropped pickup lasts'), 1, 600, 9),
  freezeSeconds: seconds(t('Freeze lasts'), 0, 60, 4),
  slowSeconds: seconds(t('Slow lasts'), 0, 60, 8),
  slowRate: ratio(t('Rate of time while slow'), 0.05, 1, 0.45),
  bonusSeconds: seconds(t('Extra time gives'), 0, 600, 15),
  pointsPerHit: count(t('Points per hit'), 0, 1000, 10),
  pointsPerSecond: count(t('Points per second left'), 0, 1000, 10),
  comboSeconds: seconds(t('A combo lasts'), 0, 10, 1.3),
  maxCombo: count(t('Highest combo multiplier'), 1, 99, 8),
  parSeconds: seconds(t('Star for finishing within'), 0, 36_000, 30),
  parHits: count(t('Star for being hit at most'), 0, 99, 0),
  bubbles: v.optional(list(t('Bubbles'), bubbleSchema, { max: 1500 }), () => []),
  bosses: v.optional(list(t('Bosses'), bossSchema, { max: 4 }), () => []),
  blocks: v.optional(list(t('Blocks'), blockSchema, { max: 500 }), () => []),
  doors: v.optional(list(t('Doors'), doorSchema, { max: 12 }), () => []),
  belts: v.optional(list(t('Belts'), beltSchema, { max: 24 }), () => []),
  platforms: v.optional(list(t('Platforms'), platformSchema, { max: 60 }), () => []),
  ladders: v.optional(list(t('Ladders'), ladderSchema, { max: 40 }), () => []),
  creatures: v.optional(list(t('Creatures'), creatureSchema, { max: 40 }), () => []),
  pickups: v.optional(list(t('Pickups'), pickupSchema, { max: 100 }), () => []),
  rounds: v.optional(v.pipe(roundsSchema, v.title(t('Rounds')))),
  panic: v.optional(v.pipe(panicSchema, v.title(t('Panic')))),
  versus: v.optional(v.pipe(versusSchema, v.title(t('Versus')))),
});

export type Level = v.InferOutput<typeof fields>;
export type BubbleSpec = Level['bubbles'][number];
export type BossSpec = Level['bosses'][number];

function piecesOf(radius: number, popRadius: number): number {
  return radius > popRadius ? 2 * piecesOf(radius / 2, popRadius) : 1;
}

export const levelSchema = v.pipe(
  fields,
  v.forward(
    v.check(
      ({ bubbles, popRadius }) =>
        bubbles.reduce((sum, { radius }) => sum + piecesOf(radius, popRadius), 0) <= MAX_PIECES,
      t('must split into at most {most} pieces in all', { most: formatCount(MAX_PIECES) }),
    ),
    ['bubbles'],
  ),
  v.forward(
    v.check(
      ({ rounds }) => !rounds || rounds.last === 0 || rounds.first <= rounds.last,
      t('must not have its last round before its first'),
    ),
    ['rounds'],
  ),
  v.forward(
    v.check(({ bots, players }) => bots < players, t('must leave a seat for a person')),
    ['bots'],
  ),
  v.forward(
    v.check(({ versus, players }) => !versus || players > 1, t('needs at least 2 players')),
    ['versus'],
  ),
  v.forward(
    v.check(
      ({ versus, rounds, panic }) => !versus || !(rounds || panic),
      t('cannot go with rounds or panic'),
    ),
    ['versus'],
  ),
);
