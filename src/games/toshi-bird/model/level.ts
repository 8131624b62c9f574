import * as v from 'valibot';
import { choice, cosmetic, flag, list, quantity, text, wholeNumber } from '../../../core/fields.ts';
import { levelFields } from '../../../core/level.ts';
import { formatCount } from '../../../core/locale.ts';
import { t, tIn } from '../../../core/words.ts';
import { BACKDROP_NAMES, BODY_NAMES, LOOSE_NAMES, MOTION_NAMES, PRIZE_NAMES } from './names.ts';

export const BACKDROPS = [
  'dawn',
  'abyss',
  'candy',
  'clockwork',
  'aurora',
  'canyon',
  'storm',
  'ember',
  'ink',
] as const;
export const MAX_PERIOD_SECONDS = 30;
/** Over all stages, so that every level that can be made also fits in a file. */
const MAX_BODIES = 20_000;

const place = { min: -4000, max: 8000, unit: 'px' };
const size = { min: 4, max: 1000, unit: 'px' };
const points = { min: 0, max: 100_000 };

const position = { x: quantity('x', place), y: quantity('y', place) };
const farEnd = { endX: quantity(t('Other end x'), place), endY: quantity(t('Other end y'), place) };

/** A sweep goes to the path point and back at a steady speed; an orbit circles it. */
const motion = {
  motion: v.optional(
    choice(t('Motion'), ['still', 'sweep', 'clockwise', 'anticlockwise'], MOTION_NAMES),
    'still',
  ),
  pathX: v.optional(quantity(t('Path point x'), place), 0),
  pathY: v.optional(quantity(t('Path point y'), place), 0),
  periodSeconds: v.optional(quantity(t('Period'), { min: 0.5, max: MAX_PERIOD_SECONDS, unit: 's' }), 6),
  phase: v.optional(quantity(t('Head start'), { min: 0, max: 1, unit: t('periods') }), 0),
};

const bounce = v.optional(quantity(t('Restitution'), { min: 0, max: 1 }), 1);

const padSchema = v.strictObject({ ...position, ...motion });

const bodySchema = v.strictObject({
  kind: v.optional(choice(t('Kind'), ['planet', 'black-hole', 'white-hole', 'jelly'], BODY_NAMES), 'planet'),
  ...position,
  radius: v.optional(quantity(t('Radius'), size), 55),
  mass: v.optional(quantity(t('Mass'), { min: -100_000, max: 100_000 }), 1500),
  bounce,
  ...motion,
});

const wallSchema = v.strictObject({
  ...position,
  ...farEnd,
  radius: v.optional(quantity(t('Rock radius'), size), 18),
  ...motion,
});

const trampolineSchema = v.strictObject({
  ...position,
  ...farEnd,
  radius: v.optional(quantity(t('Half thickness'), size), 10),
  bounce,
});

const wormholeSchema = v.strictObject({
  ...position,
  ...farEnd,
  radius: v.optional(quantity(t('Radius'), size), 50),
  turnDegrees: v.optional(quantity(t('Turns a flight by'), { min: -180, max: 180, unit: '°' }), 0),
  ...motion,
});

const targetSchema = v.strictObject({
  ...position,
  radius: v.optional(quantity(t('Radius'), size), 44),
  perch: v.optional(flag(t('Land here and launch again')), false),
  ...motion,
});

const snackSchema = v.strictObject({
  ...position,
  radius: v.optional(quantity(t('Radius'), size), 16),
  ...motion,
});

export const LOOSE_KINDS = ['crate', 'ice', 'stone', 'keg', 'boulder', 'magpie', 'boss'] as const;
const looseSize = { min: 8, max: 400, unit: 'px' };

const looseSchema = v.strictObject({
  kind: v.optional(choice(t('Kind'), LOOSE_KINDS, LOOSE_NAMES), 'crate'),
  ...position,
  width: v.optional(quantity(t('Width'), looseSize), 48),
  height: v.optional(quantity(t('Height'), looseSize), 48),
  turnDegrees: v.optional(quantity(t('Turned by'), { min: -180, max: 180, unit: '°' }), 0),
  radius: v.optional(quantity(t('Radius'), looseSize), 26),
  toughness: v.optional(quantity(t('Toughness'), { min: 0.1, max: 100, unit: '×' }), 1),
  snack: v.optional(flag(t('Holds a snack')), false),
  ...motion,
});

export const stageSchema = v.strictObject({
  name: v.optional(cosmetic(text(t('Name'), 80)), ''),
  hint: v.optional(cosmetic(text(t('Hint'), 400)), ''),
  prize: v.optional(
    cosmetic(choice(t('Prize'), ['coxinha', 'giant-coxinha', 'star-gate'], PRIZE_NAMES)),
    'coxinha',
  ),
  lives: v.optional(wholeNumber(t('Lives on arrival (0 keeps them)'), { min: 0, max: 99 }), 0),
  minPower: v.optional(wholeNumber(t('Weakest launch'), { min: 10, max: 100, unit: '%' }), 100),
  flap: v.optional(flag(t('One flap in each flight')), false),
  start: v.optional(v.pipe(padSchema, v.title(tIn('place', 'Start'))), { x: 75, y: 397 }),
  targets: list(t('Targets, in order'), targetSchema, { min: 1, max: 12 }),
  bodies: v.optional(list(t('Bodies'), bodySchema, { max: 2000 }), () => []),
  walls: v.optional(list(t('Asteroid walls'), wallSchema, { max: 100 }), () => []),
  trampolines: v.optional(list(t('Trampolines'), trampolineSchema, { max: 100 }), () => []),
  wormholes: v.optional(list(t('Wormholes'), wormholeSchema, { max: 20 }), () => []),
  snacks: v.optional(list(t('Snacks'), snackSchema, { max: 50 }), () => []),
  loose: v.optional(list(t('Loose things'), looseSchema, { max: 80 }), () => []),
});

const fields = v.strictObject({
  ...levelFields('toshi-bird'),
  backdrop: v.optional(cosmetic(choice(t('Backdrop'), BACKDROPS, BACKDROP_NAMES)), 'ink'),
  story: v.optional(cosmetic(flag(t('Open with the story'))), false),
  width: v.optional(quantity(t('Field width'), { min: 400, max: 4000, unit: 'px' }), 1280),
  height: v.optional(quantity(t('Field height'), { min: 400, max: 4000, unit: 'px' }), 720),
  margin: v.optional(quantity(t('Room beyond the field'), { min: 0, max: 2000, unit: 'px' }), 80),
  gravity: v.optional(quantity('G', { min: 0, max: 100_000, unit: t('px³/s² per mass') }), 9000),
  toshiRadius: v.optional(quantity(t('Toshi’s radius'), { ...size, max: 100 }), 26),
  launchSpeed: v.optional(
    quantity(t('Launch speed at full power'), { min: 50, max: 3000, unit: 'px/s' }),
    600,
  ),
  flapSpeed: v.optional(quantity(t('Speed that a flap adds'), { min: 0, max: 3000, unit: 'px/s' }), 350),
  toshiMass: v.optional(
    quantity(t('Toshi’s weight against loose things'), { min: 0.1, max: 20, unit: '×' }),
    1,
  ),
  blastRadius: v.optional(quantity(t('A keg’s blast reaches'), size), 190),
  blastSpeed: v.optional(quantity(t('A keg’s blast throws at'), { min: 0, max: 3000, unit: 'px/s' }), 720),
  settleSeconds: v.optional(
    quantity(t('Time for loose things to settle'), { min: 1, max: 20, unit: 's' }),
    5,
  ),
  flightSeconds: v.optional(quantity(t('Longest flight'), { min: 1, max: 60, unit: 's' }), 10),
  aimLineSeconds: v.optional(quantity(t('Aim line'), { min: 0, max: 10, unit: 's' }), 0.45),
  pauseSeconds: v.optional(quantity(t('Pause after a flight'), { min: 0, max: 5, unit: 's' }), 0.5),
  lives: v.optional(wholeNumber(t('Lives (0 is unlimited)'), { min: 0, max: 99 }), 0),
  livesPerStage: v.optional(wholeNumber(t('Lives won per stage'), { min: 0, max: 99 }), 0),
  endless: v.optional(flag(t('Repeat the stages for ever')), false),
  stagesPerStar: v.optional(wholeNumber(t('Stages per star, if endless'), { min: 1, max: 999 }), 6),
  parMisses: v.optional(wholeNumber(t('Misses allowed for a star'), { min: 0, max: 99 }), 3),
  missesBeforeMap: v.optional(wholeNumber(t('Misses before the shot map'), { min: 0, max: 999 }), 4),
  nearMissGap: v.optional(quantity(t('A near miss is within'), { min: 0, max: 200, unit: 'px' }), 18),
  stagePoints: v.optional(wholeNumber(t('Points for a stage'), points), 500),
  firstTryPoints: v.optional(wholeNumber(t('Bonus, divided by the tries'), points), 1000),
  snackPoints: v.optional(wholeNumber(t('Points for a snack'), points), 250),
  nearMissPoints: v.optional(wholeNumber(t('Points for a near miss'), points), 150),
  stuntPoints: v.optional(wholeNumber(t('Points for a bounce or wormhole'), points), 50),
  breakPoints: v.optional(wholeNumber(t('Points for breaking a thing'), points), 100),
  curvePoints: v.optional(wholeNumber(t('Points per degree of curve'), points), 3),
  stages: list(t('Stages'), stageSchema, { min: 1, max: 100 }),
});

export const levelSchema = v.pipe(
  fields,
  v.forward(
    v.check(
      ({ stages }) => stages.reduce((sum, { bodies }) => sum + bodies.length, 0) <= MAX_BODIES,
      t('must hold at most {most} bodies in all', { most: formatCount(MAX_BODIES) }),
    ),
    ['stages'],
  ),
);

export type Level = v.InferOutput<typeof levelSchema>;
export type Stage = v.InferOutput<typeof stageSchema>;
export type Body = v.InferOutput<typeof bodySchema>;
export type Loose = v.InferOutput<typeof looseSchema>;
/** Anything that may follow a path. */
export type Mover = v.InferOutput<typeof padSchema>;

/** An endless level counts on past its last stage. */
export function stageOf(level: Level, stage: number): Stage {
  return level.stages[stage % level.stages.length];
}
