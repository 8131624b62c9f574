import * as v from 'valibot';
import { choice, cosmetic, flag, list, quantity, text, wholeNumber } from '../../../core/fields.ts';
import { levelFields } from '../../../core/level.ts';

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
const farEnd = { endX: quantity('Other end x', place), endY: quantity('Other end y', place) };

/** A sweep goes to the path point and back at a steady speed; an orbit circles it. */
const motion = {
  motion: v.optional(choice('Motion', ['still', 'sweep', 'clockwise', 'anticlockwise']), 'still'),
  pathX: v.optional(quantity('Path point x', place), 0),
  pathY: v.optional(quantity('Path point y', place), 0),
  periodSeconds: v.optional(quantity('Period', { min: 0.5, max: MAX_PERIOD_SECONDS, unit: 's' }), 6),
  phase: v.optional(quantity('Head start', { min: 0, max: 1, unit: 'periods' }), 0),
};

const bounce = v.optional(quantity('Restitution', { min: 0, max: 1 }), 1);

const padSchema = v.strictObject({ ...position, ...motion });

const bodySchema = v.strictObject({
  kind: v.optional(choice('Kind', ['planet', 'black-hole', 'white-hole', 'jelly']), 'planet'),
  ...position,
  radius: v.optional(quantity('Radius', size), 55),
  mass: v.optional(quantity('Mass', { min: -100_000, max: 100_000 }), 1500),
  bounce,
  ...motion,
});

const wallSchema = v.strictObject({
  ...position,
  ...farEnd,
  radius: v.optional(quantity('Rock radius', size), 18),
  ...motion,
});

const trampolineSchema = v.strictObject({
  ...position,
  ...farEnd,
  radius: v.optional(quantity('Half thickness', size), 10),
  bounce,
});

const wormholeSchema = v.strictObject({
  ...position,
  ...farEnd,
  radius: v.optional(quantity('Radius', size), 50),
  turnDegrees: v.optional(quantity('Turns a flight by', { min: -180, max: 180, unit: '°' }), 0),
  ...motion,
});

const targetSchema = v.strictObject({
  ...position,
  radius: v.optional(quantity('Radius', size), 44),
  perch: v.optional(flag('Land here and launch again'), false),
  ...motion,
});

const snackSchema = v.strictObject({
  ...position,
  radius: v.optional(quantity('Radius', size), 16),
  ...motion,
});

export const LOOSE_KINDS = ['crate', 'ice', 'stone', 'keg', 'boulder', 'magpie', 'boss'] as const;
const looseSize = { min: 8, max: 400, unit: 'px' };

const looseSchema = v.strictObject({
  kind: v.optional(choice('Kind', LOOSE_KINDS), 'crate'),
  ...position,
  width: v.optional(quantity('Width', looseSize), 48),
  height: v.optional(quantity('Height', looseSize), 48),
  turnDegrees: v.optional(quantity('Turned by', { min: -180, max: 180, unit: '°' }), 0),
  radius: v.optional(quantity('Radius', looseSize), 26),
  toughness: v.optional(quantity('Toughness', { min: 0.1, max: 100, unit: '×' }), 1),
  snack: v.optional(flag('Holds a snack'), false),
  ...motion,
});

export const stageSchema = v.strictObject({
  name: v.optional(cosmetic(text('Name', 80)), ''),
  hint: v.optional(cosmetic(text('Hint', 400)), ''),
  prize: v.optional(cosmetic(choice('Prize', ['coxinha', 'giant-coxinha', 'star-gate'])), 'coxinha'),
  lives: v.optional(wholeNumber('Lives on arrival (0 keeps them)', { min: 0, max: 99 }), 0),
  minPower: v.optional(wholeNumber('Weakest launch', { min: 10, max: 100, unit: '%' }), 100),
  flap: v.optional(flag('One flap in each flight'), false),
  start: v.optional(padSchema, { x: 75, y: 397 }),
  targets: list('Targets, in order', targetSchema, { min: 1, max: 12 }),
  bodies: v.optional(list('Bodies', bodySchema, { max: 2000 }), () => []),
  walls: v.optional(list('Asteroid walls', wallSchema, { max: 100 }), () => []),
  trampolines: v.optional(list('Trampolines', trampolineSchema, { max: 100 }), () => []),
  wormholes: v.optional(list('Wormholes', wormholeSchema, { max: 20 }), () => []),
  snacks: v.optional(list('Snacks', snackSchema, { max: 50 }), () => []),
  loose: v.optional(list('Loose things', looseSchema, { max: 80 }), () => []),
});

const fields = v.strictObject({
  ...levelFields('toshi-bird'),
  backdrop: v.optional(cosmetic(choice('Backdrop', BACKDROPS)), 'ink'),
  story: v.optional(cosmetic(flag('Open with the story')), false),
  width: v.optional(quantity('Field width', { min: 400, max: 4000, unit: 'px' }), 1280),
  height: v.optional(quantity('Field height', { min: 400, max: 4000, unit: 'px' }), 720),
  margin: v.optional(quantity('Room beyond the field', { min: 0, max: 2000, unit: 'px' }), 80),
  gravity: v.optional(quantity('G', { min: 0, max: 100_000, unit: 'px³/s² per mass' }), 9000),
  toshiRadius: v.optional(quantity('Toshi’s radius', { ...size, max: 100 }), 26),
  launchSpeed: v.optional(quantity('Launch speed at full power', { min: 50, max: 3000, unit: 'px/s' }), 600),
  flapSpeed: v.optional(quantity('Speed that a flap adds', { min: 0, max: 3000, unit: 'px/s' }), 350),
  toshiMass: v.optional(quantity('Toshi’s weight against loose things', { min: 0.1, max: 20, unit: '×' }), 1),
  blastRadius: v.optional(quantity('A keg’s blast reaches', size), 190),
  blastSpeed: v.optional(quantity('A keg’s blast throws at', { min: 0, max: 3000, unit: 'px/s' }), 720),
  settleSeconds: v.optional(quantity('Time for loose things to settle', { min: 1, max: 20, unit: 's' }), 5),
  flightSeconds: v.optional(quantity('Longest flight', { min: 1, max: 60, unit: 's' }), 10),
  aimLineSeconds: v.optional(quantity('Aim line', { min: 0, max: 10, unit: 's' }), 0.45),
  pauseSeconds: v.optional(quantity('Pause after a flight', { min: 0, max: 5, unit: 's' }), 0.5),
  lives: v.optional(wholeNumber('Lives (0 is unlimited)', { min: 0, max: 99 }), 0),
  livesPerStage: v.optional(wholeNumber('Lives won per stage', { min: 0, max: 99 }), 0),
  endless: v.optional(flag('Repeat the stages for ever'), false),
  stagesPerStar: v.optional(wholeNumber('Stages per star, if endless', { min: 1, max: 999 }), 6),
  parMisses: v.optional(wholeNumber('Misses allowed for a star', { min: 0, max: 99 }), 3),
  missesBeforeMap: v.optional(wholeNumber('Misses before the shot map', { min: 0, max: 999 }), 4),
  nearMissGap: v.optional(quantity('A near miss is within', { min: 0, max: 200, unit: 'px' }), 18),
  stagePoints: v.optional(wholeNumber('Points for a stage', points), 500),
  firstTryPoints: v.optional(wholeNumber('Bonus, divided by the tries', points), 1000),
  snackPoints: v.optional(wholeNumber('Points for a snack', points), 250),
  nearMissPoints: v.optional(wholeNumber('Points for a near miss', points), 150),
  stuntPoints: v.optional(wholeNumber('Points for a bounce or wormhole', points), 50),
  breakPoints: v.optional(wholeNumber('Points for breaking a thing', points), 100),
  curvePoints: v.optional(wholeNumber('Points per degree of curve', points), 3),
  stages: list('Stages', stageSchema, { min: 1, max: 100 }),
});

export const levelSchema = v.pipe(
  fields,
  v.forward(
    v.check(
      ({ stages }) => stages.reduce((sum, { bodies }) => sum + bodies.length, 0) <= MAX_BODIES,
      `must hold at most ${MAX_BODIES} bodies in all`,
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
