import * as v from 'valibot';
import { choice, cosmetic, flag, list, quantity, wholeNumber } from '../../../core/fields.ts';
import { levelFields } from '../../../core/level.ts';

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
const velocity = { vx: speed('Velocity x', -900, 900, 90), vy: speed('Velocity y', -900, 900, 0) };
const floats = v.optional(flag('Ignores gravity'), false);
const holds = v.optional(choice('Holds', ['nothing', ...PICKUPS]), 'nothing');

const bubbleSchema = v.strictObject({
  x,
  y,
  ...velocity,
  radius: px('Radius', 5, 150, 40),
  hue: v.optional(cosmetic(quantity('Hue', { min: 0, max: 360, unit: '°' })), 325),
  floats,
  armour: count('Hits to crack its shell', 0, 9, 0),
  holds,
  atSeconds: seconds('Arrives at', 0, 3600, 0),
});

const bossSchema = v.strictObject({
  look: v.optional(cosmetic(choice('Look', BOSS_LOOKS)), 'king'),
  x,
  y,
  ...velocity,
  radius: px('Radius', 20, 150, 60),
  floats,
  health: count('Health', 1, 99, 10),
  recoverySeconds: seconds('Safe after a hit for', 0, 10, 0.7),
  rage: speed('Speed gained per hit', 0, 50, 0),
  minionRadius: px('Minion radius', 5, 20, 10),
  minionsPerHit: count('Minions thrown per hit', 0, 6, 0),
  minionsPerLanding: count('Minions shaken loose per landing', 0, 6, 0),
  guarded: v.optional(flag('Safe while its minions live'), false),
  swoopSpeed: speed('Swoops after a hit at', 0, 900, 0),
  flipsGravity: v.optional(flag('Hits reverse sideways gravity'), false),
});

const blockSchema = v.strictObject({
  x,
  y,
  width: px('Width', 8, 2400, 80),
  height: px('Height', 8, 1200, 20),
  breakable: v.optional(flag('Breakable'), false),
  holds,
});

const doorSchema = v.strictObject({
  x,
  clear: v.optional(choice('Opens when this side is clear', ['left', 'right']), 'left'),
  opening: px('Opening height', 50, 1200, 1200),
});

const beltSchema = v.strictObject({
  x,
  width: px('Width', 20, 2400, 160),
  speed: speed('Speed', -400, 400, 90),
});

const platformSchema = v.strictObject({
  x,
  y,
  width: px('Width', 20, 2400, 160),
  bridge: v.optional(flag('Bubbles and shots pass through'), false),
});

const ladderSchema = v.strictObject({ x, y, height: px('Height', 20, 1200, 160) });

/** It goes to and fro between `x` and `x + range`, with its feet at `y`. */
const creatureSchema = v.strictObject({
  kind: choice('Kind', CREATURES),
  x,
  y,
  range: px('Roams to the right by', 0, 2400, 200),
  speed: speed('Speed (below 0 to start at the right)', -400, 400, 60),
});

const pickupSchema = v.strictObject({
  kind: choice('Kind', PICKUPS),
  x,
  y,
  atSeconds: seconds('Arrives at', 0, 3600, 0),
});

/** The classic game: round N adds N + 1 bubbles of radius N × `radiusStep`, up to the caps. */
const roundsSchema = v.strictObject({
  first: count('First round', 1, 999, 1),
  last: count('Last round (0 for none)', 0, 999, 10),
  radiusStep: px('Radius gained per round', 5, 40, 10),
  maxRadius: px('Largest radius', 5, 80, 60),
  maxCount: count('Most bubbles', 1, 16, 6),
  firstSpeed: speed('Speed in round 1', 10, 600, 90),
  topSpeed: speed('Speed that rounds approach', 10, 600, 170),
  speedGain: ratio('Share of the way to that speed per round', 0, 1, 0.24),
  speedSpread: ratio('Spread of speeds', 0, 0.5, 0.12),
  extraSeconds: seconds('Time per round after the first', 0, 600, 15),
  clockGain: ratio('Clock rate gained per round', 0, 1, 0.04),
});

/** Bubbles that keep arriving, sooner and larger with each wave. */
const panicSchema = v.strictObject({
  firstGapSeconds: seconds('First gap between arrivals', 0.5, 60, 7),
  gapFactor: ratio('Gap kept per wave', 0.1, 1, 0.9),
  arrivalsPerWave: count('Arrivals per wave', 1, 99, 4),
  speed: speed('Speed', 10, 600, 90),
  speedPerWave: speed('Speed gained per wave', 0, 50, 4),
  oddChance: ratio('Chance of a drifter or a shell, from wave 3', 0, 1, 0.3),
  dropChance: ratio('Chance that an arrival holds a pickup', 0, 1, 0.55),
});

/** Each player has a lane. All lanes get the same bubbles, and hits send more to a rival's. */
const versusSchema = v.strictObject({
  wins: count('Rounds to win', 1, 9, 2),
  hitsToSend: count('Hits that send a bubble', 1, 99, 4),
  sentRadius: px('Radius of a sent bubble', 5, 40, 20),
  firstGapSeconds: seconds('First gap between arrivals', 0.5, 60, 9),
  gapFactor: ratio('Gap kept per arrival', 0.1, 1, 0.85),
  speed: speed('Speed', 10, 600, 80),
  speedPerArrival: speed('Speed gained per arrival', 0, 50, 5),
});

const fields = v.strictObject({
  ...levelFields(GAME_ID),
  backdrop: v.optional(cosmetic(choice('Backdrop', BACKDROPS)), 'lagoon'),
  width: px('Width', 320, 2400, 640),
  height: px('Height', 320, 1200, 500),
  gravity: acceleration('Gravity', 20, 2000, 420),
  gravityX: acceleration('Sideways gravity', -1000, 1000, 0),
  seconds: seconds('Time limit (0 for none)', 0, 3600, 60),
  lives: count('Lives', 1, 99, 3),
  players: count('Players', 1, MOST_PLAYERS, 1),
  bots: count('Players that are bots', 0, MOST_PLAYERS - 1, 0),
  ownLives: v.optional(flag('Each player has their own lives'), false),
  reviveSeconds: seconds('Reviving takes', 0, 60, 1.2),
  startX: px('Start x', 0, 2400, 320),
  walkSpeed: speed('Walking speed', 20, 900, 230),
  climbSpeed: speed('Climbing speed', 20, 900, 190),
  graceSeconds: seconds('Grace after a hit', 0, 10, 1.2),
  weapon: v.optional(choice('Weapon', WEAPONS), 'harpoon'),
  reloadSeconds: seconds('Reload time', 0.05, 5, 0.18),
  bulletSpeed: speed('Bullet speed', 100, 3000, 720),
  maxBullets: count('Bullets in flight', 1, 20, 5),
  harpoonSpeed: speed('Harpoon speed', 100, 3000, 560),
  shotRange: px('Shots rise by at most', 50, 1200, 1200),
  jamSeconds: seconds('A beetle jams a weapon for', 0, 60, 2.5),
  dazeSeconds: seconds('A shot dazes a creature for', 0, 60, 4),
  hookSeconds: seconds('A hook holds for', 0, 60, 4),
  popRadius: px('Largest radius that pops', 5, 150, 10),
  splitSpeed: speed('Upward speed after a split', -600, 900, 220),
  minBounce: px('Lowest bounce', 60, 600, 100),
  spikes: v.optional(flag('Spiked ceiling'), false),
  ceilingSpeed: speed('Ceiling descends at', 0, 200, 0),
  ceilingStop: px('Ceiling stops above the floor at', 0, 1200, 0),
  ceilingLift: px('Each hit lifts the ceiling by', 0, 200, 0),
  pickupSeconds: seconds('A dropped pickup lasts', 1, 600, 9),
  freezeSeconds: seconds('Freeze lasts', 0, 60, 4),
  slowSeconds: seconds('Slow lasts', 0, 60, 8),
  slowRate: ratio('Rate of time while slow', 0.05, 1, 0.45),
  bonusSeconds: seconds('Extra time gives', 0, 600, 15),
  pointsPerHit: count('Points per hit', 0, 1000, 10),
  pointsPerSecond: count('Points per second left', 0, 1000, 10),
  comboSeconds: seconds('A combo lasts', 0, 10, 1.3),
  maxCombo: count('Highest combo multiplier', 1, 99, 8),
  parSeconds: seconds('Star for finishing within', 0, 36_000, 30),
  parHits: count('Star for being hit at most', 0, 99, 0),
  bubbles: v.optional(list('Bubbles', bubbleSchema, { max: 1500 }), () => []),
  bosses: v.optional(list('Bosses', bossSchema, { max: 4 }), () => []),
  blocks: v.optional(list('Blocks', blockSchema, { max: 500 }), () => []),
  doors: v.optional(list('Doors', doorSchema, { max: 12 }), () => []),
  belts: v.optional(list('Belts', beltSchema, { max: 24 }), () => []),
  platforms: v.optional(list('Platforms', platformSchema, { max: 60 }), () => []),
  ladders: v.optional(list('Ladders', ladderSchema, { max: 40 }), () => []),
  creatures: v.optional(list('Creatures', creatureSchema, { max: 40 }), () => []),
  pickups: v.optional(list('Pickups', pickupSchema, { max: 100 }), () => []),
  rounds: v.optional(v.pipe(roundsSchema, v.title('Rounds'))),
  panic: v.optional(v.pipe(panicSchema, v.title('Panic'))),
  versus: v.optional(v.pipe(versusSchema, v.title('Versus'))),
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
      `must split into at most ${MAX_PIECES} pieces in all`,
    ),
    ['bubbles'],
  ),
  v.forward(
    v.check(
      ({ rounds }) => !rounds || rounds.last === 0 || rounds.first <= rounds.last,
      'must not have its last round before its first',
    ),
    ['rounds'],
  ),
  v.forward(
    v.check(({ bots, players }) => bots < players, 'must leave a seat for a person'),
    ['bots'],
  ),
  v.forward(
    v.check(({ versus, players }) => !versus || players > 1, 'needs at least 2 players'),
    ['versus'],
  ),
  v.forward(
    v.check(({ versus, rounds, panic }) => !versus || !(rounds || panic), 'cannot go with rounds or panic'),
    ['versus'],
  ),
);
