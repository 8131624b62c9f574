import * as v from 'valibot';
import { choice, cosmetic, flag, list, quantity, text, wholeNumber } from '../../../core/fields.ts';
import { t, tIn } from '../../../core/words.ts';
import * as range from '../model/ranges.ts';
import { bodyName, goalSchema, SPEED } from './goals.ts';

export const MAX_GOALS = 10;
export const MAX_STEPS = 20;
export const MAX_CHANGES = 200;

/** Whatever no entry unlocks is locked. */
const unlockedSchema = v.strictObject({
  body: bodyName(t('Body')),
  burn: v.optional(flag(t('Its velocity, with burns')), true),
  move: v.optional(flag(t('Its place')), false),
  weigh: v.optional(flag(t('Its mass')), false),
  atStartOnly: v.optional(flag(t('Only before the clock starts')), false),
});

const limitsSchema = v.strictObject({
  time: quantity(t('Time limit'), range.DURATION),
  deltaV: v.optional(quantity(t('Most Δv (0 is any)'), SPEED), 0),
  burns: v.optional(wholeNumber(t('Most burns (0 is any)'), { min: 0, max: MAX_CHANGES }), 0),
});

/** The kind is no mere wording: answers are matched to steps by their place in the list. */
const stepSchema = v.strictObject({
  kind: choice(t('Students'), ['read', 'predict', 'write'], {
    read: t('Read it'),
    predict: t('Make a prediction first'),
    write: t('Write an answer'),
  }),
  text: cosmetic(text(t('Text'), 1000)),
  choices: v.optional(
    cosmetic(list(t('Answers to choose from'), text(t('Answer'), 200), { max: 6 })),
    () => [],
  ),
});

const variationSchema = v.strictObject({
  kind: choice(t('What varies'), ['angle', 'distance', 'speed', 'mass'], {
    angle: t('Place on its orbit'),
    distance: t('Distance'),
    speed: t('Speed'),
    mass: t('Mass'),
  }),
  body: bodyName(t('Body')),
  around: v.optional(bodyName(t('Measured from')), ''),
  percent: v.optional(
    quantity(t('By up to, either way (of a whole turn, for a place)'), { min: 0, max: 50, unit: '%' }),
    10,
  ),
});

export const missionSchema = v.pipe(
  v.strictObject({
    goals: list(t('Goals'), goalSchema, { min: 1, max: MAX_GOALS }),
    inOrder: v.optional(flag(t('Goals must be met in order')), false),
    limits: v.pipe(limitsSchema, v.title(t('Limits'))),
    unlocked: v.optional(
      list(t('Students may change'), v.pipe(unlockedSchema, v.title(t('Body'))), { max: 20 }),
      () => [],
    ),
    showsReadings: v.optional(flag(t('Students see masses, forces and orbits')), true),
    showsPath: v.optional(flag(t('Students see the path ahead')), true),
    steps: v.optional(
      list(tIn('mission', 'Steps'), v.pipe(stepSchema, v.title(tIn('mission', 'Step'))), { max: MAX_STEPS }),
      () => [],
    ),
    variations: v.optional(
      list(t('Different for each student'), v.pipe(variationSchema, v.title(t('Variation'))), { max: 20 }),
      () => [],
    ),
    teacherNote: v.optional(cosmetic(text(t('Note for teachers'), 4000)), ''),
  }),
  v.title(t('Mission')),
);

export type Mission = v.InferOutput<typeof missionSchema>;
export type Step = Mission['steps'][number];
export type Variation = Mission['variations'][number];
