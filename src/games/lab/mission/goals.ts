import * as v from 'valibot';
import { choice, type Field, flag, nameIn, quantity, text } from '../../../core/fields.ts';
import * as range from '../model/ranges.ts';

export const SPEED = { min: 0, max: range.VELOCITY.max };

export function bodyName(title: string): Field<string> {
  return nameIn('bodies', text(title, range.NAME_LENGTH));
}

const body = bodyName('Body');

const reachSchema = v.strictObject({
  kind: v.literal('reach'),
  body,
  target: bodyName('Target'),
  distance: quantity('Within this distance of its centre', range.SIZE),
  maxSpeed: v.optional(quantity('At under this speed (0 is any)', SPEED), 0),
});

const hitSchema = v.strictObject({
  kind: v.literal('hit'),
  body,
  target: bodyName('Target'),
  direct: v.optional(flag('Before it touches the floor or a wall'), false),
});

const orbitSchema = v.strictObject({
  kind: v.literal('orbit'),
  body,
  around: bodyName('Around'),
  minPeriod: v.optional(quantity('Shortest period', range.DURATION), 0),
  maxPeriod: v.optional(quantity('Longest period (0 is any)', range.DURATION), 0),
  minEccentricity: v.optional(quantity('Least eccentricity', range.FRACTION), 0),
  maxEccentricity: v.optional(quantity('Greatest eccentricity', range.FRACTION), 1),
  minDistance: v.optional(quantity('Never nearer than', range.SIZE), 0),
  maxDistance: v.optional(quantity('Never farther than (0 is any)', range.SIZE), 0),
  holdTime: v.optional(quantity('Stays in it for', range.DURATION), 0),
});

const escapeSchema = v.strictObject({
  kind: v.literal('escape'),
  body,
  around: bodyName('From'),
  distance: v.optional(quantity('Gets at least this far away', range.SIZE), 0),
});

const surviveSchema = v.strictObject({
  kind: v.literal('survive'),
  body,
  target: v.optional(bodyName('Distances are from'), ''),
  minDistance: v.optional(quantity('Never nearer than', range.SIZE), 0),
  maxDistance: v.optional(quantity('Never farther than (0 is any)', range.SIZE), 0),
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
  quantity: choice('Quantity', QUANTITIES, { 'semi-major-axis': 'Semi-major axis' }),
  body,
  around: v.optional(bodyName('Measured from'), ''),
  tolerance: v.optional(quantity('Tolerance', { min: 0.001, max: 100, unit: '%' }), 5),
});

export const goalSchema = v.pipe(
  v.variant('kind', [
    v.pipe(reachSchema, v.title('Come near a body')),
    v.pipe(hitSchema, v.title('Hit a body')),
    v.pipe(orbitSchema, v.title('Reach an orbit')),
    v.pipe(escapeSchema, v.title('Escape')),
    v.pipe(surviveSchema, v.title('Survive')),
    v.pipe(measureSchema, v.title('Measure a number')),
  ]),
  v.title('Goal'),
);

export type Goal = v.InferOutput<typeof goalSchema>;
export type GoalOf<Kind extends Goal['kind']> = Goal & { kind: Kind };

/** The name of the second body that a goal is about, or ''. */
export function otherOf(goal: Goal): string {
  return 'target' in goal ? goal.target : goal.around;
}
