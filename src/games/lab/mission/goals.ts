import * as v from 'valibot';
import { choice, type Field, flag, nameIn, quantity, text } from '../../../core/fields.ts';
import { t, tIn } from '../../../core/words.ts';
import * as range from '../model/ranges.ts';

export const SPEED = { min: 0, max: range.VELOCITY.max };

export function bodyName(title: string): Field<string> {
  return nameIn('bodies', text(title, range.NAME_LENGTH));
}

const body = bodyName(t('Body'));

const reachSchema = v.strictObject({
  kind: v.literal('reach'),
  body,
  target: bodyName(t('Target')),
  distance: quantity(t('Within this distance of its centre'), range.SIZE),
  maxSpeed: v.optional(quantity(t('At under this speed (0 is any)'), SPEED), 0),
});

const hitSchema = v.strictObject({
  kind: v.literal('hit'),
  body,
  target: bodyName(t('Target')),
  direct: v.optional(flag(t('Before it touches the floor or a wall')), false),
});

const orbitSchema = v.strictObject({
  kind: v.literal('orbit'),
  body,
  around: bodyName(t('Around')),
  minPeriod: v.optional(quantity(t('Shortest period'), range.DURATION), 0),
  maxPeriod: v.optional(quantity(t('Longest period (0 is any)'), range.DURATION), 0),
  minEccentricity: v.optional(quantity(t('Least eccentricity'), range.FRACTION), 0),
  maxEccentricity: v.optional(quantity(t('Greatest eccentricity'), range.FRACTION), 1),
  minDistance: v.optional(quantity(t('Never nearer than'), range.SIZE), 0),
  maxDistance: v.optional(quantity(t('Never farther than (0 is any)'), range.SIZE), 0),
  holdTime: v.optional(quantity(t('Stays in it for'), range.DURATION), 0),
});

const escapeSchema = v.strictObject({
  kind: v.literal('escape'),
  body,
  around: bodyName(tIn('escape', 'From')),
  distance: v.optional(quantity(t('Gets at least this far away'), range.SIZE), 0),
});

const surviveSchema = v.strictObject({
  kind: v.literal('survive'),
  body,
  target: v.optional(bodyName(t('Distances are from')), ''),
  minDistance: v.optional(quantity(t('Never nearer than'), range.SIZE), 0),
  maxDistance: v.optional(quantity(t('Never farther than (0 is any)'), range.SIZE), 0),
});

const QUANTITIES = [
  'mass',
  'period',
  'semi-major-axis',
  'eccentricity',
  'distance',
  'speed',
  'acceleration',
] as const;

/** The right answer is read from the student's own scene at its start, so it follows their numbers. */
const measureSchema = v.strictObject({
  kind: v.literal('measure'),
  quantity: choice(tIn('physical', 'Quantity'), QUANTITIES, {
    mass: t('Mass'),
    period: t('Period'),
    'semi-major-axis': t('Semi-major axis'),
    eccentricity: t('Eccentricity'),
    distance: t('Distance'),
    speed: t('Speed'),
    acceleration: t('Acceleration'),
  }),
  body,
  around: v.optional(bodyName(t('Measured from')), ''),
  tolerance: v.optional(quantity(t('Tolerance'), { min: 0.001, max: 100, unit: '%' }), 5),
});

export const goalSchema = v.pipe(
  v.variant('kind', [
    v.pipe(reachSchema, v.title(t('Come near a body'))),
    v.pipe(hitSchema, v.title(t('Hit a body'))),
    v.pipe(orbitSchema, v.title(t('Reach an orbit'))),
    v.pipe(escapeSchema, v.title(tIn('goal', 'Escape'))),
    v.pipe(surviveSchema, v.title(t('Survive'))),
    v.pipe(measureSchema, v.title(t('Measure a number'))),
  ]),
  v.title(t('Goal')),
);

export type Goal = v.InferOutput<typeof goalSchema>;
export type GoalOf<Kind extends Goal['kind']> = Goal & { kind: Kind };

/** The name of the second body that a goal is about, or ''. */
export function otherOf(goal: Goal): string {
  return 'target' in goal ? goal.target : goal.around;
}
