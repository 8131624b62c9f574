import * as v from 'valibot';
import { choice, cosmetic, flag, list, quantity, text, wholeNumber } from '../../../core/fields.ts';
import * as range from '../model/ranges.ts';
import { bodyName, goalSchema, SPEED } from './goals.ts';

export const MAX_GOALS = 10;
export const MAX_STEPS = 20;
export const MAX_CHANGES = 200;

/** Whatever no entry unlocks is locked. */
const unlockedSchema = v.strictObject({
  body: bodyName('Body'),
  burn: v.optional(flag('Its velocity, with burns'), true),
  move: v.optional(flag('Its place'), false),
  weigh: v.optional(flag('Its mass'), false),
  atStartOnly: v.optional(flag('Only before the clock starts'), false),
});

const limitsSchema = v.strictObject({
  time: quantity('Time limit', range.DURATION),
  deltaV: v.optional(quantity('Most Δv (0 is any)', SPEED), 0),
  burns: v.optional(wholeNumber('Most burns (0 is any)', { min: 0, max: MAX_CHANGES }), 0),
});

/** The kind is no mere wording: answers are matched to steps by their place in the list. */
const stepSchema = v.strictObject({
  kind: choice('Students', ['read', 'predict', 'write'], {
    read: 'Read it',
    predict: 'Make a prediction first',
    write: 'Write an answer',
  }),
  text: cosmetic(text('Text', 1000)),
  choices: v.optional(cosmetic(list('Answers to choose from', text('Answer', 200), { max: 6 })), () => []),
});

const variationSchema = v.strictObject({
  kind: choice('What varies', ['angle', 'distance', 'speed', 'mass'], { angle: 'Place on its orbit' }),
  body: bodyName('Body'),
  around: v.optional(bodyName('Measured from'), ''),
  percent: v.optional(
    quantity('By up to, either way (of a whole turn, for a place)', { min: 0, max: 50, unit: '%' }),
    10,
  ),
});

export const missionSchema = v.pipe(
  v.strictObject({
    goals: list('Goals', goalSchema, { min: 1, max: MAX_GOALS }),
    inOrder: v.optional(flag('Goals must be met in order'), false),
    limits: v.pipe(limitsSchema, v.title('Limits')),
    unlocked: v.optional(
      list('Students may change', v.pipe(unlockedSchema, v.title('Body')), { max: 20 }),
      () => [],
    ),
    showsReadings: v.optional(flag('Students see masses, forces and orbits'), true),
    showsPath: v.optional(flag('Students see the path ahead'), true),
    steps: v.optional(list('Steps', v.pipe(stepSchema, v.title('Step')), { max: MAX_STEPS }), () => []),
    variations: v.optional(
      list('Different for each student', v.pipe(variationSchema, v.title('Variation')), { max: 20 }),
      () => [],
    ),
    teacherNote: v.optional(cosmetic(text('Note for teachers', 4000)), ''),
  }),
  v.title('Mission'),
);

export type Mission = v.InferOutput<typeof missionSchema>;
export type Step = Mission['steps'][number];
export type Variation = Mission['variations'][number];
